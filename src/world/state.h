#pragma once

#include "core/environment.h"
#include "core/ledger.h"
#include "core/tick.h"
#include "world/kinds.h"

#include <string>
#include <vector>

namespace trackyard {

/// All that changes in a run: a plain value that shares only what never changes, so that a copy is a
/// checkpoint.
struct State {
    Tick tick = 0;
    Environment environment;
    std::vector<RiderState> riders; ///< in the scene's order
    Ledger ledger;
    double initialEnergy = 0; ///< J, at tick 0

    double time() const { return secondsAt(tick); }
};

const Result& resultOf(const RiderState& rider);
double massOf(const RiderState& rider); ///< kg

/// Sixteen hexadecimal digits that depend on every bit of the state.
std::string stateHash(const State& state);

} // namespace trackyard
