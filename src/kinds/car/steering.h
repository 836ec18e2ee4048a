#pragma once

#include "kinds/car/balance.h"
#include "kinds/car/state.h"

namespace trackyard::car {

/// What a driver feels of the car, and asks of its tires.
struct Handling {
    AxleGrip front;
    AxleGrip rear;
    double rearSlip = 0;     ///< rad, positive in a left turn
    double curvature = 0;    ///< 1/m to the left, that it steers for
    double acceleration = 0; ///< m/s² to the left, that the tires must give for that
    bool lost = false;       ///< it is far from its way
};

/// How far (m) it is to the right of its way.
double astrayOf(const State& car);
Handling handlingOf(const State& car, const Environment& environment);
/// From −1 to 1.
double steeringFor(const State& car, const Handling& handling);

} // namespace trackyard::car
