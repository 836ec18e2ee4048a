#include "world/state.h"

#include "world/rider_kind.h"
#include "world/structure_kind.h"

#include <fmt/core.h>

namespace trackyard {

Ledger State::ledger() const {
    Ledger sum;
    for (const Ledger& own : ledgers) {
        sum.add(own);
    }
    return sum;
}

const Result& resultOf(const State& state, std::size_t rider) {
    return riderKindOf(state.bodies[rider]).resultOf(state.bodies[rider]);
}

std::size_t brokenIn(const State& state, std::size_t bridge) {
    return structureKindOf(state.bridges()[bridge]).brokenParts(state.bridges()[bridge]);
}

std::size_t bytesOf(const State& state) {
    std::size_t bytes =
        sizeof(State) + state.ledgers.size() * sizeof(Ledger) + state.laps.size() * sizeof(LapCount) +
        state.encounters.stillness.size() * (sizeof(Encounters::Stillness) + sizeof(std::size_t)) +
        state.encounters.near.size() * sizeof(Encounters::NearPair) +
        state.encounters.parted.size() * sizeof(RiderPair);
    for (const BodyState& body : state.bodies) {
        bytes += sizeof body + body.kind().sizeOf(body);
    }
    for (const Deck& deck : state.decks) {
        bytes += sizeof deck + deck.joints.size() * sizeof(DeckNode);
    }
    return bytes;
}

std::string stateHash(const State& state) {
    const auto& [gravity, airDensity, floor, valleys] = state.environment; // the valleys are in the model
    Hasher hasher;
    hasher.add(state.tick, gravity, airDensity, floor);
    for (const Ledger& ledger : state.ledgers) {
        hasher.add(ledger.input);
        for (const double loss : ledger.losses) {
            hasher.add(loss);
        }
    }
    for (const LapCount& laps : state.laps) {
        hasher.add(laps.done, laps.since, laps.over);
    }
    for (const BodyState& body : state.bodies) {
        body.kind().hash(body, hasher);
    }
    for (const RiderPair& pair : state.encounters.parted) {
        hasher.add(pair.first, pair.second);
    }
    for (const Points& points : state.points) {
        hasher.add(points.route, points.wanted, points.throwsDone);
    }
    return fmt::format("{:016x}", hasher.value());
}

} // namespace trackyard
