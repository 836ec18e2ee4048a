#pragma once

#include "bodies/bridge/bridge.h"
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
    std::vector<bridge::State> bridges;
    std::vector<Deck> decks;    ///< one for each bridge
    std::vector<Points> points; ///< one for each switch
    Contacts contacts;          ///< empty between steps, and kept only for its memory
    Ledger ledger;
    double initialEnergy = 0; ///< J, at tick 0

    double time() const { return secondsAt(tick); }
};

const Result& resultOf(const RiderState& rider);
double massOf(const RiderState& rider); ///< kg
/// About what a copy takes.
std::size_t bytesOf(const State& state);

/// Sixteen hexadecimal digits that depend on every bit of the state.
std::string stateHash(const State& state);

} // namespace trackyard
