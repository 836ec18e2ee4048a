#include "edit/rail_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/blocks.h"
#include "edit/drawing.h"
#include "edit/scene_edits.h"
#include "edit/sections.h"
#include "world/railway.h"

namespace trackyard::edit {
namespace {

constexpr double kRadius = 150; ///< m
constexpr double kAngle = 12;   ///< degrees; two such turns put a branch 6.6 m to the side

/// Those of its own pieces, and then its end.
std::vector<double> jointsOf(const TrackSpec& track) {
    std::vector<double> joints{0};
    const std::vector<PlacedPiece> layout = layOut(track).pieces;
    for (const PlacedPiece& piece : std::span(layout).first(track.pieces.size())) {
        joints.push_back(piece.s + piece.length);
    }
    return joints;
}

/// Calls `work` with each end of a branch that meets this track.
void forEachSwitchIn(Scene& scene, std::size_t track,
                     const std::function<void(std::optional<SwitchSpec>&)>& work) {
    for (const SwitchPlace& place : switchesOf(scene)) {
        if (std::optional<SwitchSpec>& end = scene.tracks[place.track].*place.end;
            findWord(end->track, idsOf(scene.tracks)) == track) {
            work(end);
        }
    }
}

/// `beside` is the stretch (m) of the selected track that it runs along.
void addBranchBeside(Draft& draft, Interval beside, Branch kind) {
    Scene& scene = draft.scene;
    requireAtMost(scene.tracks.size() + 1, kMostTracks, "tracks");
    for (Rider& rider : scene.riders) { // it could leave out the only track's id
        rider.track = scene.tracks[trackOf(rider, scene)].id;
    }
    const TrackSpec& main = draft.track();
    int others = 0;
    forEachSwitchIn(scene, draft.selection.track, [&](std::optional<SwitchSpec>&) { ++others; });
    const double side = others % 2 == 0 ? -kAngle : kAngle;
    TrackSpec branch{.id = freeId(scene, kind == Branch::Siding ? "siding" : "loop"),
                     .surface = SurfaceKind::Rail,
                     .pieces = {{Turn{kRadius, side}},
                                {Turn{kRadius, -side}},
                                {Straight{kind == Branch::Siding ? 110.0 : 170.0}}},
                     .leaves = SwitchSpec{main.id, tidied(beside.least)}};
    if (kind == Branch::Siding) {
        branch.bufferStops = BufferStops::End;
    } else {
        branch.joins = SwitchSpec{main.id, tidied(beside.most)};
    }
    scene.tracks.push_back(branch);
    fitSwitches(scene);
}

} // namespace

void addBranch(Draft& draft, std::size_t piece, Branch kind) {
    const std::vector<double> joints = jointsOf(draft.track());
    addBranchBeside(draft, {joints.at(piece), joints.at(piece + 1)}, kind);
}

bool fitBranch(Draft& draft, double s, Branch kind) {
    const Piece usual =
        piecesOf(kind == Branch::Siding ? Block::Siding : Block::PassingLoop, {SurfaceKind::Rail}).front();
    const Interval beside{s, s + std::get<Straight>(usual.shape).length};
    const Drawing plan(draft.track(), View::Plan);
    const bool fits =
        beside.most <= plan.length() && std::ranges::all_of(plan.layout(), [&](const PlacedPiece& piece) {
            const bool apart = piece.s + piece.length <= beside.least + 1e-6 || piece.s >= beside.most;
            return apart || (std::holds_alternative<Straight>(piece.shape) && isLevel(piece.start));
        });
    if (fits) {
        addBranchBeside(draft, beside, kind);
    }
    return fits;
}

void addBufferStop(Draft& draft, bool atStart) {
    TrackSpec& track = draft.track();
    if (track.closed() || (atStart ? track.leaves : track.joins)) {
        throw InputError("this end of the track leads on, and has no place for a buffer stop");
    }
    const bool both = atStart ? track.stopsAtEnd() : track.stopsAtStart();
    const BufferStops one = atStart ? BufferStops::Start : BufferStops::End;
    track.bufferStops = both ? BufferStops::Both : one;
}

void keepSwitches(Draft& draft, const TrackSpec& before) {
    const TrackSpec& now = draft.track();
    if (now.surface != SurfaceKind::Rail) {
        return;
    }
    const std::vector<double> joints = jointsOf(before);
    const double growth = jointsOf(now).back() - joints.back();
    const auto isAtEnd = [&](const SwitchSpec& end) {
        return end.thrown && std::abs(end.s - joints.back()) < 1e-3;
    }; // a link stays there
    // The pieces at the end that are as they were have moved along by that much.
    const auto changed =
        std::mismatch(before.pieces.rbegin(), before.pieces.rend(), now.pieces.rbegin(), now.pieces.rend())
            .first;
    const double from = joints[static_cast<std::size_t>(before.pieces.rend() - changed)];
    forEachSwitchIn(draft.scene, draft.selection.track, [&](std::optional<SwitchSpec>& end) {
        end->s = (end->s > from - 1e-6 && from < joints.back()) || isAtEnd(*end)
                     ? std::max(0.0, tidied(end->s + growth))
                     : end->s;
    });
}

void mendSwitches(Scene& scene) {
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        forEachSwitchIn(scene, i, [&](std::optional<SwitchSpec>& end) {
            const std::vector<PlacedPiece> layout = layOut(scene.tracks[i]).pieces;
            end->s = std::min(end->s, layout.empty() ? 0 : layout.back().s + layout.back().length);
        });
    }
    fitSwitches(scene);
}

