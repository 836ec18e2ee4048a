#pragma once

// A powered car's events. None of them changes its motion: each is something that the model was seen to do.

#include "kinds/car/state.h"

namespace trackyard::car {

/// What a step saw on its way.
struct Observed {
    Location from;
    int gear = 0;                  ///< before the step
    std::optional<double> hullHit; ///< m/s
};

/// At the end of a step.
void reportIncidents(State& car, StepContext& context, const Observed& observed);

/// Before the blow.
void reportCollision(State& car, StepContext& context, const Impact& impact);

} // namespace trackyard::car
