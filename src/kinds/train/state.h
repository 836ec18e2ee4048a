#pragma once

#include "kinds/train/build.h"
#include "physics/rails.h"

#include <algorithm>
#include <memory>

namespace trackyard::train {

struct VehicleId {
    std::uint32_t rider = 0;
    std::uint32_t vehicle = 0;

    friend bool operator==(VehicleId, VehicleId) = default;
    bool precedes(VehicleId other) const {
        return rider != other.rider ? rider < other.rider : vehicle < other.vehicle;
    }
};

struct EndId {
    VehicleId of;
    Side side = Side::North;

    friend bool operator==(EndId, EndId) = default;
};

enum class Coupler : std::uint8_t {
    Active,
    Passive,
    Coupled,
    Released, ///< uncoupled, and active again once the buffers have parted
    Broken,
    Articulated, ///< it shares a wheelframe, and never parts
};

/// What an end's buffers are against, or nearly.
enum class Facing : std::uint8_t { Nothing, Vehicle, BufferStop };

/// One end of a vehicle. Two that face each other hold the same figures.
struct End {
    Coupler coupler = Coupler::Active;
    Facing facing = Facing::Nothing;
    bool touching = false;
    bool taut = false;  ///< the drawbar was stretched when the forces were last found
    EndId other;        ///< for a buffer stop, its vehicle is the stop's index
    double force = 0;   ///< N; tension is positive
    double stored = 0;  ///< J, this end's part
    double crushed = 0; ///< m that the two have been driven into each other for good
    std::array<double, 3>
        grips{}; ///< N that friction gear holds without sliding: in each buffer, and in the drawbar

    bool joined() const { return coupler == Coupler::Coupled || coupler == Coupler::Articulated; }
};

/// The joint between one of a vehicle's two supports and the rails.
struct WheelRailJoint {
    double load = 0; ///< N
    double side = 0; ///< N to the right
    /// Up to 1, how much of the joint's limits is in use. From there to 2, how far it has gone towards
    /// derailing.
    double danger = 0;
};

enum class Motion : std::uint8_t { Railed, Derailed, Lying };

/// How a train keeps to its target speed. All that are joined do the same, so that no motor works against a
/// brake.
enum class Duty : std::uint8_t { Pulling, Braking };

inline constexpr double kRunningPressure = 5e5; ///< Pa over the air's, in a brake pipe that is charged

/// One vehicle's part of it.
struct AirBrake {
    double pipe = kRunningPressure;   ///< Pa
    double wanted = kRunningPressure; ///< Pa that the latest change to reach it leads to
    double changedAt = 0;             ///< s, at which that came
    std::optional<double> due;        ///< s, at which the next will
    double cylinder = 0;              ///< as a share of full pressure
    std::optional<Side> feed;       ///< the end that is towards its driver's valve, unless it has that itself
    std::optional<double> ventedAt; ///< s, at which the loss of all air reached it
};

struct Vehicle {
    RigidBody body;
    Vec3 turning;  ///< rad/s: the body's spin in the world's axes
    Wrench wrench; ///< from its neighbours, for the next step
    Motion motion = Motion::Railed;
    std::int8_t sense = 1;               ///< −1 if its north is its driver's south
    std::optional<std::uint32_t> driver; ///< the rider whose controls it answers to
    Controls controls;
    Duty duty = Duty::Pulling;
    PerSide<End> ends;
    PerSide<WheelRailJoint> joints;
    double stored = 0;        ///< J in its joints
    double tilt = 0;          ///< the sine of its roll on the rails; positive when the right side is up
    double tractiveForce = 0; ///< N northwards, of its motors at the rims
    double brakeForce = 0;    ///< N northwards
    double resistance = 0;    ///< N northwards: Davis's, its bearings' and that of curves
    double power = 0;         ///< W
    AirBrake air;
    Location ground;     ///< near it, once it has derailed
    double stillFor = 0; ///< s, likewise

