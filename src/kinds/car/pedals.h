#pragma once

#include "kinds/car/steering.h"

namespace trackyard::car {

/// The automatic driver's, for a car that is so much (m/s) slower than it should be.
Controls easyPedals(double shortfall);
/// The racer's. They give the acceleration that its plan asks for, as far as the turn leaves grip for that.
Controls racingPedals(const State& car, const Handling& handling, const Environment& environment);

/// Eases each pedal while the tires that it works slip too much. It is called in each step.
Controls feathered(State& car, Controls asked);

} // namespace trackyard::car
