#pragma once

#include "kinds/train/fleet.h"

namespace trackyard::train {

inline constexpr double kPipeSpeed = 250; ///< m/s at which a change of pressure runs along a train

/// The share of full pressure that a cylinder gains in a second.
constexpr double fillingRate(BrakeMode mode) {
    return mode == BrakeMode::P ? 0.95 / 4 : 0.85 / 24;
}
/// The share that it gains at once.
constexpr double inshotOf(BrakeMode mode) {
    return mode == BrakeMode::P ? 0 : 0.1;
}

/// Moves every pipe and cylinder on by `duration` (s), to `time`.
void workAirBrakes(const Fleet& fleet, double time, double duration);
/// Opens the pipe to the air at a vehicle. From there it empties along all that is joined to it.
inline void vent(Vehicle& vehicle, double time) {
    vehicle.air.ventedAt = time;
}

} // namespace trackyard::train
