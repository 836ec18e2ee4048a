#pragma once

#include "kinds/car/pace.h"
#include "kinds/car/traffic.h"

namespace trackyard::car {

/// It sets out from where it is across the road.
void joinRace(State& car, std::shared_ptr<const RacingLine> line);

/// Moves the racer's path on, chooses another from time to time, and finds the speed for it.
Plan planRace(State& car, const Traffic& traffic, const Surroundings& around, double horizon, Tick tick);

} // namespace trackyard::car
