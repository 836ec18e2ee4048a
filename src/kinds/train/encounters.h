// Which vehicles are near enough to meet. They are found in space, so it works across switches and off the
// rails.
#pragma once

#include "kinds/train/fleet.h"

namespace trackyard::train {

inline constexpr Tick kTicksPerLook = 16;

/// Pairs each free end with what it faces, and notes whom a vehicle at an end, or a wreck, may run into
/// otherwise.
void lookAround(const Fleet& fleet, const Surfaces& surfaces, std::span<Ledger> ledgers);

/// By how much (m) two bodies overlap. Negative is a gap.
double overlapOf(const Vehicle& a, const Build& ofA, const Vehicle& b, const Build& ofB);
/// The riders of two trains that are in the same place.
std::optional<std::pair<std::size_t, std::size_t>> findOverlap(const Fleet& fleet);

} // namespace trackyard::train
