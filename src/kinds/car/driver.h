#pragma once

#include "kinds/car/state.h"

namespace trackyard::car {

/// The controls for this step, from the driver's plan, the script or the keys.
Controls drive(State& car, const Surroundings& around, Tick tick);

/// Those that it starts with: what the script sets at time 0, or the gear for its speed.
Controls startingControls(State& car, const Environment& environment);

} // namespace trackyard::car
