#pragma once

#include "run/gate_timer.h"
#include "run/goal_check.h"

namespace trackyard {

/// A scene's light gates and its lesson's goal, for a run that has its states at hand.
struct Instruments {
    /// Throws an InputError for a goal that cannot be checked.
    explicit Instruments(const Model& model);

    /// Each state in turn, from the first.
    void observe(const Model& model, const State& state);

    bool isIdle() const { return gates.channels().empty() && goal.channels().empty(); }

    GateTimer gates;
    GoalCheck goal;

private:
    std::vector<double> values_;
};

} // namespace trackyard
