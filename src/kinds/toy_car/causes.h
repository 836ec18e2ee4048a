#pragma once

// Why each of a toy car's events happens: the condition that failed, with the car's numbers in it.

#include "kinds/toy_car/state.h"

namespace trackyard::toy_car {

Cause whyItTakesOff(const State& car, const Surroundings& around);
Cause whyItHitsTheFloor(const State& car, const Surroundings& around);
/// Whether a car that comes down on a face would have its wheels under it, and pointing along the track.
bool isUpright(const State& car, const Frame& face);
// `into` is its speed (m/s) into the riding face.
Cause howItLands(const State& car, const Frame& face, double into);
Cause whyItCrashes(const State& car, double into);
Cause whyItStops(const State& car, const Surroundings& around, double time);
Cause howItFinishes(const State& car, const Surroundings& around);

} // namespace trackyard::toy_car
