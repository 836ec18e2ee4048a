// Vehicles that meet too fast, or other than with their buffers.
#pragma once

#include "kinds/train/fleet.h"

namespace trackyard::train {

inline constexpr double kCrashSpeed = 5; ///< m/s of closing, above which vehicles are wrecked

Collider colliderOf(State& train, VehicleId id);

/// Ends a train's run, and lets the air out of its brakes at the vehicle that was hit.
void crash(State& train, VehicleId id, const Cause& cause, double closing, StepContext& context);

/// Keeps a train's bodies out of those that they foul, and its wrecks out of piers and trusses.
void keepApart(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context);

} // namespace trackyard::train
