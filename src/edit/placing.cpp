#include "edit/placing.h"

#include "core/quantity.h"
#include "edit/piece_edits.h"
#include "edit/rail_edits.h"
#include "edit/sections.h"

namespace trackyard::edit {
namespace {

constexpr double kSameSpot = 1e-6; ///< m

/// The last that begins at or before `s`.
std::size_t pieceAtOrBefore(std::span<const PlacedPiece> layout, double s) {
    return static_cast<std::size_t>(std::ranges::upper_bound(layout, s + kSameSpot, {}, &PlacedPiece::s) -
                                    layout.begin()) -
           1;
}

/// Returns the joint that is then at `s`.
std::size_t makeJoint(TrackSpec& track, double s) {
    const std::vector<PlacedPiece> layout = Drawing(track, View::Plan).layout();
    if (layout.empty() || track.curve || s >= layout.back().s + layout.back().length - kSameSpot) {
        return track.pieces.size();
    }
    const std::size_t index = pieceAtOrBefore(layout, s);
    const double before = s - layout[index].s;
    const bool cuts = before > kSameSpot;
    for (std::size_t i = track.pieces.size(); i < index + (cuts ? 1 : 0); ++i) {
        track.pieces.push_back(
            {layout[i].shape,
             layout[i].bankRate == 0 ? std::nullopt : std::optional(tidied(degrees(layout[i].exit().bank)))});
    }
    if (!cuts) {
        return index;
    }
    Piece rest = track.pieces[index];
    std::get<Straight>(rest.shape).length = tidied(layout[index].length - before);
    std::get<Straight>(track.pieces[index].shape).length = tidied(before);
    track.pieces.insert(track.pieces.begin() + static_cast<std::ptrdiff_t>(index) + 1, rest);
    return index + 1;
}

} // namespace

TrackSpot landingOf(TrackSpot pointed, const Drawing& drawing, SurfaceKind surface) {
    const std::vector<PlacedPiece>& layout = drawing.layout();
    if (layout.empty()) {
        return {pointed.track};
    }
    const std::size_t index = pieceAtOrBefore(layout, std::max(0.0, pointed.s));
    const PlacedPiece& piece = layout[index];
    const double grid = (surface == SurfaceKind::Rail ? 0.02 : 0.05) * scaleOf(surface).pieceScale; // m
    const double along = pointed.s - piece.s;
    if (std::holds_alternative<Straight>(piece.shape) && isLevel(piece.start) && piece.bankRate == 0 &&
        std::min(along, piece.length - along) > 3 * grid) {
        return {pointed.track, piece.s + grid * std::round(along / grid)};
    }
    if (index >= drawing.ownLayout().size()) {
        return {pointed.track,
                piece.s + (along > piece.length / 2 && index + 1 < layout.size() ? piece.length : 0)};
    }
    const std::size_t joint = drawing.jointNear(pointed.s);
    return {pointed.track, joint < layout.size() ? layout[joint].s : drawing.length()};
}

void dropBlock(Draft& draft, Block block, TrackSpot landing) {
    if (landing.track >= draft.scene.tracks.size()) {
        addBlock(draft, block, 0);
        return;
    }
    if (landing.track != draft.selection.track) {
        draft.selection = {.track = landing.track};
    }
    const bool branches =
        (block == Block::Siding || block == Block::PassingLoop) && draft.track().surface == SurfaceKind::Rail;
    if (branches &&
        fitBranch(draft, landing.s, block == Block::Siding ? Branch::Siding : Branch::PassingLoop)) {
        return;
    }
    addBlock(draft, block,
             block == Block::BufferStop
                 ? static_cast<std::size_t>(landing.s > Drawing(draft.track(), View::Plan).length() / 2)
                 : makeJoint(draft.track(), landing.s));
}

void moveStart(Draft& draft, std::size_t rider, TrackSpot spot) {
    Rider& own = draft.scene.riders.at(rider);
    const TrackSpec& track = draft.scene.tracks.at(spot.track);
    if (spot.track != trackOf(own, draft.scene)) {
        own.track = track.id;
        own.lane = std::min(own.lane, track.lanes);
    }
    own.s = spot.s;
    own.near.reset();
    draft.selection = {.track = spot.track, .rider = rider, .subject = Subject::Rider};
    mend(draft);
}

} // namespace trackyard::edit
