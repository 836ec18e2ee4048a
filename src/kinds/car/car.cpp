#include "kinds/car/car.h"

#include "core/input_error.h"
#include "core/tick.h"
#include "kinds/car/driver.h"
#include "kinds/car/incidents.h"

#include <utility>

namespace trackyard::car {
namespace {

constexpr double kSteeringLag = 0.04; ///< s that it takes a pair of hands to get most of the way
constexpr double kSleepTime = 1;      ///< s that a wreck lies still
constexpr double kFastest = 2000;     ///< m/s; anything faster has diverged

/// Ackermann's geometry: both front wheels point round the same centre, on the line of the rear axle.
Vec2 headingOf(const Setup& setup, std::size_t wheel, double tangent) {
    const double wheelbase = setup.spec.body.wheelbase;
    const Vec2 heading{wheelbase + tangent * setup.corners[wheel].mount.z, wheelbase * tangent};
    return isFront(wheel) ? (1 / norm(heading)) * heading : Vec2{1, 0};
}

/// Of the front wheels' mean angle.
double steeringTangent(const State& car) {
    return std::tan(car.controls.steer * radians(car.setup->spec.steeringLock) - car.steeringGive);
}

/// The tires' side force acts behind the steering's axis, and bends the linkage back towards straight.
void yieldToSideForce(State& car) {
    constexpr double kMostGive = radians(5);
    const Setup& setup = *car.setup;
    const double lateral =
        -(car.wheels[0].sideForce + car.wheels[1].sideForce) / (2 * setup.corners[0].staticLoad);
    const double give = std::clamp(radians(setup.spec.steeringCompliance) * lateral, -kMostGive, kMostGive);
    if (std::abs(give - car.steeringGive) > 1e-12) {
        car.steeringGive = mix(car.steeringGive, give, kStep / kSteeringLag);
    }
}

void takeControls(State& car, Controls controls) {
    if (std::abs(controls.steer - car.controls.steer) > 1e-12) {
        controls.steer = mix(car.controls.steer, controls.steer, kStep / kSteeringLag);
    }
    car.controls = controls;
    yieldToSideForce(car);
    const double tangent = steeringTangent(car);
    for (std::size_t i = 0; isFront(i); ++i) {
        Wheel& wheel = car.wheels[i];
        const Vec2 last = std::exchange(wheel.heading, headingOf(*car.setup, i, tangent));
        wheel.steerRate = (last.x * wheel.heading.y - last.y * wheel.heading.x) * kTicksPerSecond;
    }
}

/// The left wheel's travel less the right one's, on the axle of a wheel.
double rollTravel(const State& car, std::size_t wheel) {
    const std::size_t left = wheel - wheel % 2;
    return car.mounting(left).travelOf(car.wheels[left]) -
           car.mounting(left + 1).travelOf(car.wheels[left + 1]);
}

void applyForces(State& car, StepContext& context) {
    const Setup& setup = *car.setup;
    const Vec3 drag = dragOn(car, context.around.environment);
    context.ledger().book(Loss::Drag, -kStep * dot(drag, car.chassis.velocity));
    Wrench onChassis = downforceOn(car, context.around.environment);
    onChassis.force = onChassis.force + drag - setup.sprungMass * context.around.environment.gravity * kUp;
    for (std::size_t left = 0; left < kWheels; left += 2) {
        const double antiRoll = setup.corners[left].antiRoll * rollTravel(car, left);
        accelerate(car.wheels[left], car.mounting(left), antiRoll, context, onChassis);
        accelerate(car.wheels[left + 1], car.mounting(left + 1), -antiRoll, context, onChassis);
    }
    accelerate(car.chassis, setup.sprung(), onChassis);
}

void turnShafts(State& car, const Shafts& before, Ledger& ledger) {
    const Shafts after = turn(car.drivetrain, *car.setup, car.controls, before, car.shafts(), ledger);
    car.engineSpeed = after.engine;
    car.chassis.spin.z = -after.housing;
    for (std::size_t i = 0; i < kWheels; ++i) {
        car.wheels[i].rimSpin = after.rims[i];
    }
}

std::optional<double> scrapeHull(State& car, StepContext& context) {
    const double before = kineticEnergy(car.chassis, car.setup->sprung());
    const Vec3 velocity = car.chassis.velocity;
    const std::optional<double> hit = scrape(car.chassis, *car.setup, car.ground);
    if (hit) {
        const Vec3 onGround = car.setup->sprungMass * (velocity - car.chassis.velocity); // N·s
        const double work = dot(onGround, car.ground.velocity + car.ground.inverseMass / 2 * onGround);
        // Lifting a hull out of the ground can add energy. That is numerical error, and no loss.
        context.ledger().book(Loss::Impact,
                              std::max(0.0, before - kineticEnergy(car.chassis, car.setup->sprung()) - work));
        if (car.ground.contactPoint) {
            context.contacts.loads.push_back({*car.ground.contactPoint, (1 / kStep) * onGround});
        }
    }
    return hit;
}

/// A car that is steered by hand or by a script belongs to the road that it is on. The others keep to their
/// own.
void lookForOtherRoads(State& car, const Surfaces& surfaces) {
    const Vec3 position = car.chassis.pose.position;
    car.neighbour = surfaces.roadside().neighbourOf(surfaces, car.location, position);
    if (!car.neighbour) {
        return;
    }
    Foothold other(surfaces, *car.neighbour);
    other.follow(surfaces, position);
    car.neighbour = surfaces.onLapOf(other.location(), car.location);
    const auto carries = [&](const Foothold& hold) {
        return std::abs(hold.offset()) < hold.halfWidth() &&
               std::abs(hold.local().y - car.setup->comHeight) < 1 && hold.s() == hold.location().station.s;
    };
    // It must have turned into the other one, and not merely be crossing it.
    const auto alignment = [&](const Foothold& hold) {
        return std::abs(dot(hold.forward(), car.chassis.pose.tangent));
    };
    if (!car.drivesItself() && carries(other) && !carries(car.foothold) &&
        (alignment(other) > 0.7 || std::abs(car.foothold.offset()) > 30) &&
        surfaces.tracks()[car.neighbour->track].surface() == SurfaceKind::Road) {
        std::swap(car.location, *car.neighbour);
        car.foothold = {surfaces, car.location};
        car.laneOffset = surfaces.middleOfLane(car.location, other.offset());
        for (Wheel& wheel : car.wheels) {
            wheel.foothold = car.foothold;
        }
    }
}

void move(State& car, StepContext& context) {
    drift(car.chassis, car.setup->sprung());
    for (std::size_t i = 0; i < kWheels; ++i) {
        drift(car.wheels[i], car.mounting(i), car.neighbour, context);
    }
    car.ground = groundUnder(context.around, car.foothold, car.chassis.pose.position, 0.3, car.neighbour);
    car.location = car.foothold.location();
}

void placeWheels(State& car, const StartingPoint& point) {
    for (std::size_t i = 0; i < kWheels; ++i) {
        car.wheels[i] = settledWheel(car.mounting(i), point.around, point.location,
                                     headingOf(*car.setup, i, steeringTangent(car)));
    }
}

/// A hull has no springs to rest on, and would go on creeping. So a wreck that lies still is left alone until
/// it is hit.
void fallAsleep(State& car, StepContext& context) {
    const double before = energy(car, context.around).kinetic;
    car.chassis.velocity = car.chassis.spin = {};
    car.engineSpeed = 0;
    for (Wheel& wheel : car.wheels) {
        wheel.hub.velocity = wheel.ring.velocity = {};
        wheel.rimSpin = wheel.ringSpin = wheel.ringYawRate = 0;
    }
    context.ledger().book(Loss::Drivetrain, before);
    car.asleep = true;
}

} // namespace

State start(const Spec& spec, const StartingPoint& point) {
    const Surfaces& surfaces = point.around.surfaces;
    if (surfaces.tracks()[point.location.track].surface() != SurfaceKind::Road) {
        throw InputError("a powered car needs a track whose surface is road", "track");
    }
    State car{
        .setup = std::make_shared<const Setup>(spec), .location = point.location, .laneOffset = point.offset};
    const Setup& setup = *car.setup;
    Frame& pose = car.chassis.pose = surfaces.lane(point.location, point.offset);
    car.foothold = {surfaces, point.location};
    if (const Ground under = groundUnder(point.around, car.foothold, pose.position, 1); under.contactPoint) {
        pose.position.y -= under.height; // the deck has sagged
    }
    // Under less than the weight that they were made for, the springs stand higher.
    const double lightness =
        1 - point.around.environment.gravity * std::max(0.0, pose.normal.y) / kStandardGravity;
    const Corner& corner = setup.corners[0];
    const double rise =
        std::clamp(lightness * corner.preload / corner.spring.stiffness, -spec.suspension.travel,
                   spec.suspension.travel) +
        lightness * corner.staticLoad * (1 / setup.tread.stiffness + 1 / setup.radialWall.stiffness);
    pose.position = pose.point({0, std::max(setup.comHeight + rise, -setup.hull.low.y), 0});
    car.chassis.velocity = point.velocity * pose.tangent;
    car.controls = startingControls(car, point.around.environment);
    placeWheels(car, point);
    double highest = -kInfinity;
    for (std::size_t i = 0; i < kWheels; ++i) {
        highest = std::max(highest, car.mounting(i).travelOf(car.wheels[i]));
    }
    pose.position = pose.point(
        {0, std::max(0.0, highest - spec.suspension.travel), 0}); // on uneven ground, off its stops
    placeWheels(car, point);
    car.ground = groundUnder(point.around, car.foothold, pose.position, 0.3);
    const double geared = driveshaftSpeed(setup, car.shafts()) * spec.gearbox.ratioOf(car.controls.gear);
    car.engineSpeed = std::max(car.controls.clutch < 1 ? geared : 0, spec.engine.idle / rpmOf(1));
    return car;
}

void retune(State& car, const Spec& spec) {
    if (spec == car.setup->spec) {
        return;
    }
    if (spec.driver != car.setup->spec.driver || spec.controls != car.setup->spec.controls) {
        car.driving = {.shifter = car.driving.shifter, .plan = car.driving.plan};
        car.driving.asked.gear = spec.drivesItself() ? car.controls.gear : 0;
    }
    car.setup = std::make_shared<const Setup>(spec);
    car.asleep = false;
}

// Semi-implicit Euler: first every velocity from the forces, then every position from the new velocities.
StepHealth step(State& car, StepContext& context) {
    if (car.asleep) {
        return StepHealth::Sound;
    }
    const Tick tick = nearestTick(context.time);
    if (tick % kTicksPerPlan == 0) {
        lookForOtherRoads(car, context.around.surfaces);
    }
    Observed observed{car.location, car.controls.gear};
    const Shafts before = car.shafts();
    takeControls(car, drive(car, context.around, tick));
    applyForces(car, context);
    turnShafts(car, before, context.ledger());
    observed.hullHit = scrapeHull(car, context);
    const auto isSound = [](const Wheel& wheel) {
        return dot(wheel.ring.velocity, wheel.ring.velocity) < kFastest * kFastest &&
               std::isfinite(wheel.ringSpin);
    };
    if (!std::ranges::all_of(car.wheels, isSound) ||
        !std::isfinite(dot(car.chassis.spin, car.chassis.velocity))) {
        return StepHealth::Diverged;
    }
    move(car, context);
    reportIncidents(car, context, observed);
    if (observed.hullHit && !car.ground.contactPoint && car.incidents.stillFor > kSleepTime &&
        car.result.outcome != Outcome::Running) {
        fallAsleep(car, context);
    }
    return StepHealth::Sound;
}

Kinematics kinematics(const State& car, const Surroundings& around) {
    return {car.chassis.pose, car.chassis.velocity, car.location,
            dot(car.chassis.velocity, around.surfaces.centre(car.location).frame.tangent),
            car.incidents.airborneSince.has_value()};
}

Energy energy(const State& car, const Surroundings& around) {
    const Setup& setup = *car.setup;
    const double ofEngine = setup.spec.engine.inertia * car.engineSpeed * car.engineSpeed / 2;
    Energy all{.kinetic = kineticEnergy(car.chassis, setup.sprung()) + ofEngine,
               .potential = setup.sprungMass * around.environment.gravity * car.chassis.pose.position.y,
               .spin = spinEnergy(car.chassis, setup.sprung()) + ofEngine};
    for (std::size_t i = 0; i < kWheels; ++i) {
        const double halfOfBar = setup.corners[i].antiRoll * std::pow(rollTravel(car, i), 2) / 4;
        all = all + energyOf(car.wheels[i], car.mounting(i), around.environment.gravity) +
              Energy{.potential = halfOfBar, .elastic = halfOfBar};
    }
    return all;
}

double normalAcceleration(const State& car, const Surroundings& /*around*/) {
    return (car.wheels[0].load + car.wheels[1].load + car.wheels[2].load + car.wheels[3].load) / mass(car);
}

Vec3 dragOn(const State& car, const Environment& environment) {
    const Spec& spec = car.setup->spec;
    return -0.5 * environment.airDensity * spec.dragCoefficient * spec.frontalArea *
           norm(car.chassis.velocity) * car.chassis.velocity;
}

// Each axle's part acts square to that axle's own motion, as lift does, and so does no work.
Wrench downforceOn(const State& car, const Environment& environment) {
    const Spec& spec = car.setup->spec;
    const Frame& pose = car.chassis.pose;
    Wrench air;
    for (std::size_t left = 0; spec.downforce != 0 && left < kWheels; left += 2) {
        const Vec3 arm = car.setup->corners[left].mount.x * pose.tangent;
        const Vec3 velocity = car.chassis.velocityAt(pose.position + arm);
        const double share = isFront(left) ? spec.downforceFrontShare : 1 - spec.downforceFrontShare;
        air.add(arm, 0.5 * environment.airDensity * share * spec.downforce * spec.frontalArea *
                         std::max(0.0, dot(velocity, pose.tangent)) * cross(velocity, pose.binormal));
    }
    return air;
}

void putBack(State& car, const Surroundings& around, std::span<const Collider> others) {
    constexpr double kStride = 2; // m
    constexpr int kMostStrides = 500;
    const Surfaces& surfaces = around.surfaces;
    const double length = car.setup->spec.body.length;
    const auto suits = [&](const Location& at) {
        const Frame lane = surfaces.lane(at, car.laneOffset);
        const auto isInTheWay = [&](const Collider& other) {
            const BroadPhase::Bound bound = boundOf(other);
            return other.motion != &car.chassis &&
                   norm(bound.centre - lane.position) < bound.radius + length / 2;
        };
        return lane.normal.y > 0.9 && std::ranges::none_of(others, isInTheWay) &&
               std::ranges::all_of(std::array{-length, 0.0, length}, [&](double ahead) {
                   return surfaces.span(surfaces.ahead(at, ahead)).rigid();
               });
    };
    for (int i = 0; i < kMostStrides; ++i) { // backwards, so that it gains nothing
        if (const Location at = surfaces.ahead(car.location, -kStride * i); suits(at)) {
            const Result result = car.result.outcome == Outcome::Finished ? car.result : Result();
            const Driving driving{
                .asked = car.driving.asked, .cuesDone = car.driving.cuesDone, .keys = car.driving.keys};
            car = start(car.setup->spec, {around, at, car.laneOffset});
            car.result = result;
            car.driving = driving;
            return;
        }
    }
}

void addToHash(const State& car, Hasher& hasher) {
    const auto addPlace = [&](const Location& at) { hasher.add(at.station.span, at.station.s, at.lap); };
    const auto addControls = [&](const Controls& c) {
        hasher.add(c.throttle, c.brake, c.handbrake, c.clutch, c.steer, c.gear);
    };
    hasher.add(car.setup->hash, car.chassis.pose, car.chassis.velocity, car.chassis.spin, car.engineSpeed,
               car.asleep);
    for (const Wheel& wheel : car.wheels) {
        hasher.add(wheel.hub.position, wheel.hub.velocity, wheel.ring.position, wheel.ring.velocity,
                   wheel.rimSpin, wheel.ringSpin, wheel.ringYawRate, wheel.windUp, wheel.yawTwist,
                   wheel.patch.deflection.x, wheel.patch.deflection.y, wheel.patch.slip, wheel.depth,
                   wheel.sink);
        addPlace(wheel.foothold.location());
    }
    for (const double impulse : car.drivetrain.impulses) {
        hasher.add(impulse);
    }
    const auto& [asked, cuesDone, keys, shifter, plan, racecraft, recovery, throttleCap, brakeCap] =
        car.driving;
    hasher.add(cuesDone, keys.forward, keys.back, keys.left, keys.right, keys.handbrake, keys.gear,
               shifter.gear, shifter.since, throttleCap, brakeCap, car.steeringGive);
    hasher.add(plan.speed, plan.acceleration, plan.curvature, plan.wait, racecraft.path.share,
               racecraft.path.side, racecraft.wanted.share, racecraft.wanted.side, recovery.manoeuvre,
               recovery.since, recovery.lock, recovery.escapes);
    const auto& [airborneSince, spinning, offRoad, lastCollision, stillFor] = car.incidents;
    hasher.add(airborneSince.value_or(-1), spinning, offRoad, lastCollision, stillFor, car.result.outcome,
               car.result.time, car.result.speed);
    addControls(asked);
    addControls(car.controls);
    addPlace(car.location);
}

} // namespace trackyard::car
