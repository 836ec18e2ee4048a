#include "kinds/train/train.h"

#include "core/input_error.h"
#include "kinds/train/drive.h"
#include "kinds/train/incidents.h"
#include "kinds/train/placing.h"
#include "kinds/train/wreck.h"

#include <fmt/format.h>

namespace trackyard::train {
namespace {

constexpr double kFastest = 2000; ///< m/s; anything faster has diverged

/// Where its north edge goes.
Location edgeOf(const Setup& setup, const StartingPoint& point) {
    const Surfaces& surfaces = point.around.surfaces;
    const Track& track = surfaces.tracks()[point.location.track];
    if (track.surface() != SurfaceKind::Rail) {
        throw InputError("a train needs a track whose surface is rail", "track");
    }
    const bool leadsOn = std::ranges::any_of(surfaces.switches(), [&](const Switch& junction) {
        return junction.branch == point.location.track && junction.onward == Direction::Forward;
    });
    const double s = point.location.station.s;
    if (setup.length > track.length() + 1e-6 && (!leadsOn || s == 0)) {
        throw InputError(
            fmt::format("this train is longer than its track: it is {:.7g} m long, and the track {:.7g} m",
                        setup.length, track.length()),
            "vehicles");
    }
    if (track.closed()) {
        return point.location;
    }
    if (s > 0 && s < setup.length - 1e-6 && !leadsOn) {
        throw InputError(fmt::format("this train is longer than the track behind it: it is {:.7g} m long, "
                                     "and s, its north end, is {:.7g} m",
                                     setup.length, s),
                         "s");
    }
    return s > 0 ? point.location : Location{point.location.track, track.stationAt(setup.length + 1)};
}

/// `accelerate` without its divisions.
void kick(Vehicle& vehicle, const Inertia& inverseInertia) {
    RigidBody& body = vehicle.body;
    const Vec3 torque = body.pose.localOf(vehicle.wrench.torque);
    body.velocity = body.velocity + kStep * inverseInertia.mass * vehicle.wrench.force;
    body.spin =
        body.spin + kStep * Vec3{torque.x * inverseInertia.moments.x, torque.y * inverseInertia.moments.y,
                                 torque.z * inverseInertia.moments.z};
}

/// `drift` for a body that turns slowly, as one on rails does. The gyroscopic torque, which does no work, is
/// left out, and one step of Newton's method keeps the axes of unit length.
void glide(RigidBody& body) {
    Frame& pose = body.pose;
    const Vec3 turn = kStep * body.spin;
    const auto unit = [](Vec3 axis) { return (1.5 - 0.5 * dot(axis, axis)) * axis; };
    const Vec3 tangent = unit(pose.direction({1, turn.z, -turn.y}));
    const Vec3 binormal = unit(cross(tangent, pose.direction({-turn.z, 1, turn.x})));
    pose = {pose.position + kStep * body.velocity, tangent, cross(binormal, tangent), binormal};
}

// Semi-implicit Euler: first the velocity from the forces, then the wheels' impulses, then the position.
void roll(State& train, std::size_t index, StepContext& context) {
    Vehicle& vehicle = train.vehicles[index];
    const Build& build = train.buildOf(index);
    const double speed = vehicle.speed();
    const double speedBefore = railSpeed(vehicle, build);
    const Held held = holdOnRails(train, index, context);
    const double drag = -(build.davis[1] + build.davis[2] * std::abs(speed)) * speed;
    context.ledger().book(Loss::Drag, -kStep * drag * speed);
    vehicle.wrench.force = vehicle.wrench.force + drag * vehicle.body.pose.tangent -
                           build.inertia.mass * context.around.environment.gravity * kUp;

    kick(vehicle, build.inverseInertia);
    drive(train, index, speedBefore, held.curveResistance, context.ledger());
    vehicle.resistance += drag;
    glide(vehicle.body);
    if (held.derailment != Derailment::None) {
        reportDerailment(context, train, index, held);
        derail(train, index, context.around, context.ledger());
    }
}

} // namespace

State start(const Spec& spec, const StartingPoint& point) {
    State train{.setup = std::make_shared<const Setup>(spec), .laneOffset = point.offset};
    const Setup& setup = *train.setup;
    train.vehicles.resize(setup.roster.size());
    train.anchors.resize(setup.anchors);
    train.axles.resize(setup.axles);
    train.head = edgeOf(setup, point);
    layTrain(train, point);
    for (const Cue& cue : spec.controls) {
        if (cue.time == 0 && !train.drivesItself()) {
            cue.applyTo(train.controls);
        }
    }
    return train;
}

void retune(State& train, const Spec& spec) {
    if (spec == train.setup->spec) {
        return;
    }
    if (spec.controls != train.setup->spec.controls || spec.driver != train.setup->spec.driver) {
        train.scripted = {};
        train.cuesDone = 0;
        train.cab.reset();
        train.regroups = true;
    }
    train.setup = std::make_shared<const Setup>(spec);
}

StepHealth step(State& train, StepContext& context) {
    for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
        Vehicle& vehicle = train.vehicles[i];
        vehicle.motion == Motion::Railed ? roll(train, i, context)
                                         : tumble(vehicle, train.buildOf(i), context);
        vehicle.wrench = {};
        vehicle.turning = vehicle.body.pose.direction(vehicle.body.spin);
        if (const double square =
                dot(vehicle.body.velocity, vehicle.body.velocity) + dot(vehicle.turning, vehicle.turning);
            std::isnan(square) || square > kFastest * kFastest) {
            return StepHealth::Diverged;
        }
    }
    watch(train, context);
    return StepHealth::Sound;
}

