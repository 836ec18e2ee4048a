#pragma once

// Changes that a run can take in its stride.

#include "world/model.h"

namespace trackyard {

/// Whether a state of one scene is also a state of the other: their tracks have the same shape, their bridges
/// are the same, and their riders the same kinds and starts. Anything else, such as a mass, gravity or a
/// booster's speed, may differ.
bool sameCourse(const Scene& a, const Scene& b);

/// Whether they differ at most in their words and their graphs.
bool sameRun(Scene a, const Scene& b);

/// Gives a state of the same course the parameters of `model`. The energy that this adds, as when a moving
/// car is made heavier, is booked as work put in.
void tune(const Model& model, State& state);

} // namespace trackyard
