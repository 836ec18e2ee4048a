#include "world/garage.h"

#include "core/input_error.h"

namespace trackyard {

void applyModel(Rider& rider, const Garage& garage) {
    const GarageEntry& entry =
        garage[under("model", [&] { return findId(rider.model, idsOf(garage), "model"); })];
    Vehicle merged = entry.vehicle;
    const Fields own = fields(rider.vehicle);
    const Fields result = fields(merged);
    for (const std::string& key : rider.ownKeys) {
        const Value value = findField(own, key).get();
        if (!std::holds_alternative<std::monostate>(value)) {
            findField(result, key).set(value);
        }
    }
    rider.model = entry.id;
    rider.vehicle = merged;
}

} // namespace trackyard
