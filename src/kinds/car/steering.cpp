// A driver steers by feedforward from the curvature κ₀ of its way, and by feedback on its distance e from
// that and the angle ψ of its course. With the speed v, wheelbase L and yaw rate r,
//     κ = κ₀ + (2 ω / v) (ψ + ω e / (2 v))
//     δ = atan(L κ) + α_front − α_rear − k (r − v κ)
// The first makes e″ + 2 ω e′ + ω² e = 0, so it closes on its way without overshoot. The feedback is on the
// course and not the heading, so a steady sideslip leaves no steady error. α_front is the slip angle at which
// the front tires give their share of m v² κ. α_rear is the one that the rear tires really have, so the
// driver steers into a slide. See Kapania and Gerdes, Vehicle System Dynamics 53 (2015), 1687–1704, for
// steering of this form.

#include "kinds/car/steering.h"

namespace trackyard::car {
namespace {

/// Where a driver wants the car, and going which way.
struct Aim {
    double offset = 0; ///< m to the right of the centre line
    Vec3 course;
    double closingRate = 0; ///< rad/s
    double allowance = 0;   ///< m further to the right that it steers for
};

Aim aimOf(const State& car) {
    const Foothold& hold = car.foothold;
    if (!car.races()) {
        return {car.laneOffset, hold.forward(), 1.3};
    }
    const RacingLine& line = *car.driving.racecraft.line;
    const Path path = car.driving.racecraft.path;
    const Vec3 course =
        mix(hold.forward(), line.at(hold.s(), [](const RacingLine::Node& node) { return node.course; }),
            path.share);
    // Near the limit the inner tires slide, which α_front leaves out, and the car would run this wide.
    constexpr double kRunningWide = 0.35; // m
    const double used = car.driving.plan.curvature * car.forwardSpeed() * car.forwardSpeed() /
                        (kStandardGravity * car.setup->spec.tires.grip);
    // At a crawl it turns in more sharply, to get round what has stopped.
    return {line.at(hold.s(), [path](const RacingLine::Node& node) { return node.offsetOf(path); }),
            course + path.side * line[line.indexAt(hold.s())].widening * hold.centre().frame.binormal,
            2 + std::clamp(6 - car.forwardSpeed(), 0.0, 3.0) / 2,
            -kRunningWide * std::clamp(used, -1.0, 1.0)};
}

} // namespace

double astrayOf(const State& car) {
    return car.foothold.offset() - aimOf(car).offset;
}

Handling handlingOf(const State& car, const Environment& environment) {
    const Setup& setup = *car.setup;
    const Chassis& chassis = car.chassis;
    Handling handling;
    for (std::size_t i = 0; i < kWheels; ++i) {
        (isFront(i) ? handling.front : handling.rear)
            .add(setup, setup.corners[i], car.wheels[i].load, car.wheels[i].ground.grip);
    }
    const double speed = std::max(4.0, norm(chassis.velocity));
    const Vec3 rearAxle = chassis.pose.point({setup.corners[2].mount.x, -setup.comHeight, 0});
    handling.rearSlip = dot(chassis.velocityAt(rearAxle), chassis.pose.binormal) / speed;

    const auto [offset, course, rate, allowance] = aimOf(car);
    const Frame& road = car.foothold.centre().frame;
    const double astray = car.foothold.offset() - offset;
    // At rest, it is the way that the car points. The body's roll is no part of it.
    const Vec3 going =
        chassis.velocityAt(chassis.pose.point({0, -setup.comHeight, 0})) + 0.5 * chassis.pose.tangent;
    const double drift = std::atan2(dot(going, cross(course, road.normal)), dot(going, course));
    const double wantedDrift = std::clamp(-rate * (astray - allowance) / (2 * speed), -0.6, 0.6);
    const double most = kPeakFriction.y * setup.spec.tires.grip * kStandardGravity / (speed * speed);
    handling.lost = std::abs(drift) > 0.7 || std::abs(astray) > 5;
    handling.curvature = car.driving.plan.curvature +
                         std::clamp(2 * rate * (drift - wantedDrift) / speed, -most / 2, most / 2);
    handling.acceleration =
        car.forwardSpeed() * car.forwardSpeed() * handling.curvature - environment.gravity * road.binormal.y;
    return handling;
}

double steeringFor(const State& car, const Handling& handling) {
    const Setup& setup = *car.setup;
    const Spec& spec = setup.spec;
    const double wheelbase = spec.body.wheelbase;
    const double speed = std::max(4.0, norm(car.chassis.velocity));
    const double lateral = handling.acceleration / kStandardGravity;
    const double excessYaw = car.chassis.spin.y - car.forwardSpeed() * handling.curvature;
    const double held =
        std::min(std::abs(2 * setup.corners[0].staticLoad * lateral), handling.front.capacity);
    const double force = std::copysign(held, lateral);
    const double yawDamping = (car.races() ? 1 : 0.6) * wheelbase / std::min(speed, 30.0); // s
    const double slip = handling.front.angleFor(force) + std::atan(wheelbase * handling.curvature) -
                        std::atan(wheelbase * car.chassis.spin.y / speed) +
                        lockedAxleUndersteer(setup) * lateral - yawDamping * excessYaw;
    // Past their peak, the front tires only lose grip. At a crawl the path follows the wheels, whatever the
    // tires do.
    const double most =
        1.1 * kPeakSlip * handling.front.capacity / (handling.front.stiffness + 1e-9) + 8 / (speed * speed);
    const double angle = std::atan(wheelbase * car.chassis.spin.y / speed) - handling.rearSlip +
                         std::clamp(slip, -most, most) +
                         radians(spec.steeringCompliance) * force / (2 * setup.corners[0].staticLoad);
    return std::clamp(angle / radians(spec.steeringLock), -1.0, 1.0);
}

} // namespace trackyard::car