    /// The share of its brakes that the ideal brake may use now.
    double brakeAllowed() const {
        return duty == Duty::Braking || controls.targetSpeed == 0 ? std::min(controls.brake, 1 - air.cylinder)
                                                                  : 0;
    }
    bool isOffTheRails() const { return motion != Motion::Railed; }
    double speed() const { return dot(body.velocity, body.pose.tangent); } ///< m/s northwards
    Vec3 velocityAt(Vec3 arm) const { return body.velocity + cross(turning, arm); }
};

struct AnchorState {
    RailPlace place;
    double behind = 0;    ///< m that it has still to move north, to be under its hinge
    double load = 0;      ///< N
    double guestLoad = 0; ///< N from a neighbour that shares it
};

struct AxleState {
    double speed = 0;     ///< m/s northwards, of its rim
    double distance = 0;  ///< m that its rim has turned through
    double grip = 0;      ///< N: the most that the rails can give it
    std::int8_t slip = 0; ///< 1 while it turns faster northwards than it travels, and −1 while slower
};

/// One of a train's vehicles, and another that it could run into other than with its buffers.
struct Fouling {
    std::uint32_t vehicle = 0;
    VehicleId other;
};

struct State {
    std::shared_ptr<const Setup> setup;
    std::vector<Vehicle> vehicles;
    std::vector<AnchorState> anchors;
    std::vector<AxleState> axles;
    double laneOffset = 0; ///< m to the right of the centre line
    Location head;         ///< of its first vehicle's north edge
    Controls scripted;
    std::size_t cuesDone = 0;
    std::optional<Cab> cab; ///< once someone has taken over from the script
    Controls controls;      ///< those that hold
    bool regroups = true;   ///< a coupling has changed, so who drives what must be found again
    std::vector<EndId>
        workedByHand;       ///< couplings that have changed since the last step, which has yet to report them
    double lastHeadway = 0; ///< m/s towards its target: the least since it last made any
    double stuckFor = 0;    ///< s
    double lastStruck = -1; ///< s, by a car
    std::vector<Fouling> foulings;
    std::vector<std::size_t> heldSwitches; ///< that its automatic driver could not stop short of
    Result result;

    std::vector<Trailed> trailed; ///< the switches that it has run through in this step

    bool drivesItself() const { return setup->spec.driver == Driver::Automatic && !cab; }
    bool hasDerailed() const { return std::ranges::any_of(vehicles, &Vehicle::isOffTheRails); }
    const Build& buildOf(std::size_t vehicle) const { return setup->buildOf(vehicle); }
    std::span<AnchorState> anchorsOf(std::size_t vehicle) {
        return std::span(anchors).subspan(setup->roster[vehicle].firstAnchor,
                                          buildOf(vehicle).anchors.size());
    }
    std::span<const AnchorState> anchorsOf(std::size_t vehicle) const {
        return std::span(anchors).subspan(setup->roster[vehicle].firstAnchor,
                                          buildOf(vehicle).anchors.size());
    }
    /// Whether any wheel spins or slides, by more than the creep that wheel-slip control allows.
    bool slips() const {
        constexpr double kCreep = 0.05; // m/s
        for (std::size_t i = 0; i < vehicles.size(); ++i) {
            for (const AxleState& wheel : axlesOf(i)) {
                if (wheel.slip != 0 && std::abs(wheel.speed - vehicles[i].speed()) > kCreep) {
                    return true;
                }
            }
        }
        return false;
    }
    std::span<AxleState> axlesOf(std::size_t vehicle) {
        return std::span(axles).subspan(setup->roster[vehicle].firstAxle, buildOf(vehicle).axles.size());
    }
    std::span<const AxleState> axlesOf(std::size_t vehicle) const {
        return std::span(axles).subspan(setup->roster[vehicle].firstAxle, buildOf(vehicle).axles.size());
    }
};

} // namespace trackyard::train
