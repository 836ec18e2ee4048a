#include "edit/piece_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/crossing_edits.h"
#include "edit/drawing.h"
#include "edit/rail_edits.h"
#include "edit/scene_edits.h"
#include "edit/sections.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "world/crossings.h"

#include <algorithm>
#include <ranges>

namespace trackyard::edit {
namespace {

double lowestOf(const TrackSpec& track) {
    return Drawing(track, View::Plan).lowest();
}

/// By `rise`, to the nanometre, so that a track that should rest on the floor does.
void raise(TrackSpec& track, double rise) {
    track.start.at.y = std::round((track.start.at.y + rise) * 1e9) / 1e9 + 0.0;
}

/// Makes a new starting ramp as long as it takes to get from its top down to `foot` (m), if it can.
void reachDownTo(TrackSpec& track, double foot) {
    auto* straight = startingRamp(track) ? std::get_if<Straight>(&track.pieces[0].shape) : nullptr;
    const double longer =
        straight != nullptr ? (lowestOf(track) - foot) / std::sin(radians(-track.start.pitch)) : 0;
    if (straight != nullptr && straight->length + longer > floorTolerance(track.surface)) {
        straight->length = tidied(straight->length + longer);
    }
}

bool selectsStartingRamp(const Draft& draft) {
    const std::optional<PieceRange> ramp = startingRamp(draft.track());
    return ramp && std::ranges::includes(draft.selection.pieces, ramp->indices());
}

std::vector<Piece> selectedPieces(const Draft& draft) {
    const TrackSpec& track = draft.track();
    std::vector<Piece> pieces;
    if (selectsStartingRamp(draft)) {
        pieces.push_back(lipOf(track.start.pitch, track.surface));
    }
    for (const std::size_t index : draft.selection.pieces) {
        pieces.push_back(track.pieces.at(index));
    }
    return pieces;
}

bool startsWithLip(const TrackSpec& track) {
    const auto* lip = track.pieces.size() < 2 ? nullptr : std::get_if<Bend>(&track.pieces[0].shape);
    return lip != nullptr && !track.leaves && track.start.pitch == 0 && lip->angle < 0 && lip->angle >= -90 &&
           !track.pieces[0].bank && std::holds_alternative<Straight>(track.pieces[1].shape);
}

/// Every edit here is this one: take out the selected pieces, and put `added` in at a joint of the track as
/// it was.
void splice(Draft& draft, std::vector<Piece> added, std::size_t joint) {
    TrackSpec& track = draft.track();
    if (track.curve) {
        throw InputError("this track is a curve, and takes no pieces; add another track for them");
    }
    const std::vector<std::size_t> removed = draft.selection.pieces;
    const double lowest = lowestOf(track);
    const TrackSpec before = track;
    const double pitch = track.start.pitch;
    const bool displacesRamp = joint == 0 && !added.empty() && !track.leaves && startingRamp(track) &&
                               (removed.empty() || removed.front() >= startingRamp(track)->end);
    const bool newStart = selectsStartingRamp(draft) || displacesRamp ||
                          (!removed.empty() && removed.size() == track.pieces.size());

    for (const std::size_t index : std::views::reverse(removed)) {
        track.pieces.erase(track.pieces.begin() + static_cast<std::ptrdiff_t>(index));
    }
    joint -= static_cast<std::size_t>(std::ranges::lower_bound(removed, joint) - removed.begin());
    PieceRange selected{joint, joint + added.size()};
    if (displacesRamp) {
        added.push_back(lipOf(pitch, track.surface));
    }
    track.pieces.insert(track.pieces.begin() + static_cast<std::ptrdiff_t>(joint), added.begin(),
                        added.end());
    requireAtMost(track.pieces.size(), kMostPieces, "pieces");

    track.start.pitch = newStart ? 0 : pitch;
    const bool newFirstPiece = (joint == 0 && !added.empty()) || (!removed.empty() && removed.front() == 0);
    if (newFirstPiece && startsWithLip(track)) {
        track.start.pitch = std::get<Bend>(track.pieces.front().shape).angle;
        track.pieces.erase(track.pieces.begin());
        selected = {std::max<std::size_t>(selected.first, 1) - 1, std::max<std::size_t>(selected.end, 1) - 1};
    }

    const double floor = draft.scene.world.floor;
    const double now = lowestOf(track);
    if (draft.heights == Heights::Typed && track.start.at.y > floor + usualClearance(track.surface)) {
        if (before.pieces.empty()) {
            reachDownTo(track, floor + usualClearance(track.surface));
        }
    } else if (newStart || track.start.pitch != pitch) {
        raise(track, lowest - now);
    } else if (now < floor - floorTolerance(track.surface) &&
               lowest >= floor - floorTolerance(track.surface)) {
        raise(track, std::min(lowest, floor + usualClearance(track.surface)) - now);
    }
    keepSwitches(draft, before);
    draft.selection.pieces = selected.indices();
    draft.selection.subject = Subject::Pieces;
    draft.selection.parts.reset();
    mend(draft);
}

void insertPieces(Draft& draft, const std::vector<Piece>& pieces, std::size_t joint) {
    draft.selection.pieces.clear();
    splice(draft, pieces, joint);
}

} // namespace

std::size_t nextJoint(const Draft& draft) {
    if (!draft.selection.pieces.empty()) {
        return draft.selection.pieces.back() + 1;
    }
    return draft.hasTrack() ? draft.track().pieces.size() : 0;
}

void addBlock(Draft& draft, Block block, std::size_t joint) {
    if (!draft.hasTrack()) {
        addTrack(draft);
    }
    if (block >= Block::Siding && draft.track().surface != SurfaceKind::Rail) {
        throw InputError("switches and buffer stops need a railway: choose New → Railway, or "
                         "set this track's surface to rail");
    }
    if (block == Block::BufferStop) {
        addBufferStop(draft, joint == 0);
        return;
    }
    const TrackSpec& track = draft.track();
    if (track.pieces.empty() && scaleOf(track.surface).pieceScale == 1 && track.start.pitch == 0 &&
        block != Block::Ramp && block != Block::Straight && block != Block::Booster) {
        insertPieces(draft, piecesOf(Block::Ramp, {track.surface, true}), 0);
        joint = track.pieces.size();
    }
    const bool atStart = joint == 0 && (track.start.pitch == 0 || startingRamp(track));
    const double pitch =
        atStart ? 0 : degrees(std::remainder(Drawing(track, View::Plan).joint(joint).pitch, 2 * kPi));
    std::vector<Piece> pieces =
        piecesOf(block, {track.surface, atStart, std::round(pitch * 1e6) / 1e6 + 0.0, track.lanes});
    if (block == Block::Bridge) {
        pieces.front() = adoptBridge(draft.scene, structureKind().usualFor(track));
    }
    insertPieces(draft, pieces, joint);
    if (block == Block::Bridge) {
        structureKind().makeRoom(draft.scene, draft.scene.bridges.size() - 1);
        draft.scene.world.valleys = draft.scene.world.valleys || draft.track().surface >= SurfaceKind::Road;
    } else if (block >= Block::Siding) {
        addBranch(draft, joint, block == Block::PassingLoop ? Branch::PassingLoop : Branch::Siding);
    }
}

void movePieces(Draft& draft, std::size_t joint) {
    const std::vector<std::size_t>& moved = draft.selection.pieces;
    const bool staysPut = moved.empty() || (moved.back() - moved.front() + 1 == moved.size() &&
                                            joint >= moved.front() && joint <= moved.back() + 1);
    if (!staysPut) {
        splice(draft, selectedPieces(draft), joint);
    }
}

void removePieces(Draft& draft) {
    if (!draft.selection.pieces.empty()) {
        const std::vector<Piece> removed = selectedPieces(draft);
        splice(draft, {}, 0);
        removeBridgesOf(draft, removed);
    }
}

std::string copyPieces(const Draft& draft) {
    Scene scene{
        .tracks = {{.id = "pieces", .surface = draft.track().surface, .pieces = selectedPieces(draft)}}};
    for (const Piece& piece : scene.tracks.front().pieces) {
        if (const auto* crossing = std::get_if<Crossing>(&piece.shape)) {
            scene.bridges.push_back(draft.scene.bridges.at(crossing->deck));
        }
    }
    return sceneText(scene);
}

void pastePieces(Draft& draft, std::string_view text) {
    Scene scene = readScene(JsonFile("the clipboard", text), {});
    if (scene.tracks.empty() || scene.tracks.front().pieces.empty()) {
        throw InputError("the clipboard holds no pieces");
    }
    if (!draft.hasTrack()) {
        addTrack(draft);
    }
    rescale(scene.tracks.front().pieces, scene.tracks.front().surface, draft.track().surface);
    for (Piece& piece : scene.tracks.front().pieces) {
        if (const auto* crossing = std::get_if<Crossing>(&piece.shape);
            crossing != nullptr && !crossing->bridge.empty()) {
            StructureSpec& spec = scene.bridges.at(crossing->deck);
            spec.kind().rescale(spec, scene.tracks.front().surface, draft.track().surface);
            piece.shape = adoptBridge(draft.scene, spec).shape;
        }
    }
    insertPieces(draft, scene.tracks.front().pieces, nextJoint(draft));
}

void liftAboveFloor(Draft& draft) {
    TrackSpec& track = draft.track();
    raise(rootOf(draft.scene, draft.selection.track),
          std::max(0.0, draft.scene.world.floor + usualClearance(track.surface) - lowestOf(track)));
    mendSwitches(draft.scene);
    for (std::size_t i = 0; i < draft.scene.bridges.size(); ++i) {
        if (const std::optional<PiecePlace> at = crossingOf(draft.scene, i);
            at && at->track == draft.selection.track) {
            draft.scene.bridges[i].kind().makeRoom(draft.scene, i);
        }
    }
}

void restOnFloor(Draft& draft) {
    const TrackSpec& track = draft.track();
    raise(rootOf(draft.scene, draft.selection.track),
          draft.scene.world.floor + usualClearance(track.surface) - lowestOf(track));
    liftAboveFloor(draft);
}

void setGrip(Draft& draft, std::optional<Vec2> grip) {
    for (const std::size_t piece : draft.selection.pieces) {
        draft.track().pieces.at(piece).grip = grip;
    }
}

} // namespace trackyard::edit
