#pragma once

#include "core/environment.h"
#include "core/event.h"
#include "core/ledger.h"
#include "core/tick.h"
#include "physics/context.h"
#include "world/body.h"
#include "world/encounters.h"

#include <string>
#include <vector>

namespace trackyard {

/// One rider's laps so far.
struct LapCount {
    std::size_t rider = 0;
    int done = 0;
    double since = 0;  ///< s at which the present one began
    bool over = false; ///< the rider has finished
};

/// All that changes in a run: a plain value that shares only what never changes, so that a copy is a
/// checkpoint.
struct State {
    Tick tick = 0;
    Environment environment;
    std::vector<BodyState> bodies; ///< the scene's riders, and then its bridges
    std::vector<Deck> decks;       ///< one for each bridge
    std::vector<Points> points;    ///< one for each switch
    Contacts contacts;             ///< empty between steps, and kept only for its memory
    std::vector<Ledger> ledgers;   ///< one for each body
    std::vector<LapCount> laps;    ///< one for each rider that starts on a circuit
    Tick nextLapCheck = 0;         ///< before which no rider can end a lap
    Encounters encounters;

    std::span<const BodyState> riders() const {
        return std::span(bodies).first(bodies.size() - decks.size());
    }
    std::span<const BodyState> bridges() const { return std::span(bodies).last(decks.size()); }
    std::span<BodyState> bridges() { return std::span(bodies).last(decks.size()); }
    double time() const { return secondsAt(tick); }
    /// The world's, which is the sum of the bodies'.
    Ledger ledger() const;
};

const Result& resultOf(const State& state, std::size_t rider);
/// How many of a bridge's members have broken.
std::size_t brokenIn(const State& state, std::size_t bridge);
/// About what a copy takes.
std::size_t bytesOf(const State& state);

/// Sixteen hexadecimal digits that depend on every bit of the state.
std::string stateHash(const State& state);

} // namespace trackyard
