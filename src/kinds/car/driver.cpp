#include "kinds/car/driver.h"

#include "kinds/car/pedals.h"
#include "kinds/car/recovery.h"

namespace trackyard::car {
namespace {

constexpr double kRecoverySpeed = 6; ///< m/s, while it finds its way back

/// The forward gear for the road that it is on.
int gearOnRoad(const State& car, const Environment& environment, int present, double eagerness) {
    const Setup& setup = *car.setup;
    const double speed = car.forwardSpeed();
    const double climb = cross(car.ground.normal, car.chassis.pose.binormal).y;
    const double resistance =
        setup.mass * environment.gravity * (climb + setup.spec.tires.rolling) +
        0.5 * environment.airDensity * setup.spec.dragCoefficient * setup.spec.frontalArea * speed * speed;
    return gearFor(setup, present, {speed, resistance}, eagerness);
}

/// Whether a racer will brake before a higher gear could make up for the time that changing up takes.
bool holdsGear(const State& car) {
    constexpr double kPayback = 8; // shift times
    const Spec& spec = car.setup->spec;
    const Plan& plan = car.driving.plan;
    return car.races() && car.driving.shifter.gear > 0 &&
           rpmOf(car.engineSpeed) < 0.98 * spec.engine.limiter && plan.acceleration < 0 &&
           plan.speed + plan.acceleration * kPayback * spec.gearbox.shiftTime < car.forwardSpeed();
}

/// What the automatic driver or the racer does about its plan.
Controls react(State& car, const Environment& environment) {
    Plan& plan = car.driving.plan;
    const bool parks = plan.wait == Wait::Parked;
    if (const std::optional<Controls> controls = parks ? std::nullopt : recover(car)) {
        return *controls;
    }
    const Handling handling = handlingOf(car, environment);
    if (handling.lost) {
        plan.keepUnder(kRecoverySpeed, Wait::None);
    }
    if (plan.speed < 0.3 && norm(car.chassis.velocity) < 0.5) {
        return {.brake = 1, .handbrake = 1, .steer = car.controls.steer, .gear = parks ? 0 : 1};
    }
    Controls controls = car.races() && !parks && !handling.lost
                            ? racingPedals(car, handling, environment)
                            : easyPedals(parks ? -100 : plan.speed - car.forwardSpeed());
    controls.brake = plan.speed < 0.3 ? std::max(controls.brake, 0.2) : controls.brake;
    controls.steer = steeringFor(car, handling);
    controls.gear = parks ? 0 : gearOnRoad(car, environment, car.driving.shifter.gear, 1);
    controls.gear = holdsGear(car) ? std::min(controls.gear, car.driving.shifter.gear) : controls.gear;
    return controls;
}

Controls automatic(State& car, const Environment& environment, Tick tick) {
    Controls& asked = car.driving.asked;
    if (tick % kTicksPerReaction == 0) {
        asked = react(car, environment);
    }
    const bool stands = asked.handbrake > 0 || car.driving.recovery.manoeuvre == Manoeuvre::Stopping;
    return stands ? asked : feathered(car, asked);
}

Controls scripted(State& car, const Environment& environment, double time) {
    Driving& driving = car.driving;
    const Spec& spec = car.setup->spec;
    for (; driving.cuesDone < spec.controls.size() && spec.controls[driving.cuesDone].time < time + kStep / 2;
         ++driving.cuesDone) {
        spec.controls[driving.cuesDone].applyTo(driving.asked);
    }
    Controls controls = driving.asked;
    if (spec.gearbox.shifting == Shifting::Automatic && controls.gear > 0) {
        controls.gear = gearOnRoad(car, environment, driving.shifter.gear, controls.throttle);
    }
    return controls;
}

/// A key is on or off, so each control moves towards it at a human rate. Steering is gentler at speed.
Controls fromKeys(State& car, const Environment& environment) {
    const Spec& spec = car.setup->spec;
    const Keys& keys = car.driving.keys;
    Controls& controls = car.driving.asked;
    const auto approach = [](double& value, double goal, double rate) {
        value += std::clamp(goal - value, -kStep * rate, kStep * rate);
    };
    const double speed = car.forwardSpeed();
    const bool choosing = std::abs(speed) < 0.3 && keys.forward != keys.back;
    const bool reversing = choosing ? keys.back : controls.gear < 0;
    const bool goes = reversing ? keys.back : keys.forward;
    const bool slows = reversing ? keys.forward : keys.back;
    approach(controls.throttle, goes ? 1 : 0, 4);
    approach(controls.brake, slows ? 0.75 : 0, 4);
    controls.handbrake = keys.handbrake ? 1 : 0;

    const double atGrip =
        spec.body.wheelbase * kStandardGravity * spec.tires.grip / std::max(1.0, speed * speed);
    const double slide =
        std::abs(dot(car.chassis.velocity, car.chassis.pose.binormal)) / std::max(4.0, speed);
    const double reach = std::min(1.0, (atGrip + 0.01 + slide) / radians(spec.steeringLock));
    const double side = static_cast<int>(keys.left) - static_cast<int>(keys.right);
    approach(controls.steer, reach * side,
             std::max(reach, std::abs(controls.steer)) * (side * controls.steer > 0 ? 2.5 : 6));

    const int forward = keys.gear > 0
                            ? std::min(keys.gear, spec.gearbox.gears())
                            : gearOnRoad(car, environment, controls.gear, std::max(0.6, controls.throttle));
    controls.gear = reversing ? -1 : forward;
    return controls;
}

} // namespace

Controls drive(State& car, const Surroundings& around, Tick tick) {
    const Spec& spec = car.setup->spec;
    Controls controls;
    if (car.drivesItself()) {
        controls = automatic(car, around.environment, tick);
    } else if (spec.driver == Driver::Keyboard) {
        controls = fromKeys(car, around.environment);
    } else if (controls = scripted(car, around.environment, secondsAt(tick));
               spec.gearbox.shifting == Shifting::Manual) {
        car.driving.shifter = {controls.gear};
        return controls;
    }
    return shift(car.driving.shifter, *car.setup, controls, {car.forwardSpeed(), rpmOf(car.engineSpeed)});
}

Controls startingControls(State& car, const Environment& environment) {
    const Controls controls = car.setup->spec.driver == Driver::Script
                                  ? scripted(car, environment, 0)
                                  : Controls{.gear = gearOnRoad(car, environment, 1, 1)};
    car.driving.shifter = {controls.gear};
    return controls;
}

} // namespace trackyard::car
