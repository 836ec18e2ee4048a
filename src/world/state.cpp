#include "world/state.h"

#include <fmt/core.h>

namespace trackyard {

const Result& resultOf(const RiderState& rider) {
    return std::visit([](const auto& kind) -> const Result& { return kind.result; }, rider);
}

double massOf(const RiderState& rider) {
    return std::visit([](const auto& kind) { return mass(kind); }, rider);
}

std::string stateHash(const State& state) {
    const auto& [gravity, airDensity, floor] = state.environment;
    Hasher hasher;
    hasher.add(state.tick, gravity, airDensity, floor, state.ledger.input);
    for (const double loss : state.ledger.losses) {
        hasher.add(loss);
    }
    for (const RiderState& rider : state.riders) {
        std::visit([&](const auto& kind) { addToHash(kind, hasher); }, rider);
    }
    return fmt::format("{:016x}", hasher.value());
}

} // namespace trackyard
