#pragma once

#include "track/layout.h"

#include <span>
#include <vector>

namespace trackyard {

struct WayHome {
    std::vector<PlacedPiece> pieces; ///< none if the track ends there already
    bool clear = true;               ///< false if every way that was tried runs through the track
};

/// The pieces that lead from the end of those `laid` back into the track's start, or into the switch that it
/// joins, with no kink or step at either joint.
///
/// They level out, go straight on, take a turn, a straight with room to climb or descend and another turn, go
/// straight on again, and bend to the start's pitch. A toy car has no motor, so where toy track must climb,
/// its straights are boosters.
WayHome wayHome(const TrackSpec& track, std::span<const PlacedPiece> laid);

/// False if the track has a way home that runs through it.
bool keepsClear(const TrackSpec& track);

} // namespace trackyard