TrackSpec& rootOf(Scene& scene, std::size_t track) {
    const std::optional<SwitchSpec>& leaves = scene.tracks[track].leaves;
    const std::size_t main = leaves ? findId(leaves->track, idsOf(scene.tracks), "track") : track;
    return main < track ? rootOf(scene, main) : scene.tracks[track];
}

void detachFrom(Scene& scene, std::size_t track) {
    forEachSwitchIn(scene, track, [](std::optional<SwitchSpec>& end) { end.reset(); });
}

std::vector<TrackEnd> openEnds(const Scene& scene) {
    std::vector<TrackEnd> ends;
    for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
        const TrackSpec& track = scene.tracks[i];
        if (track.surface != SurfaceKind::Rail || track.lanes != 1 || track.curve || track.closed() ||
            track.pieces.empty()) {
            continue;
        }
        for (const bool atStart : {true, false}) {
            const double s = atStart ? 0 : jointsOf(track).back();
            const bool joined = std::ranges::any_of(switchesOf(scene), [&](const SwitchPlace& place) {
                const SwitchSpec& end = *(scene.tracks[place.track].*place.end);
                const bool leadsOn = (place.end == &TrackSpec::leaves) != end.reversed;
                return findWord(end.track, idsOf(scene.tracks)) == i && std::abs(end.s - s) < 1e-3 &&
                       leadsOn != atStart;
            });
            if (!joined && !(atStart ? track.leaves : track.joins)) {
                ends.push_back({i, atStart});
            }
        }
    }
    return ends;
}

void joinEnds(Draft& draft, TrackEnd from, TrackEnd to) {
    Scene& scene = draft.scene;
    requireAtMost(scene.tracks.size() + 1, kMostTracks, "tracks");
    for (Rider& rider : scene.riders) { // it could leave out the only track's id
        rider.track = scene.tracks[trackOf(rider, scene)].id;
    }
    const auto open = [&scene](TrackEnd end, bool reversed) {
        TrackSpec& track = scene.tracks.at(end.track);
        const BufferStops other = end.atStart ? BufferStops::End : BufferStops::Start;
        track.bufferStops =
            track.bufferStops == BufferStops::Both || track.bufferStops == other ? other : BufferStops::None;
        track.finish =
            end.atStart || std::holds_alternative<double>(track.finish) ? track.finish : FinishRule::None;
        return SwitchSpec{track.id, end.atStart ? 0 : jointsOf(track).back(), reversed, true};
    };
    scene.tracks.push_back({.id = freeId(scene, "link"),
                            .surface = SurfaceKind::Rail,
                            .pieces = {{Straight{1}}},
                            .leaves = open(from, from.atStart),
                            .joins = open(to, !to.atStart)});
    fitSwitches(scene);
}

} // namespace trackyard::edit
