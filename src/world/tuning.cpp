#include "world/tuning.h"

#include "world/body_states.h"

#include <algorithm>

namespace trackyard {
namespace {

bool sameStart(const Rider& a, const Rider& b) {
    const auto* one = std::get_if<car::Spec>(&a.vehicle.spec);
    const auto* other = std::get_if<car::Spec>(&b.vehicle.spec);
    if (one != nullptr && other != nullptr && !sameBuild(*one, *other)) {
        return false;
    }
    if (isTrain(a.vehicle) && isTrain(b.vehicle) &&
        std::get<train::Spec>(a.vehicle.spec).vehicles != std::get<train::Spec>(b.vehicle.spec).vehicles) {
        return false;
    }
    return a.vehicle.spec.index() == b.vehicle.spec.index() && a.model == b.model && a.track == b.track &&
           a.lane == b.lane && a.s == b.s && a.near == b.near && a.speed == b.speed;
}

} // namespace

bool sameCourse(const Scene& a, const Scene& b) {
    return a.world.floor == b.world.floor && a.bridges == b.bridges &&
           std::ranges::equal(a.tracks, b.tracks, sameShape) &&
           std::ranges::equal(a.riders, b.riders, sameStart);
}

void tune(const Model& model, State& state) {
    const double before = totalEnergy(model, state).total();
    state.environment = model.scene.world;
    for (std::size_t i = 0; i < state.riders.size(); ++i) {
        std::visit(
            [&]<class Spec>(const Spec& spec) { retune(std::get<StateOf<Spec>>(state.riders[i]), spec); },
            model.scene.riders[i].vehicle.spec);
    }
    state.ledger.input += totalEnergy(model, state).total() - before;
}

} // namespace trackyard
