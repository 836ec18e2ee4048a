#include "kinds/car/wheel.h"

#include "core/tick.h"

namespace trackyard::car {
namespace {

constexpr double kGrassRolling = 4; ///< times a road's
/// In m; the ground changes by less than this in a step unless it has an edge.
constexpr double kLeastStep = 0.005;
constexpr double kCrawl = 1; ///< m/s, the least that slip is shown against

/// How far (m) the travel is past a stop, with its sign.
double pastStop(double travel, const Setup& setup) {
    return travel - std::clamp(travel, -setup.spec.suspension.travel, setup.spec.suspension.travel);
}

/// A disc reaches its radius times the cosine of its camber towards the ground.
double depthInGround(const Wheel& wheel, const Mounting& mounting) {
    const double lean = dot(mounting.axesOf(wheel).binormal, wheel.ground.normal);
    return mounting.setup.spec.tires.radius * std::sqrt(std::max(0.0, 1 - lean * lean)) +
           mounting.corner.staticLoad / mounting.setup.tread.stiffness - wheel.ground.height;
}

void findGround(Wheel& wheel, const Setup& setup, const Surroundings& around,
                const std::optional<Location>& neighbour = std::nullopt) {
    wheel.ground =
        groundUnderWheel(around, wheel.foothold, wheel.ring.position, setup.spec.tires.radius, neighbour);
}

double rollingOf(const Wheel& wheel, const Setup& setup) {
    return setup.spec.tires.rolling * (wheel.ground.paving == Paving::Road ? 1 : kGrassRolling);
}

/// The suspension's force on the hub, in the world's axes.
Vec3 suspend(const Wheel& wheel, const Mounting& mounting, double antiRoll, Ledger& ledger) {
    const auto& [setup, corner, chassis] = mounting;
    const Vec3 offset = mounting.offsetOf(wheel);
    const Vec3 rate = chassis.pose.localOf(wheel.hub.velocity - chassis.velocityAt(wheel.hub.position));
    const double travel = dot(offset, corner.stroke);
    const double travelRate = dot(rate, corner.stroke);
    const double foreRate = dot(rate, corner.across());
    const double past = pastStop(travel, setup);
    // A stop damps only while it is being squeezed.
    const double stopRate = past * travelRate > 0 ? travelRate : 0;
    ledger.book(Loss::Damping, kStep * (corner.spring.power(travelRate) + setup.stop.power(stopRate) +
                                        setup.foreAftBush.power(foreRate) + setup.lateralBush.power(rate.z)));
    return -chassis.pose.direction(
        (corner.spring.force(travel, travelRate) + setup.stop.force(past, stopRate) + antiRoll) *
            corner.stroke +
        setup.foreAftBush.force(dot(offset, corner.across()), foreRate) * corner.across() +
        Vec3{0, corner.preload, setup.lateralBush.force(offset.z, rate.z)});
}

/// The road's force on the ring, and its torque about the ring's centre. `spin` is the ring's, in the world's
/// axes.
Wrench touchRoad(Wheel& wheel, const Mounting& mounting, Vec3 axle, Vec3 spin, Ledger& ledger) {
    const Setup& setup = mounting.setup;
    const double radius = setup.spec.tires.radius;
    const Vec3 normal = wheel.ground.normal;
    const Vec3 level = cross(normal, axle);
    const Vec3 forward = norm(level) > 1e-9 ? normalised(level) : Vec3{};
    const Vec3 right = cross(forward, normal);
    const Vec3 spoke = cross(axle, forward); // upwards, in the plane of the wheel
    const Vec3 lever = -radius * spoke;
    const Vec3 overGround = wheel.ring.velocity - wheel.ground.velocity;
    const Vec3 velocity = overGround + cross(spin, lever);

    const double squeezing = -dot(velocity, normal);
    // A light deck gives way within the step, which takes that much off the force.
    const double giving =
        1 + kStep * (setup.tread.damping + kStep * setup.tread.stiffness) * wheel.ground.inverseMass;
    wheel.load = wheel.depth > 0 ? std::max(0.0, setup.tread.force(wheel.depth, squeezing)) / giving : 0;
    ledger.bookNet(Loss::Damping,
                   kStep * (wheel.load - setup.tread.stiffness * std::max(0.0, wheel.depth)) * squeezing);

    const Vec2 travel{dot(overGround, forward), dot(overGround, right)};
    const double rolling = radius * wheel.ringSpin;
    const double trail =
        kTrail * radius * std::max(0.0, 1 - wheel.patch.slip / kPeakSlip) * std::clamp(travel.x, -1.0, 1.0);
    const LoadFactors factors = setup.factorsAt(mounting.corner, wheel.load);
    const Traction traction =
        slide(wheel.patch, setup.contact,
              {.velocity = {dot(velocity, forward), dot(velocity, right) + trail * dot(spin, spoke)},
               .speed = std::max({std::abs(travel.x), std::abs(travel.y), std::abs(rolling)}),
               .load = wheel.load,
               .grip = wheel.ground.grip * setup.spec.tires.grip * factors.friction,
               .firmness = factors.stiffness});
    ledger.book(Loss::Slip, traction.slipLoss);
    ledger.book(Loss::Damping, traction.dampingLoss);

    wheel.traction = traction.force.x * forward + traction.force.y * right;
    wheel.contact = wheel.ring.position + lever;
    wheel.sideForce = traction.force.y;
    wheel.slip = (rolling - travel.x) / std::max({std::abs(rolling), std::abs(travel.x), kCrawl});
    wheel.slipAngle = travel.y / std::max(std::abs(travel.x), kCrawl);
    wheel.slidingSpeed = std::abs(traction.sliding.x) + std::abs(traction.sliding.y);
    const Vec3 force = wheel.traction + wheel.load * normal;
    return {force, cross(lever, force) + trail * traction.force.y * spoke};
}

} // namespace

Frame Mounting::axesOf(const Wheel& wheel) const {
    const Frame& body = chassis.pose;
    const auto [cosine, sine] = wheel.heading;
    return {wheel.hub.position, cosine * body.tangent - sine * body.binormal, body.normal,
            cosine * body.binormal + sine * body.tangent};
}

Wheel settledWheel(const Mounting& mounting, const Surroundings& around, const Location& near, Vec2 heading) {
    const auto& [setup, corner, chassis] = mounting;
    const Vec3 up = chassis.pose.normal;
    const double gravity = around.environment.gravity * std::max(0.0, up.y);
    const double load = corner.staticLoad * gravity / kStandardGravity;
    const double sag = (load - setup.ringMass * gravity) / setup.radialWall.stiffness;
    Wheel wheel{.ring = {chassis.pose.point(corner.mount) + sag * up, chassis.velocity},
                .heading = heading,
                .foothold = {around.surfaces, near},
                .load = load};
    const Vec3 atRest = wheel.ring.position;
    double travel = 0;
    for (int i = 0; i < 3; ++i) { // along its stroke, until the tread carries the load or the wheel hangs
        wheel.ground = groundUnder(around, wheel.foothold, wheel.ring.position, 1);
        if (!around.surfaces.span(wheel.foothold.location()).solid()) {
            findGround(wheel, setup, around);
        }
        travel = std::clamp(travel + depthInGround(wheel, mounting) - load / setup.tread.stiffness,
                            -setup.spec.suspension.travel, 1.0);
        wheel.ring.position = atRest + travel * chassis.pose.direction(corner.stroke);
    }
    findGround(wheel, setup, around);
    wheel.depth = std::min(depthInGround(wheel, mounting), load / setup.tread.stiffness);
    wheel.sink = depthInGround(wheel, mounting) - wheel.depth;
    wheel.hub = {wheel.ring.position - sag * up, chassis.velocity};
    wheel.contact = wheel.ring.position - setup.spec.tires.radius * up;
    wheel.rimSpin = wheel.ringSpin =
        dot(chassis.velocity, mounting.axesOf(wheel).tangent) / setup.spec.tires.radius;
    return wheel;
}

[[gnu::flatten]] void accelerate(Wheel& wheel, const Mounting& mounting, double antiRoll,
                                 StepContext& context, Wrench& onChassis) {
    const Setup& setup = mounting.setup;
    Ledger& ledger = context.ledger();
    const Frame axes = mounting.axesOf(wheel);
    const Vec3 carrierSpin =
        mounting.chassis.pose.direction(mounting.chassis.spin) + wheel.steerRate * axes.normal;
    const Vec3 ringSpin = dot(carrierSpin, axes.tangent) * axes.tangent + wheel.ringYawRate * axes.normal -
                          wheel.ringSpin * axes.binormal;

    const Vec3 onHub = suspend(wheel, mounting, antiRoll, ledger);
    const Wrench road = touchRoad(wheel, mounting, axes.binormal, ringSpin, ledger);
    if (wheel.ground.contactPoint) {
        context.contacts.loads.push_back({*wheel.ground.contactPoint, -road.force});
    }

    // The sidewall. In camber the ring is fixed to the rim, so that part of the road's torque goes to the
    // chassis.
    const Vec3 apart = wheel.ring.position - wheel.hub.position;
    const Vec3 shift = axes.localOf(apart);
    const Vec3 rate = axes.localOf(wheel.ring.velocity - wheel.hub.velocity - cross(carrierSpin, apart));
    const Vec3 wall =
        axes.direction({setup.radialWall.force(shift.x, rate.x), setup.radialWall.force(shift.y, rate.y),
                        setup.lateralWall.force(shift.z, rate.z)});
    const double windRate = wheel.rimSpin - wheel.ringSpin;
    const double twistRate = dot(carrierSpin, axes.normal) - wheel.ringYawRate;
    const double winding = setup.windUpWall.force(wheel.windUp, windRate);
    const double twisting = setup.yawWall.force(wheel.yawTwist, twistRate);
    const Vec3 onCarrier =
        cross(apart, wall) - twisting * axes.normal + dot(road.torque, axes.tangent) * axes.tangent;
    ledger.book(Loss::Damping, kStep * (setup.radialWall.power(rate.x) + setup.radialWall.power(rate.y) +
                                        setup.lateralWall.power(rate.z) + setup.windUpWall.power(windRate) +
                                        setup.yawWall.power(twistRate)));
    ledger.input -= kStep * dot(onCarrier, axes.normal) * wheel.steerRate; // the driver's arms

    onChassis.force = onChassis.force - onHub;
    onChassis.torque =
        onChassis.torque - cross(wheel.hub.position - mounting.chassis.pose.position, onHub) + onCarrier;
    const Vec3 gravity = -context.around.environment.gravity * kUp;
    wheel.hub.velocity = wheel.hub.velocity + kStep * ((1 / setup.hubMass) * (onHub + wall) + gravity);
    wheel.ring.velocity =
        wheel.ring.velocity + kStep * ((1 / setup.ringMass) * (road.force - wall) + gravity);
    wheel.rimSpin -= kStep * winding / setup.rimInertia;
    wheel.ringYawRate += kStep * (twisting + dot(road.torque, axes.normal)) / (setup.ringInertia / 2);

    // Rolling resistance can stop the ring, but never reverses it.
    const double free =
        wheel.ringSpin + kStep * (winding - dot(road.torque, axes.binormal)) / setup.ringInertia;
    const double most =
        kStep * rollingOf(wheel, setup) * wheel.load * setup.spec.tires.radius / setup.ringInertia;
    const double slowed = std::clamp(free, -most, most);
    ledger.book(Loss::Rolling, setup.ringInertia * slowed * (wheel.ringSpin + free - slowed) / 2);
    wheel.ringSpin = free - slowed;
}

[[gnu::flatten]] void drift(Wheel& wheel, const Mounting& mounting, const std::optional<Location>& neighbour,
                            StepContext& context) {
    const Setup& setup = mounting.setup;
    wheel.hub.position = wheel.hub.position + kStep * wheel.hub.velocity;
    wheel.ring.position = wheel.ring.position + kStep * wheel.ring.velocity;
    wheel.windUp += kStep * (wheel.rimSpin - wheel.ringSpin);
    wheel.yawTwist += kStep * (mounting.chassis.spin.y + wheel.steerRate - wheel.ringYawRate);
    wheel.rimAngle += kStep * wheel.rimSpin;

    const double expected = std::max(
        0.0, wheel.depth - kStep * dot(wheel.ring.velocity - wheel.ground.velocity, wheel.ground.normal));
    findGround(wheel, setup, context.around, neighbour);
    // Climbing out is paid for by the rolling resistance.
    const double climb = std::min(wheel.sink, kStep * rollingOf(wheel, setup) * setup.spec.tires.radius *
                                                  std::abs(wheel.ringSpin));
    context.ledger().bookNet(Loss::Rolling, -wheel.load * climb);
    const double depth = depthInGround(wheel, mounting);
    wheel.sink = std::clamp(depth, 0.0, wheel.sink - climb);
    if (depth - wheel.sink > expected + kLeastStep) {
        wheel.sink = depth - expected;
    }
    wheel.depth = depth - wheel.sink;
    if (const double left = std::max(0.0, wheel.depth);
        left < expected - kLeastStep) { // off an edge, the tread springs back
        context.ledger().book(Loss::Impact, setup.tread.energy(expected) - setup.tread.energy(left));
    }
}

Energy energyOf(const Wheel& wheel, const Mounting& mounting, double gravity) {
    const auto& [setup, corner, chassis] = mounting;
    const Vec3 offset = mounting.offsetOf(wheel);
    const Vec3 shift = mounting.axesOf(wheel).localOf(wheel.ring.position - wheel.hub.position);
    const double travel = dot(offset, corner.stroke);
    const Vec2 deflection = wheel.patch.deflection;
    const double preloaded = corner.preload * (offset.y + corner.preload / corner.spring.stiffness / 2);
    const double elastic =
        preloaded + corner.spring.energy(travel) + setup.stop.energy(pastStop(travel, setup)) +
        setup.foreAftBush.energy(dot(offset, corner.across())) + setup.lateralBush.energy(offset.z) +
        setup.radialWall.energy(std::hypot(shift.x, shift.y)) + setup.lateralWall.energy(shift.z) +
        setup.windUpWall.energy(wheel.windUp) + setup.yawWall.energy(wheel.yawTwist) +
        setup.tread.energy(std::max(0.0, wheel.depth)) +
        (setup.contact.stiffness.x * deflection.x * deflection.x +
         setup.contact.stiffness.y * deflection.y * deflection.y) /
            2;
    const double travelling = setup.hubMass * dot(wheel.hub.velocity, wheel.hub.velocity) +
                              setup.ringMass * dot(wheel.ring.velocity, wheel.ring.velocity);
    const double turning =
        setup.rimInertia * wheel.rimSpin * wheel.rimSpin +
        setup.ringInertia * (wheel.ringSpin * wheel.ringSpin + wheel.ringYawRate * wheel.ringYawRate / 2);
    return {(travelling + turning) / 2,
            elastic +
                gravity * (setup.hubMass * wheel.hub.position.y + setup.ringMass * wheel.ring.position.y),
            elastic, turning / 2};
}

double tireShiftOf(const Wheel& wheel, const Mounting& mounting) {
    return dot(wheel.ring.position - wheel.hub.position, mounting.axesOf(wheel).tangent) +
           mounting.setup.spec.tires.radius * wheel.windUp - wheel.patch.deflection.x;
}

} // namespace trackyard::car
