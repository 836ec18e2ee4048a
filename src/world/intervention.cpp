#include "world/intervention.h"

namespace trackyard {
namespace {

void handle(ball::State& own, const Intervention& intervention) {
    if (const auto* hold = std::get_if<Hold>(&intervention.action)) {
        ball::hold(own, hold->location);
    } else if (const auto* move = std::get_if<MoveAnchor>(&intervention.action);
               move != nullptr && own.properties.spring) {
        own.properties.spring->anchor = move->to;
    }
}

void handle(car::State& own, const Intervention& intervention) {
    if (const auto* held = std::get_if<HoldKeys>(&intervention.action)) {
        own.driving.keys = held->keys;
    }
}

void handle(toy_car::State& /*car*/, const Intervention& /*intervention*/) {}

} // namespace

void intervene(const Model& model, State& state, const Intervention& intervention) {
    const double before = totalEnergy(model, state).total();
    for (RiderState& rider : state.riders) { // there is one hand, so whatever it does, it has let go
        if (auto* own = std::get_if<ball::State>(&rider)) {
            release(*own);
        }
    }
    std::visit([&](auto& kind) { handle(kind, intervention); }, state.riders.at(intervention.rider));
    state.ledger.input += totalEnergy(model, state).total() - before;
}

} // namespace trackyard
