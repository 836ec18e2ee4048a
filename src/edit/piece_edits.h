#pragma once

// Edits to the pieces of the selected track. A joint is the index of the piece that it comes before.
//
// Each selects what it put in place, and raises the track if it would otherwise have sunk under the floor,
// unless its height was typed. A
// starting ramp that is moved or copied takes its slope with it, and one that is moved to the start gives its
// own.

#include "edit/blocks.h"
#include "edit/draft.h"

#include <string>

namespace trackyard::edit {

/// The joint after the selected pieces, or else the end.
std::size_t nextJoint(const Draft& draft);

/// An empty track gets a ramp first, if the block is of no use without speed.
void addBlock(Draft& draft, Block block, std::size_t joint);
void movePieces(Draft& draft, std::size_t joint);
void removePieces(Draft& draft);

/// The selected pieces, as the text of a scene with one track.
std::string copyPieces(const Draft& draft);
/// Adds the pieces of a scene's first track after the selection. Throws an InputError if `text` has none.
void pastePieces(Draft& draft, std::string_view text);

/// Moves the whole track up until its lowest point is clear of the floor.
void liftAboveFloor(Draft& draft);
/// The same, or down.
void restOnFloor(Draft& draft);

/// Gives the selected pieces a grip, left and right, or the usual one.
void setGrip(Draft& draft, std::optional<Vec2> grip);

} // namespace trackyard::edit
