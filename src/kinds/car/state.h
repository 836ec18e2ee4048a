#pragma once

#include "kinds/car/drivetrain.h"
#include "kinds/car/plan.h"
#include "kinds/car/shifter.h"
#include "kinds/car/wheel.h"

#include <memory>

namespace trackyard::car {

/// What whoever drives keeps from step to step.
struct Driving {
    Controls asked; ///< by the driver or the script, or as far as the keys have moved them
    std::size_t cuesDone = 0;
    Keys keys;
    Shifter shifter;
    Plan plan;
    Racecraft racecraft;
    Recovery recovery;
    double throttleCap = 1; ///< as much as the driven tires have been found to take
    double brakeCap = 1;
};

/// What has been reported, so that each incident is reported once.
struct Incidents {
    std::optional<double> airborneSince; ///< s
    bool spinning = false;
    bool offRoad = false;
    double lastCollision = -1; ///< s
    double stillFor = 0;       ///< s
};

struct State {
    std::shared_ptr<const Setup> setup;
    Chassis chassis;
    PerWheel<Wheel> wheels;
    double engineSpeed = 0; ///< rad/s
    Drivetrain drivetrain;
    Controls controls;       ///< as they act on the car
    double steeringGive = 0; ///< rad by which the front wheels are pushed to the right
    Driving driving;

    Foothold foothold;                 ///< of its centre of mass
    Location location;                 ///< the same
    std::optional<Location> neighbour; ///< on another track, or another part of its own, that is close by
    Ground ground;                     ///< under it
    double laneOffset = 0;             ///< m to the right of the centre line, of the lane that it keeps to
    Incidents incidents;
    bool asleep = false; ///< a wreck that has come to rest

    Result result;

    Mounting mounting(std::size_t wheel) const { return {*setup, setup->corners[wheel], chassis}; }
    Shafts shafts() const {
        return {engineSpeed,
                {wheels[0].rimSpin, wheels[1].rimSpin, wheels[2].rimSpin, wheels[3].rimSpin},
                -chassis.spin.z};
    }
    double forwardSpeed() const { return dot(chassis.velocity, chassis.pose.tangent); }
    bool running() const { return result.outcome == Outcome::Running; }
    /// Once it has a result, any car is driven for its user.
    bool drivesItself() const { return setup->spec.drivesItself() || !running(); }
    /// Whether it follows a racing line.
    bool races() const { return driving.racecraft.line != nullptr; }
};

} // namespace trackyard::car