Kinematics kinematics(const State& train, const Surroundings& around) {
    const Vehicle& first = train.vehicles.front();
    const Build& build = train.buildOf(0);
    Frame pose = first.body.pose;
    pose.position = pose.point({build.edges[Side::North], -build.comHeight, 0});
    const double speed = meanSpeed(train);
    return {pose, speed * pose.tangent, withinTrack(around.surfaces, train.head),
            signOf(train.anchors.front().place.north) * speed};
}

Energy energy(const State& train, const Surroundings& around) {
    Energy all;
    for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
        const Vehicle& vehicle = train.vehicles[i];
        const Build& build = train.buildOf(i);
        all.kinetic += kineticEnergy(vehicle.body, build.inertia);
        all.spin += spinEnergy(vehicle.body, build.inertia);
        for (const AxleState& wheel : train.axlesOf(i)) {
            all.kinetic += build.wheelMass / 2 * wheel.speed * wheel.speed;
            all.spin += build.wheelMass / 2 * wheel.speed * wheel.speed;
        }
        all.potential += build.inertia.mass * around.environment.gravity * vehicle.body.pose.position.y;
        all.elastic += vehicle.stored + vehicle.ends[Side::North].stored + vehicle.ends[Side::South].stored;
    }
    all.potential += all.elastic;
    return all;
}

double normalAcceleration(const State& train, const Surroundings& /*around*/) {
    double load = 0;
    for (const Vehicle& vehicle : train.vehicles) {
        load += vehicle.joints[Side::North].load + vehicle.joints[Side::South].load;
    }
    return load / mass(train);
}

void addToHash(const State& train, Hasher& hasher) {
    const auto addPlace = [&](const Location& at) {
        hasher.add(at.track, at.station.span, at.station.s, at.lap);
    };
    for (const Vehicle& vehicle : train.vehicles) {
        hasher.add(vehicle.body.pose, vehicle.body.velocity, vehicle.body.spin, vehicle.motion, vehicle.duty,
                   vehicle.stillFor);
        hasher.add(vehicle.air.pipe, vehicle.air.wanted, vehicle.air.cylinder,
                   vehicle.air.ventedAt.has_value());
        for (const Side side : kSides) {
            const End& end = vehicle.ends[side];
            hasher.add(end.coupler, end.facing, end.touching, end.other.of.rider, end.other.of.vehicle,
                       end.other.side, end.crushed, end.grips[0], end.grips[1], end.grips[2],
                       vehicle.joints[side].load);
        }
        addPlace(vehicle.ground);
    }
    for (const AnchorState& anchor : train.anchors) {
        addPlace(anchor.place.at);
        hasher.add(anchor.place.north, anchor.behind, anchor.guestLoad);
    }
    for (const AxleState& wheel : train.axles) {
        hasher.add(wheel.speed, wheel.distance);
    }
    const Cab cab = train.cab.value_or(Cab{-1});
    hasher.add(train.scripted.thrust, train.scripted.brake, train.scripted.targetSpeed,
               train.scripted.airBrake, train.controls.thrust, train.cuesDone, cab.regulator, cab.brake,
               cab.reverser, train.lastHeadway, train.stuckFor, train.setup->spec.derails,
               train.setup->spec.automaticBrake, train.result.outcome, train.result.time, train.result.speed);
}

std::size_t bytesOf(const State& train) {
    return train.vehicles.size() * sizeof(Vehicle) + train.anchors.size() * sizeof(AnchorState) +
           train.axles.size() * sizeof(AxleState);
}

} // namespace trackyard::train
