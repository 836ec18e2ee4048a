#pragma once

#include "world/model.h"

namespace trackyard {

/// Whether a scene has two riders that could bump into each other.
bool hasBumping(const Scene& scene);
/// Notes where they start, once they have been started.
void startBumping(const Model& model, State& state);
/// The stage in which they meet.
void bump(State& state, StepContext& context);

} // namespace trackyard
