#pragma once

// A lap ends where a circuit joins its start, and the last one at the finish line. The first begins at time
// 0, so a rider's laps add up to its finish time.

#include "world/model.h"

namespace trackyard {

/// For the riders that start on a circuit.
std::vector<LapCount> startLaps(const Model& model);
/// The stage that reports them.
void countLaps(State& state, StepContext& context);

} // namespace trackyard
