#include "world/step.h"

#include "bodies/car/collision.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {
namespace {

std::optional<Divergence> moveRiders(State& state, StepContext& context) {
    for (RiderState& rider : state.riders) {
        if (std::visit([&](auto& kind) { return step(kind, context); }, rider) == StepHealth::Diverged) {
            return Divergence{context.body, state.tick};
        }
        ++context.body;
    }
    return std::nullopt;
}

void collideCars(State& state, StepContext& context) {
    for (std::size_t i = 0; i < state.riders.size(); ++i) {
        auto* first = std::get_if<car::State>(&state.riders[i]);
        for (std::size_t k = i + 1; first != nullptr && k < state.riders.size(); ++k) {
            if (auto* second = std::get_if<car::State>(&state.riders[k])) {
                car::collide({*first, i}, {*second, k}, context);
            }
        }
    }
}

void orderEvents(std::span<Event> events) {
    if (events.size() > 1) {
        std::ranges::stable_sort(events, {}, &Event::time);
    }
}

} // namespace

std::optional<Divergence> step(const Model& model, State& state, std::vector<Event>& events) {
    const std::size_t earlier = events.size();
    StepContext context{
        .around = surroundings(model, state), .ledger = state.ledger, .events = events, .time = state.time()};
    if (const auto divergence = moveRiders(state, context)) {
        events.resize(earlier);
        return divergence;
    }
    if (model.hasTraffic) {
        collideCars(state, context);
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
