#pragma once

#include "track/layout.h"

#include <vector>

namespace trackyard {

/// The pieces that lead from `end` back into the track's start, or into the switch that it joins, with no
/// kink or step at either joint. There are none if the track ends there already.
///
/// They level out, take the shortest path of a turn, a straight and a turn that has room to climb or descend
/// in its straight, and bend to the start's pitch. A toy car has no motor, so where toy track must climb, its
/// straights are boosters.
std::vector<Piece> wayHome(const TrackSpec& track, const Bearing& end);

} // namespace trackyard
