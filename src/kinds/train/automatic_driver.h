#pragma once

#include "kinds/train/fleet.h"

namespace trackyard::train {

inline constexpr Tick kTicksPerDecision = 208; ///< about a tenth of a second, and a whole number of looks

/// Sets a train's controls for the time until the next decision.
void driveAutomatically(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context);

} // namespace trackyard::train
