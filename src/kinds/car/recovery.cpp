#include "kinds/car/recovery.h"

#include "kinds/car/pedals.h"

namespace trackyard::car {
namespace {

constexpr double kTurningSpeed = 2.5; ///< m/s
constexpr double kWedgedTime = 2;     ///< s
constexpr int kMostEscapes = 3;

/// How far (m) one end of the car is past the edge that it is heading for.
double pastEdge(const State& car, double end) {
    const double heading = end * dot(car.chassis.pose.tangent, car.foothold.centre().frame.binormal);
    return std::copysign(1.0, heading) * (car.foothold.offset() + heading) - car.foothold.halfWidth();
}

/// `astray` (rad) is the angle of its nose to the right of the road.
Manoeuvre nextManoeuvre(const State& car, double astray) {
    using enum Manoeuvre;
    const Recovery& now = car.driving.recovery;
    const double speed = norm(car.chassis.velocity);
    const double across = std::abs(dot(car.chassis.velocity, car.chassis.pose.binormal));
    const bool turnedRound = std::abs(astray) > radians(75);
    const bool wedged = car.incidents.stillFor > kWedgedTime && now.escapes < kMostEscapes;
    switch (now.manoeuvre) {
    case None:
        if (turnedRound || (across > 2 && across > 0.75 * speed)) {
            return Stopping;
        }
        return wedged && car.races() && car.driving.plan.wait == Wait::None ? Reversing : None;
    case Stopping:
        if (!turnedRound && across < 0.3 * std::max(speed, 1.0)) {
            return None;
        }
        return speed < 1 ? TurningRound : Stopping;
    case TurningRound:
        if (std::abs(astray) < radians(50)) {
            return None;
        }
        return now.since > 1.5 && (wedged || pastEdge(car, car.setup->hull.high.x) > 0.5) ? Reversing
                                                                                          : TurningRound;
    case Reversing: break;
    }
    return now.since > 3.5 || (now.since > 1.5 && pastEdge(car, car.setup->hull.low.x) > 0.5) ? TurningRound
                                                                                              : Reversing;
}

} // namespace

std::optional<Controls> recover(State& car) {
    using enum Manoeuvre;
    Recovery& recovery = car.driving.recovery;
    const Vec3 nose = car.foothold.centre().frame.localOf(car.chassis.pose.tangent);
    if (recovery.manoeuvre == None && nose.x > 0.9 &&
        car.forwardSpeed() > 0.8 * norm(car.chassis.velocity) + 1) {
        recovery.escapes = 0;
        return std::nullopt;
    }
    const double astray = std::atan2(nose.z, nose.x);
    recovery.since += secondsAt(kTicksPerReaction);
    if (const Manoeuvre next = nextManoeuvre(car, astray); next != recovery.manoeuvre) {
        if (recovery.manoeuvre <= Stopping) { // the short way, or else the way that has more road
            recovery.lock =
                std::copysign(1.0, std::abs(astray) < radians(150) ? astray : -car.foothold.offset());
        }
        recovery.escapes += next == Reversing && car.incidents.stillFor > kWedgedTime ? 1 : 0;
        recovery.manoeuvre = next;
        recovery.since = 0;
    }
    if (recovery.manoeuvre <= Stopping) {
        return recovery.manoeuvre == None ? std::nullopt : std::optional(Controls{.brake = 1});
    }
    const int way = recovery.manoeuvre == Reversing ? -1 : 1;
    const double speed = way * car.forwardSpeed();
    Controls controls = speed < -0.3 ? Controls{.brake = 0.7} : easyPedals(kTurningSpeed - speed);
    controls.throttle = std::min(controls.throttle, 0.6);
    controls.steer = way * recovery.lock;
    controls.gear = way;
    return controls;
}

} // namespace trackyard::car
