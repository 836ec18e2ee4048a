#include "bodies/train/drivers.h"

namespace trackyard::train {

void findDrivers(const Fleet& fleet) {
    fleet.forEachVehicle([](Vehicle& vehicle, const Build& build, VehicleId id) {
        vehicle.driver = build.powered ? std::optional(id.rider) : std::nullopt;
        vehicle.sense = 1;
    });
    fleet.forEachTrain([&](State& train, std::uint32_t rider) {
        train.regroups = false;
        if (const Setup& setup = *train.setup;
            setup.buildOf(setup.leader).powered || !setup.spec.controls.empty() || train.cab) {
            forEachJoined(fleet, {rider, static_cast<std::uint32_t>(setup.leader)},
                          [&](VehicleId id, std::int8_t) {
                              fleet[id].driver = id.rider == rider ? rider : fleet[id].driver;
                          });
        }
    });
    fleet.forEachVehicle([&](const Vehicle&, const Build& build, VehicleId engine) {
        if (build.powered) {
            forEachJoined(fleet, engine, [&](VehicleId id, std::int8_t sense) {
                if (Vehicle& vehicle = fleet[id]; !vehicle.driver) {
                    vehicle.driver = engine.rider;
                    vehicle.sense = sense;
                }
            });
        }
    });
}

} // namespace trackyard::train
