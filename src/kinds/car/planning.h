#pragma once

#include "world/state.h"

namespace trackyard::car {

/// Gives each racer that lacks one the line of its road. Cars of about the same width share one.
void findLines(trackyard::State& world, const Surfaces& surfaces);

/// A stage of the step, in which the drivers look at the road and at each other, and make their plans.
void planAhead(trackyard::State& world, StepContext& context);

} // namespace trackyard::car
