#include "edit/curve_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/drawing.h"
#include "edit/scene_edits.h"
#include "track/curve_sampler.h"

#include <algorithm>

namespace trackyard::edit {
namespace {

double toMillimetres(double metres) {
    return tidied(std::round(1000 * metres) / 1000) + 0.0;
}

Vec2 inCurve(const TrackSpec& track, Vec2 point) {
    return {toMillimetres(point.x - track.start.at.x), toMillimetres(point.y - track.start.at.y)};
}

std::optional<ball::Spring>* springOf(Rider& rider) {
    auto* spec = std::get_if<ball::Spec>(&rider.vehicle.spec);
    return spec != nullptr ? &spec->properties.spring : nullptr;
}

} // namespace

void setCurve(Draft& draft, const CurveSpec& curve) {
    TrackSpec& track = draft.track();
    if (!track.curve) {
        track.start = {.at = {0, 0, track.start.at.z}};
        track.pieces.clear();
    }
    track.curve = curve;
    track.laps = curve.closed ? track.laps : 0;
    validate(track);
    Track::samplesNeeded(track, kMostSamples);
    draft.selection.pieces.clear();
    mend(draft);
}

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

void convertToPoints(Draft& draft) {
    constexpr double kTurnPerPoint = 0.8; // rad
    constexpr double kPointsByLength = 6;
    const CurveSampler sampler(draft.track());
    const std::vector<OutlineNode>& nodes = sampler.outline().nodes;
    std::vector<double> needs{0}; // how many points the curve needs up to each node
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        needs.push_back(needs.back() +
                        (nodes[i].s - nodes[i - 1].s) * (nodes[i].curvature / kTurnPerPoint +
                                                         kPointsByLength / sampler.outline().length()));
    }
    CurveSpec curve{.closed = draft.track().curve->closed};
    const int parts = std::min(static_cast<int>(needs.back()), static_cast<int>(kMostCurvePoints) - 1);
    for (int i = 0; i < parts + (curve.closed ? 0 : 1); ++i) {
        const auto index =
            std::ranges::lower_bound(needs.begin(), needs.end() - 1, needs.back() * i / parts) -
            needs.begin();
        const Vec3 at = nodes[static_cast<std::size_t>(index)].at;
        curve.points.push_back({toMillimetres(at.x), toMillimetres(at.y)});
    }
    setCurve(draft, curve);
}

void movePoint(Draft& draft, std::size_t index, Vec2 to) {
    CurveSpec curve = draft.track().curve.value();
    curve.points.at(index) = inCurve(draft.track(), to);
    setCurve(draft, curve);
}

void insertPoint(Draft& draft, Vec2 at) {
    CurveSpec curve = draft.track().curve.value();
    const std::vector<Vec2>& points = curve.points;
    const std::size_t count = points.size();
    const Vec2 added = inCurve(draft.track(), at);
    // The place that lengthens the chain of points least.
    const auto detour = [&](std::size_t index) {
        const Vec2 before = points[(index + count - 1) % count];
        const Vec2 after = points[index % count];
        if (!curve.closed && index % count == 0) {
            return distanceBetween(added, index == 0 ? after : before);
        }
        return distanceBetween(before, added) + distanceBetween(added, after) -
               distanceBetween(before, after);
    };
    std::size_t best = count;
    for (std::size_t index = 0; index < count; ++index) {
        best = detour(index) < detour(best) ? index : best;
    }
    curve.points.insert(curve.points.begin() + static_cast<std::ptrdiff_t>(best), added);
    setCurve(draft, curve);
}

void removePoint(Draft& draft, std::size_t index) {
    CurveSpec curve = draft.track().curve.value();
    curve.points.erase(curve.points.begin() + static_cast<std::ptrdiff_t>(index));
    setCurve(draft, curve);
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
        if (const Rider& other = scene.riders[index];
            std::holds_alternative<ball::Spec>(other.vehicle.spec)) {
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

ball::Spring usualSpring(const Draft& draft, std::size_t rider) {
    const Box bounds = Drawing(draft.track(), View::Profile).bounds();
    const std::shared_ptr<const Model> model = modelOf(draft.scene);
    const double size = std::max(0.1, norm(bounds.high - bounds.low));
    const Vec3 start = kinematicsOf(*model, model->initial, rider).pose.position;
    return {.anchor = {toMillimetres(start.x + size / 8), toMillimetres(start.y + size / 8),
                       toMillimetres(start.z)},
            .restLength = toMillimetres(size / 8)};
}

} // namespace trackyard::edit
