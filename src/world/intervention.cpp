#include "world/intervention.h"

#include "core/variant.h"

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

} // namespace

void intervene(const Model& model, State& state, const Intervention& intervention) {
    const double before = totalEnergy(model, state).total();
    for (RiderState& rider : state.riders) { // there is one hand, so whatever it does, it has let go
        if (auto* own = std::get_if<ball::State>(&rider)) {
            release(*own);
        }
    }
    if (auto* own = std::get_if<ball::State>(&state.riders.at(intervention.rider))) {
        handle(*own, intervention);
    }
    state.ledger.input += totalEnergy(model, state).total() - before;
}

} // namespace trackyard
