#include "world/step.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {
namespace {

std::optional<Divergence> moveRiders(const Model& model, State& state, std::vector<Event>& events) {
    StepContext context{
        .around = surroundings(model, state), .ledger = state.ledger, .events = events, .time = state.time()};
    for (RiderState& rider : state.riders) {
        if (std::visit([&](auto& kind) { return step(kind, context); }, rider) == StepHealth::Diverged) {
            return Divergence{context.body, state.tick};
        }
        ++context.body;
    }
    return std::nullopt;
}

void orderEvents(std::span<Event> events) {
    if (events.size() > 1) {
        std::ranges::stable_sort(events, {}, &Event::time);
    }
}

} // namespace

std::optional<Divergence> step(const Model& model, State& state, std::vector<Event>& events) {
    const std::size_t earlier = events.size();
    if (const auto divergence = moveRiders(model, state, events)) {
        events.resize(earlier);
        return divergence;
    }
    orderEvents(std::span(events).subspan(earlier));
    ++state.tick;
    return std::nullopt;
}

bool isOver(const Model& model, const State& state) {
    const auto done = [](const RiderState& rider) { return resultOf(rider).outcome != Outcome::Running; };
    return (!state.riders.empty() && std::ranges::all_of(state.riders, done)) ||
           state.tick >= nearestTick(model.scene.duration);
}

std::string describe(const Model& model, const Divergence& divergence) {
    return fmt::format("the simulation of {} diverged after {:.4f} s",
                       inQuotes(model.scene.riders[divergence.body].id), secondsAt(divergence.lastGoodTick));
}

} // namespace trackyard
