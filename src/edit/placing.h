// Putting things where the pointer is.
#pragma once

#include "edit/blocks.h"
#include "edit/draft.h"
#include "edit/drawing.h"

namespace trackyard::edit {

/// A distance along one of a scene's tracks.
struct TrackSpot {
    std::size_t track = 0;
    double s = 0; ///< m

    friend bool operator==(TrackSpot, TrackSpot) = default;
};

/// Where a block that is dropped at a spot goes: just there if that is well inside a level straight, and
/// otherwise at a joint nearby. `drawing` is of that track.
TrackSpot landingOf(TrackSpot pointed, const Drawing& drawing, SurfaceKind surface);

/// Adds a block at a landing, and selects that track. A straight is cut in two there if need be, and a
/// circuit's way home becomes the track's own as far as that. A branch that has room leaves the line as it
/// is.
void dropBlock(Draft& draft, Block block, TrackSpot landing);

/// Makes a rider start there, or as near as it fits, and selects it.
void moveStart(Draft& draft, std::size_t rider, TrackSpot spot);

} // namespace trackyard::edit
