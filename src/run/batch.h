#pragma once

#include "world/step.h"

#include <functional>
#include <optional>
#include <vector>

namespace trackyard {

struct BatchResult {
    State state; ///< after a divergence, the last good one
    std::vector<Event> events;
    std::optional<Divergence> divergence;
};

/// Runs a model from its start as fast as it will go: to the tick `until`, or without one until the run is
/// over. `observe` sees the initial state, and the state after each step, or after each `stride` of them.
BatchResult runBatch(const Model& model, std::optional<Tick> until = std::nullopt,
                     const std::function<void(const State&)>& observe = {}, Tick stride = 1);

} // namespace trackyard
