#include "edit/scene_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/blocks.h"
#include "edit/crossing_edits.h"
#include "edit/drawing.h"
#include "edit/lane_edits.h"
#include "edit/rail_edits.h"
#include "world/crossings.h"

#include <fmt/core.h>

namespace trackyard::edit {

std::string freeId(const Scene& scene, std::string_view wanted) {
    constexpr std::size_t kLongestStem = 58; // which leaves room for a number
    std::vector<std::string_view> taken = bodyIds(scene);
    std::ranges::copy(idsOf(scene.tracks), std::back_inserter(taken));
    std::ranges::copy(kReservedIds, std::back_inserter(taken));
    std::string id(wanted);
    for (int number = 2; findWord(id, taken); ++number) {
        id = fmt::format("{}-{}", wanted.substr(0, kLongestStem), number);
    }
    return id;
}

double usualClearance(SurfaceKind surface) {
    return scaleOf(surface).pieceScale > 1 ? kFormationHeight : 0;
}

double floorTolerance(SurfaceKind surface) {
    return 1e-3 * scaleOf(surface).pieceScale;
}

bool suits(const Vehicle& vehicle, SurfaceKind surface) {
    const auto isItsHome = [surface](const Kind* kind) {
        return kind->traits().home && kind->traits().home->surface == surface;
    };
    return vehicle.spec.kind().traits().home ? isItsHome(&vehicle.spec.kind())
                                             : std::ranges::none_of(kinds(), isItsHome);
}

Scene newScene(std::span<const GarageEntry> cars) {
    Draft draft;
    addTrack(draft);
    fillLanes(draft, cars);
    return draft.scene;
}

void addTrack(Draft& draft) {
    Scene& scene = draft.scene;
    requireAtMost(scene.tracks.size() + 1, kMostTracks, "tracks");
    TrackSpec track{.id = freeId(scene, "track"),
                    .surface =
                        draft.hasTrack() && !draft.track().curve ? draft.track().surface : SurfaceKind::Toy,
                    .lanes = kUsualLanes,
                    .judging = Judging::Nose};
    track.lanes = track.surface == SurfaceKind::Rail ? 1 : track.lanes;
    track.start.at.y = scene.world.floor + usualClearance(track.surface);
    for (const TrackSpec& other : scene.tracks) {
        const double rightEdge =
            -Drawing(other, View::Plan).bounds().low.y + other.lanes * scaleOf(other.surface).laneWidth / 2;
        const double lane = scaleOf(track.surface).laneWidth;
        track.start.at.z =
            std::max(track.start.at.z, tidied(lane * (std::ceil(rightEdge / lane) + kUsualLanes)));
    }
    for (Rider& rider : scene.riders) { // it could leave out the only track's id
        rider.track = scene.tracks[trackOf(rider, scene)].id;
    }
    scene.tracks.push_back(track);
    draft.selection = {.track = scene.tracks.size() - 1};
}

void removeTrack(Draft& draft) {
    const std::size_t track = draft.selection.track;
    detachFrom(draft.scene, track);
    removeRiders(draft, ridersOn(draft.scene, track));
    std::erase_if(draft.scene.tools.gates, [&](const Gate& gate) { return gate.track == draft.track().id; });
    const std::vector<Piece> pieces = draft.track().pieces;
    draft.scene.tracks.erase(draft.scene.tracks.begin() + static_cast<std::ptrdiff_t>(track));
    removeBridgesOf(draft, pieces);
    draft.selection = {.track = std::max<std::size_t>(track, 1) - 1};
}

void setSurface(Draft& draft, SurfaceKind surface) {
    TrackSpec& track = draft.track();
    if (track.curve) { // a formula keeps its size
        track.surface = surface;
        return;
    }

    const Measure scale{.size = scaleOf(surface).pieceScale / scaleOf(track.surface).pieceScale};
    const double floor = draft.scene.world.floor;
    rescale(track.pieces, track.surface, surface);
    for (const Piece& piece : track.pieces) {
        if (const auto* crossing = std::get_if<Crossing>(&piece.shape)) {
            StructureSpec& spec = draft.scene.bridges.at(crossing->deck);
            spec.kind().rescale(spec, track.surface, surface);
        }
    }
    fitCrossings(draft.scene);
    track.surface = surface;
    Vec3& at = track.start.at;
    at = {scale.toUnit(at.x), floor + scale.toUnit(at.y - floor), scale.toUnit(at.z)};
    if (auto* finish = std::get_if<double>(&track.finish)) {
        *finish = scale.toUnit(*finish);
    }
    for (const std::size_t index : ridersOn(draft.scene, draft.selection.track)) {
        Rider& rider = draft.scene.riders[index];
        if (rider.near) {
            rider.near = {scale.toUnit(rider.near->x), floor + scale.toUnit(rider.near->y - floor)};
        } else if (rider.s) {
            rider.s = scale.toUnit(*rider.s);
        }
    }
    mend(draft);
}

void setLaps(Draft& draft, int laps) {
    constexpr double kTimePerLap = 20; // s
    draft.track().laps = laps;
    validate(draft.track());
    draft.scene.duration = std::max(draft.scene.duration, kTimePerLap * laps);
    mend(draft);
}

} // namespace trackyard::edit
