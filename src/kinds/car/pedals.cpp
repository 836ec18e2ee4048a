#include "kinds/car/pedals.h"

#include "kinds/car/car.h"

namespace trackyard::car {
namespace {

/// How a driver works a pedal against the tires' slip.
struct Footwork {
    double target = 0;          ///< in the units of slipCurve
    double backing = kInfinity; ///< 1/s: the fastest that it takes back what it will allow itself afterwards
};

double eased(double pedal, double& cap, double slip, Footwork footwork) {
    const double excess = std::min(slip, 3 * footwork.target) / footwork.target - 1;
    cap = std::clamp(cap - kStep * std::min(3 * excess, footwork.backing), 0.05, std::min(1.0, pedal + 0.3));
    return std::clamp(cap - 0.35 * std::max(0.0, excess), 0.0, pedal);
}

/// The push (N) along the road that an axle has left beside this one (N) across it, but at least a share of
/// its capacity. A small share takes next to nothing off what it holds across.
double spareOf(const AxleGrip& axle, double across, double least) {
    return kPeakFriction.x / kPeakFriction.y *
           std::sqrt(
               std::max(axle.capacity * axle.capacity - across * across, std::pow(least * axle.capacity, 2)));
}

} // namespace

Controls easyPedals(double shortfall) {
    return {.throttle = std::clamp(0.25 + shortfall / 2, 0.0, 1.0),
            .brake = std::clamp(-shortfall / 2 - 0.25, 0.0, 1.0)};
}

Controls racingPedals(const State& car, const Handling& handling, const Environment& environment) {
    constexpr double kGain = 10; // 1/s
    const Setup& setup = *car.setup;
    const Spec& spec = setup.spec;
    const Plan& plan = car.driving.plan;
    const int gear = car.controls.clutch < 0.5 ? car.controls.gear : 0;
    const double lateral = 2 * handling.acceleration / kStandardGravity;
    const Vec2 across{lateral * setup.corners[0].staticLoad, lateral * setup.corners[2].staticLoad};

    // A car that runs wide must slow down, whatever its plan says.
    const double excess =
        std::abs(across.x + across.y) / std::max(1.0, handling.front.capacity + handling.rear.capacity) - 1;
    double wanted = plan.acceleration + kGain * (plan.speed - car.forwardSpeed());
    wanted = excess > 0 ? std::min(wanted, -6 * excess) : wanted;

    const double resistance =
        norm(dragOn(car, environment)) +
        setup.mass * environment.gravity * (car.foothold.forward().y + spec.tires.rolling);
    const double sliding =
        std::abs(handling.rearSlip) * handling.rear.stiffness / std::max(1.0, handling.rear.capacity);
    const double composure = std::clamp(3.2 - sliding, 0.05, 1.0); // it lets a tail that steps out settle
    // A car that is too fast for a turn gains more by slowing than it loses in side force.
    const double least = wanted < 0 ? 0.62 : 0.15;
    const Vec2 spare{spareOf(handling.front, across.x, least),
                     composure * spareOf(handling.rear, across.y, least)};
    const double frontShare = 2 * setup.corners[0].driveShare;
    const auto mostWith = [&](double share) {
        return std::min(spare.x / std::max(1e-3, share), spare.y / std::max(1e-3, 1 - share));
    };
    // Braking takes load off the rear tires, so it eases off when they have none to spare. But in a turn that
    // tightens it would then fall ever further behind its plan, so it eases off less the faster it is.
    const double urgency =
        std::clamp(0.2 + 8 * (car.forwardSpeed() / std::max(1.0, plan.speed) - 1), 0.2, 1.0);
    const double poise =
        std::clamp((1.1 - std::abs(across.y) / std::max(1.0, handling.rear.capacity)) / 0.12, urgency, 1.0);
    const double push =
        std::clamp(setup.mass * wanted + resistance, -poise * mostWith(spec.brakes.frontShare),
                   spec.feathers ? mostWith(frontShare) : kInfinity);

    const double needed = (push - resistance) * setup.inertialMass(gear) / setup.mass + resistance;
    const double rpm = rpmOf(car.engineSpeed);
    const double leverage = setup.leverage(std::max(1, car.controls.gear));
    const Interval engine{gear > 0 ? -valueAt(spec.engine.drag, rpm) * leverage : 0,
                          valueAt(spec.engine.torque, rpm) * leverage * spec.gearbox.efficiency + 1e-9};
    return {.throttle = std::clamp((needed - engine.least) / (engine.most - engine.least), 0.0, 1.0),
            .brake = std::clamp((engine.least - needed) / (setup.mass * setup.brakePower()), 0.0, 1.0)};
}

Controls feathered(State& car, Controls asked) {
    const Setup& setup = *car.setup;
    double driven = 0;
    double braked = 0;
    double across = 0;
    for (std::size_t i = 0; i < kWheels; ++i) {
        const Wheel& wheel = car.wheels[i];
        // The racer has allowed for the turn already, and so heeds only the slip along the road.
        const double slip =
            car.races()
                ? std::min(wheel.patch.slip, std::abs(wheel.slip) * (kSlipStiffness.x / kPeakFriction.x) /
                                                 (setup.spec.tires.grip * wheel.ground.grip + 1e-9))
                : wheel.patch.slip;
        driven = std::max(driven, setup.corners[i].driveShare > 0 && wheel.slip > 0 ? slip : 0);
        // The racer lets a front wheel lock if that has little load, and the lighter of the rear ones.
        const double leastLoad = isFront(i)
                                     ? 0.5 * setup.corners[i].staticLoad
                                     : std::max(0.3 * setup.corners[i].staticLoad, car.wheels[i ^ 1U].load);
        const bool lifted = car.races() && wheel.load < leastLoad;
        braked = std::max(braked, wheel.slip < 0 && !lifted ? slip : 0);
        across += wheel.sideForce;
    }
    const double turning = std::abs(across) / (setup.mass * kStandardGravity * setup.spec.tires.grip);
    // A racer cannot make up for braking that it has missed, so it is back on the pedal as soon as a wheel
    // turns.
    const Footwork footwork =
        car.races() ? Footwork{2.7, 1.2}
                    : Footwork{mix(2.2, 1.5, std::min(1.0, 2 * turning))}; // a turn leaves less to spare
    asked.throttle =
        eased(asked.throttle, car.driving.throttleCap, setup.spec.feathers ? driven : 0, footwork);
    asked.brake = eased(asked.brake, car.driving.brakeCap, braked, footwork);
    return asked;
}

} // namespace trackyard::car
