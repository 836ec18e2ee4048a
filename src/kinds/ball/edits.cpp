#include "kinds/ball/edits.h"

#include "edit/curve_edits.h"
#include "edit/drawing.h"
#include "edit/lane_edits.h"
#include "edit/scene_edits.h"
#include "kinds/ball/spec.h"

namespace trackyard::edit {
namespace {

std::optional<ball::Spring>* springOf(Rider& rider) {
    auto* spec = rider.vehicle.spec.getIf<ball::Spec>();
    return spec != nullptr ? &spec->properties.spring : nullptr;
}

ball::Spring usualSpring(const Draft& draft, std::size_t rider) {
    const Box bounds = Drawing(draft.track(), View::Profile).bounds();
    const std::shared_ptr<const Model> model = modelOf(draft.scene);
    const double size = std::max(0.1, norm(bounds.high - bounds.low));
    const Vec3 start = kinematicsOf(*model, model->initial, rider).pose.position;
    return {.anchor = {toMillimetres(start.x + size / 8), toMillimetres(start.y + size / 8),
                       toMillimetres(start.z)},
            .restLength = toMillimetres(size / 8)};
}

} // namespace

void takeShape(Draft& draft, const Scene& example) {
    const TrackSpec& shape = example.tracks.at(0);
    const Rider& model = example.riders.at(0);
    if (!draft.hasTrack()) {
        addTrack(draft);
    }
    TrackSpec& track = draft.track();
    if (ridersOn(draft.scene, draft.selection.track).empty()) {
        track.surface = shape.surface;
        track.lanes = shape.lanes;
        draft.scene.riders.push_back(
            {.id = freeId(draft.scene, "ball"), .vehicle = {.spec = model.vehicle.spec}, .track = track.id});
    }
    track.start = {.at = {0, 0, track.start.at.z}};
    track.finish = FinishRule::Auto;
    setCurve(draft, *shape.curve);
    const Track built(track);
    const double start = model.near ? built.nearest(*model.near).s : model.s.value_or(0);
    Rider pattern = model;
    int place = 0;
    for (const std::size_t index : ridersOn(draft.scene, draft.selection.track)) {
        Rider& rider = draft.scene.riders[index];
        std::optional<ball::Spring>* spring = springOf(rider);
        // Balls are spread out, so that they do not hide each other.
        const double spread = spring != nullptr ? 0.02 * built.length() * place++ : 0;
        rider.s = toMillimetres(std::fmod(start + spread, built.length()));
        rider.near.reset();
        if (spring != nullptr && *spring && *springOf(pattern)) {
            (*spring)->anchor = (*springOf(pattern))->anchor + track.start.at;
        }
    }
}

void addBall(Draft& draft) {
    if (!draft.hasTrack()) {
        addTrack(draft);
    }
    Scene& scene = draft.scene;
    const TrackSpec& track = draft.track();
    Rider rider{.vehicle = {.spec = ball::Spec()},
                .track = track.id,
                .lane = nextLane(draft),
                .s = usualStart(track.surface)};
    for (const std::size_t index : ridersOn(scene, draft.selection.track)) {
        if (const Rider& other = scene.riders[index]; other.vehicle.spec.is<ball::Spec>()) {
            const std::shared_ptr<const Model> model = modelOf(scene);
            const double length = model->surfaces.tracks()[draft.selection.track].length();
            const double s = kinematicsOf(*model, model->initial, index).location.station.s;
            rider.vehicle.spec = other.vehicle.spec;
            if (std::optional<ball::Spring>& spring =
                    *springOf(rider)) { // so that both anchors can be reached
                spring->anchor.x = toMillimetres(spring->anchor.x + 0.04 * length);
            }
            rider.s = toMillimetres(track.lanes > 1 ? s : std::fmod(s + 0.03 * length, length));
        }
    }
    rider.id = freeId(scene, "ball");
    rider.vehicle.name = rider.id == "ball" ? "Ball" : "Ball " + rider.id.substr(rider.id.find('-') + 1);
    scene.riders.push_back(rider);
    draft.selection.rider = scene.riders.size() - 1;
    draft.selection.subject = Subject::Rider;
    mend(draft);
}

Form ballForm(const Draft& draft) {
    Form form = vehicleForm(draft);
    form.set = [set = form.set](Draft& own, const std::string& key, const Value& value) {
        if (std::optional<ball::Spring>& spring = *springOf(own.rider());
            !spring && key.starts_with("spring") && !std::holds_alternative<std::monostate>(value)) {
            spring = usualSpring(own, *own.selection.rider);
        }
        set(own, key, value);
    };
    return form;
}

} // namespace trackyard::edit
