#include "ui/track_editor/race_aim.h"

#include "edit/drawing.h"
#include "edit/lane_edits.h"

namespace trackyard::ui {
namespace {

constexpr int kLooksAlongALane = 400;
constexpr double kLaneReach = 12; ///< px

} // namespace

std::vector<edit::Drawing> drawingsThrough(const Projection& projection, const Scene& scene) {
    const edit::Lens lens{
        [projection](Vec3 point) {
            Vec3 view = projection.toView(point);
            view.z = std::min(view.z, projection.nearPlane()); // what is behind the eye goes far out of sight
            return viewportOf(projection).pointAt(projection.toScreen(view));
        },
        projection.camera().pitch > radians(70)};
    std::vector<edit::Drawing> drawings;
    drawings.reserve(scene.tracks.size());
    for (const TrackSpec& track : scene.tracks) {
        drawings.emplace_back(track, edit::View::Camera, lens);
    }
    return drawings;
}

Viewport viewportOf(const Projection& projection) {
    return {projection.viewport().size(), {}, projection.camera().scale};
}

Aim aimThrough(const Projection& projection, const Document& document) {
    const edit::Draft& draft = document.committed();
    Aim aim = aimAt(draft, drawingsThrough(projection, draft.scene), viewportOf(projection));
    if (!draft.hasTrack()) {
        return aim;
    }
    std::vector<std::pair<QPointF, int>> lanes;
    const Track& track = document.model()->surfaces.tracks()[draft.selection.track];
    for (int look = 0; look <= kLooksAlongALane; ++look) {
        const Station station = track.stationAt(track.length() * look / kLooksAlongALane);
        for (int lane = 1; lane <= track.lanes(); ++lane) {
            lanes.emplace_back(projection.pixelOf(track.laneFrame(station, track.laneOffset(lane)).position),
                               lane);
        }
    }
    aim.lane = [lanes, next = aim.lane](QPointF pixel) {
        const auto distance = [pixel](const auto& look) { return QLineF(look.first, pixel).length(); };
        const auto nearest = std::ranges::min(lanes, {}, distance);
        return distance(nearest) <= kLaneReach ? nearest.second : next(pixel);
    };
    return aim;
}

Aim aimAt(const StandingsPanel& standings, const Document& document) {
    return {.lane = [&](QPointF pixel) {
        const edit::Draft& draft = document.committed();
        const std::optional<std::size_t> rider = standings.riderAt(pixel.toPoint());
        const bool onThisTrack =
            rider && trackOf(draft.scene.riders[*rider], draft.scene) == draft.selection.track;
        return onThisTrack ? draft.scene.riders[*rider].lane : edit::nextLane(draft);
    }};
}

} // namespace trackyard::ui
