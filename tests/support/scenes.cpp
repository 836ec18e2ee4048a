#include "support/scenes.h"

#include "io/library.h"
#include "kinds/toy_car/spec.h"

#include <fmt/ranges.h>

#include <stdexcept>

namespace trackyard::test {
namespace {

void requireNoNegativeLoss(const State& state) {
    constexpr double kRounding = 1e-12; // J
    if (std::ranges::min(state.ledger().losses) < -kRounding) {
        throw std::runtime_error(
            fmt::format("at {} s the losses are {}", state.time(), state.ledger().losses));
    }
}

} // namespace

Scene sceneOf(const OneCar& car) {
    Rider rider{.id = "a", .track = "run", .speed = car.speed};
    propertiesOf(rider).rolling = car.rolling;
    return {.world = {.airDensity = car.air},
            .tracks = {{.id = "run", .start = car.start, .finish = car.finish, .pieces = car.pieces}},
            .riders = {rider}};
}

toy_car::Properties& propertiesOf(Rider& rider) {
    return rider.vehicle.spec.as<toy_car::Spec>().properties;
}

std::shared_ptr<const Model> shippedModel(const std::string& id) {
    static const Library library;
    return std::make_shared<const Model>(library.load(id));
}

Race::Race(const Scene& scene, std::optional<double> until)
    : model_(compile(scene)), run_(runBatch(model_, until ? std::optional(nearestTick(*until)) : std::nullopt,
                                            requireNoNegativeLoss)) {
    if (run_.divergence) {
        throw std::runtime_error(describe(model_, *run_.divergence));
    }
}

std::string Race::story(const std::string& rider) const {
    std::string words;
    for (const Event& event : run_.events) {
        if (bodyIds(model_.scene)[event.body] == rider) {
            words += words.empty() ? "" : " ";
            words += keyword(event.type);
        }
    }
    return words;
}

Event Race::first(EventType type, const std::string& rider) const {
    for (const Event& event : run_.events) {
        if (event.type == type && bodyIds(model_.scene)[event.body] == rider) {
            return event;
        }
    }
    throw std::runtime_error(rider + " has no event " + std::string(keyword(type)) + " in: " + story(rider));
}

double Race::value(std::string_view channel) const {
    return findChannel(model_, channel).read({model_, run_.state});
}

std::vector<double> Race::history(std::string_view channel) const {
    const Channel found = findChannel(model_, channel);
    std::vector<double> values;
    runBatch(model_, run_.state.tick,
             [&](const State& state) { values.push_back(found.read({model_, state})); });
    return values;
}

Race shippedRace(const std::string& id, std::optional<double> until) {
    return Race(shippedModel(id)->scene, until);
}

} // namespace trackyard::test
