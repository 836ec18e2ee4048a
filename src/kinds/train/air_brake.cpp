// The automatic air brake. The driver's valve lets the pipe down from 5 bar, by 1.5 bar for a full
// application. Each change runs from vehicle to vehicle, and each cylinder moves towards the share of that
// drop which its pipe has, at a steady rate. So a pipe that loses all its air applies the brakes in full.

#include "kinds/train/air_brake.h"

namespace trackyard::train {
namespace {

constexpr double kFullDrop = 1.5e5;  ///< Pa in the pipe, for a full application
constexpr double kEmptying = 5e5;    ///< Pa/s
constexpr double kCharging = 0.5e5;  ///< Pa/s
constexpr double kEngineRelease = 4; ///< s from full pressure
constexpr double kReleaseInP = 18;
constexpr double kReleaseInG = 50;

/// The time (s) that a change takes to come from the neighbour at an end.
double delayFrom(const Fleet& fleet, const End& end, const Build& build) {
    return (build.stock.length + fleet[end.other].build.stock.length) / 2 / kPipeSpeed;
}

void hearOfVenting(const Fleet& fleet, Vehicle& vehicle, const Build& build, double time) {
    constexpr double kPassed =
        0.1; // s after which the wave has gone by, so that the pipe can be charged again
    for (const End& end : vehicle.ends.items) {
        if (const std::optional<double> there =
                end.joined() ? fleet[end.other.of].air.ventedAt : std::nullopt) {
            const double arrival = *there + delayFrom(fleet, end, build);
            vehicle.air.ventedAt =
                arrival <= time && arrival > time - kPassed ? arrival : vehicle.air.ventedAt;
        }
    }
}

/// A vehicle that nobody drives keeps the pressure that it was left with.
void hearOfValve(const Fleet& fleet, Vehicle& vehicle, const Build& build, double time) {
    AirBrake& air = vehicle.air;
    if (air.feed && vehicle.ends[*air.feed].joined()) {
        const End& end = vehicle.ends[*air.feed];
        if (const AirBrake& before = fleet[end.other.of].air; before.wanted != air.wanted) {
            const double arrival = before.changedAt + delayFrom(fleet, end, build);
            air.due = air.due.value_or(arrival);
            if (*air.due <= time) {
                air.wanted = before.wanted;
                air.changedAt = *std::exchange(air.due, std::nullopt);
            }
        } else {
            air.due.reset();
        }
    } else if (const double wanted = kRunningPressure - kFullDrop * vehicle.controls.airBrake;
               vehicle.driver && wanted != air.wanted) {
        air.wanted = wanted;
        air.changedAt = time;
    }
}

void follow(AirBrake& air, BrakeMode mode, bool powered, double duration) {
    air.pipe = std::clamp(air.ventedAt ? 0 : air.wanted, air.pipe - kEmptying * duration,
                          air.pipe + kCharging * duration);
    const double release = mode == BrakeMode::P ? kReleaseInP : kReleaseInG;
    air.cylinder = std::clamp(std::min(1.0, (kRunningPressure - air.pipe) / kFullDrop),
                              air.cylinder - duration / (powered ? kEngineRelease : release),
                              std::max(inshotOf(mode), air.cylinder + fillingRate(mode) * duration));
}

} // namespace

void workAirBrakes(const Fleet& fleet, double time, double duration) {
    bool anyVented = false;
    fleet.forEachVehicle([&](const Vehicle& vehicle, const Build&, VehicleId) {
        anyVented = anyVented || vehicle.air.ventedAt;
    });
    fleet.forEachTrain([&](State& train, std::uint32_t) {
        for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
            Vehicle& vehicle = train.vehicles[i];
            if (anyVented && !vehicle.air.ventedAt) {
                hearOfVenting(fleet, vehicle, train.buildOf(i), time);
            }
            hearOfValve(fleet, vehicle, train.buildOf(i), time);
            follow(vehicle.air, train.setup->spec.brakeMode, train.buildOf(i).powered, duration);
        }
    });
}

} // namespace trackyard::train
