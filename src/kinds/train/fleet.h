// All the trains of a scene together. Each keeps its own vehicles for good, and any end may couple to any
// other.
#pragma once

#include "kinds/train/coupling.h"

namespace trackyard::train {

struct Fleet {
    std::span<BodyState> bodies;
    const Kind* kind = nullptr;
    std::span<Points> points;

    /// Null for a body of another kind.
    State* trainAt(std::size_t rider) const {
        return &bodies[rider].kind() == kind ? bodies[rider].getIf<State>() : nullptr;
    }
    Vehicle& operator[](VehicleId id) const { return trainAt(id.rider)->vehicles[id.vehicle]; }
    Party operator[](EndId id) const {
        State& train = *trainAt(id.of.rider);
        return {train.vehicles[id.of.vehicle], train.buildOf(id.of.vehicle), id.side};
    }

    /// Calls `work` with each train and its index among the riders.
    template <class Work>
    void forEachTrain(const Work& work) const {
        for (std::uint32_t rider = 0; rider < bodies.size(); ++rider) {
            if (State* train = trainAt(rider)) {
                work(*train, rider);
            }
        }
    }

    /// Calls `work` with each vehicle, its build and its id.
    template <class Work>
    void forEachVehicle(const Work& work) const {
        forEachTrain([&](State& train, std::uint32_t rider) {
            for (std::uint32_t i = 0; i < train.vehicles.size(); ++i) {
                work(train.vehicles[i], train.buildOf(i), VehicleId{rider, i});
            }
        });
    }
};

/// Once the trains have been started one by one. Returns the riders of two that overlap, if any do.
std::optional<std::pair<std::size_t, std::size_t>> assemble(const Fleet& fleet, const Surroundings& around);

/// The stage before the trains' own steps: switches, controls, and the forces between vehicles.
void couplerPrePass(const Fleet& fleet, StepContext& context, Tick tick);

// What a hand can do.
/// Uncouples an end that is coupled, and otherwise changes it between active and passive.
void workCoupling(const Fleet& fleet, EndId id);
/// It changes over as soon as no train is on it, and no automatic driver is too near to stop.
void throwSwitch(const Fleet& fleet, const Surfaces& surfaces, std::size_t index);
void workCab(const Fleet& fleet, std::size_t rider, const Cab& cab);

// The same as interventions.

/// Takes a train over from its script, and sets its levers.
struct WorkCab {
    Cab cab;
};

/// Uncouples one end of a train's vehicle, or changes it between active and passive.
struct WorkCoupling {
    std::uint32_t vehicle = 0;
    Side side = Side::South;
};

struct Rerail {};

/// It is no rider's.
struct ThrowSwitch {
    std::size_t index = 0;
};

} // namespace trackyard::train
