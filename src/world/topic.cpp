#include "world/topic.h"

#include <algorithm>
#include <set>

namespace trackyard {

Topic topicOf(const Scene& scene) {
    std::set<std::size_t> kinds;
    for (const Rider& rider : scene.riders) {
        kinds.insert(rider.vehicle.spec.index());
    }
    if (kinds.size() >= 3) {
        return Topic::Mixed;
    }
    if (std::ranges::any_of(scene.riders, isTrain, &Rider::vehicle)) {
        return Topic::Trains;
    }
    if (!scene.bridges.empty()) {
        return Topic::Bridges;
    }
    const Vehicle first = scene.riders.empty() ? Vehicle() : scene.riders.front().vehicle;
    if (isPowered(first)) {
        return Topic::PoweredCars;
    }
    return std::holds_alternative<ball::Spec>(first.spec) ? Topic::Coasters : Topic::ToyCars;
}

} // namespace trackyard
