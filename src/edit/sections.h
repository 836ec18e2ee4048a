#pragma once

// A hill is three bends, and a jump is a bend and a gap. Scenes hold only the pieces, and the editor finds
// such groups again by their shape, so that files written by hand have them too.

#include "edit/blocks.h"
#include "track/layout.h"

#include <span>

namespace trackyard::edit {

/// The pieces from `first` up to, but not including, `end`.
struct PieceRange {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
    std::vector<std::size_t> indices() const;

    friend bool operator==(PieceRange, PieceRange) = default;
};

inline constexpr std::size_t kLongestSection = 6; ///< pieces

bool isLevel(const TrackPose& pose);

/// The pieces around one, from the level joint or the start before it to the level joint after it. Taking
/// them away or moving them tilts nothing else. If there are too many, or no such joint, it is that piece
/// alone.
PieceRange sectionAt(std::span<const PlacedPiece> layout, std::size_t piece);

/// The block of the palette that a section of several pieces has the shape of, if there is one.
std::optional<Block> blockOf(const TrackSpec& track, PieceRange section);

/// The first section of a track that starts downhill and levels out.
std::optional<PieceRange> startingRamp(const TrackSpec& track);

} // namespace trackyard::edit
