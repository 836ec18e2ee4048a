// The instants at which a toy car changes from one kind of motion to another. Each reports its event, and
// books whatever kinetic energy it takes away.

#include "kinds/toy_car/causes.h"
#include "kinds/toy_car/motion.h"
#include "kinds/toy_car/toy_car.h"

#include <cmath>

namespace trackyard::toy_car {
namespace {

/// Caps the tumble of a car that creeps over an edge, in rad/s.
constexpr double kFastestTumble = 14;

void report(const State& car, StepContext& context, Event event, const Cause& cause) {
    event.cause = cause;
    event.body = context.body;
    event.position = kinematics(car, context.around).pose.position;
    context.events.push_back(event);
}

void conclude(State& car, const Result& result) {
    if (car.result.outcome == Outcome::Running) {
        car.result = result;
    }
}

double kineticAt(const State& car, double speed) {
    return 0.5 * car.properties.mass * speed * speed;
}

void park(State& car, StepContext& context, Loss cause) {
    context.ledger().book(cause, kineticAt(car, car.velocity));
    car.velocity = 0;
    car.motion = Motion::Parked;
}

/// It keeps its velocity: the deck takes up the blow, as far as it can.
void landOnDeck(State& car, StepContext& context, double time, const Touch& touch) {
    const Surfaces& surfaces = context.around.surfaces;
    car.location = surfaces.onLapOf(*touch.location, car.location);
    car.offset = surfaces.middleOfLane(car.location, touch.offset);
    car.ride = {car.flight.position, car.flight.velocity};
    car.motion = Motion::OnDeck;
    const Vec2 approach = overDeck(car.ride, context.around, car.location);
    const double into = std::max(0.0, -approach.y);
    car.velocity = approach.x;
    report(car, context,
           {.time = time,
            .type = into > kCrashSpeed ? EventType::Crashed : EventType::Landed,
            .speed = std::abs(approach.x),
            .impactSpeed = into},
           whyItLandsOrCrashes(car, into));
    if (into > kCrashSpeed) {
        conclude(car, {Outcome::Crashed, time, norm(car.ride.velocity)});
    } else if (surfaces.finishBetween(car.flight.takeoff, car.location)) {
        crossFinish(car, context, time);
    }
}

} // namespace

void hitFloor(State& car, StepContext& context, double time) {
    const Vec3 velocity = car.flight.velocity;
    const Cause cause = whyItHitsTheFloor(car, context.around);
    context.ledger().book(Loss::Impact, kineticAt(car, norm(velocity)));
    car.motion = Motion::OnFloor;
    car.velocity = 0;
    report(car, context,
           {.time = time,
            .type = EventType::Floor,
            .speed = norm(velocity),
            .impactSpeed = std::abs(velocity.y)},
           cause);
    conclude(car, {Outcome::Floor, time, norm(velocity)});
}

void takeOff(State& car, StepContext& context, double time) {
    const Cause cause = whyItTakesOff(car, context.around);
    const Frame lane = context.around.surfaces.lane(car.location, car.offset);
    // The car leaves turning as fast as its path does, g cos θ / v. In a loop that is the turn it already
    // had. At an edge it is, near enough, what it gains while only its rear wheels are carried.
    const double pathTurn =
        -context.around.environment.gravity * lane.normal.y / std::max(std::abs(car.velocity), 1e-3);
    car.flight = {.position = lane.position,
                  .velocity = car.velocity * lane.tangent,
                  .takeoff = car.location,
                  .takeoffPose = lane,
                  .pitchRate =
                      std::clamp(car.velocity < 0 ? -pathTurn : pathTurn, -kFastestTumble, kFastestTumble)};
    car.heightShift -= car.offset * lane.binormal.y;
    car.motion = Motion::Flying;
    report(car, context, {.time = time, .type = EventType::Takeoff, .speed = std::abs(car.velocity)}, cause);
}

void leaveDeck(State& car, StepContext& context, double time, const Cause& cause) {
    const Kinematics now = kinematics(car, context.around);
    const double tumble = context.around.environment.gravity / std::max(std::abs(car.velocity), 1e-3);
    car.flight = {.position = now.pose.position,
                  .velocity = now.velocity,
                  .takeoff = car.location,
                  .takeoffPose = now.pose,
                  .pitchRate = -std::copysign(std::min(tumble, kFastestTumble), car.velocity)};
    car.motion = Motion::Flying;
    report(car, context, {.time = time, .type = EventType::Takeoff, .speed = norm(now.velocity)}, cause);
}

void touchDown(State& car, StepContext& context, double time, const Touch& touch) {
    if (!touch.location) {
        hitFloor(car, context, time);
        return;
    }
    const Surfaces& surfaces = context.around.surfaces;
    if (surfaces.span(*touch.location).kind == SpanKind::Deck) {
        landOnDeck(car, context, time, touch);
        return;
    }
    const Frame face = surfaces.lane(*touch.location, touch.offset);
    const double speed = norm(car.flight.velocity);
    const double along = dot(car.flight.velocity, face.tangent);
    const double into = std::max(0.0, -dot(car.flight.velocity, face.normal));
    const bool crashed = into > kCrashSpeed;

    car.location = surfaces.onLapOf(*touch.location, car.location);
    car.motion = crashed ? Motion::Wrecked : Motion::Rolling;
    car.offset = crashed ? touch.offset : surfaces.middleOfLane(car.location, touch.offset);
    car.velocity = crashed ? 0 : along;
    car.heightShift += touch.offset * face.binormal.y;
    context.ledger().book(Loss::Impact, kineticAt(car, speed) - kineticAt(car, car.velocity));
    report(car, context,
           {.time = time,
            .type = crashed ? EventType::Crashed : EventType::Landed,
            .speed = std::abs(along),
            .impactSpeed = into},
           whyItLandsOrCrashes(car, into));

    if (crashed) {
        conclude(car, {Outcome::Crashed, time, speed});
    } else if (surfaces.finishBetween(car.flight.takeoff, car.location)) {
        crossFinish(car, context, time); // it flew over the gate
    }
}

void stall(State& car, StepContext& context, double time) {
    if (car.motion != Motion::OnDeck) { // there it stays a load, and may yet fall
        park(car, context, Loss::Slip); // only the edge of a booster stops a car that still creeps
    }
    report(car, context, {.time = time, .type = EventType::Stopped}, whyItStops(car, context.around));
    conclude(car, {Outcome::Stopped, time, 0});
}

void crossFinish(State& car, StepContext& context, double time) {
    if (car.result.outcome == Outcome::Running) {
        const double speed = norm(kinematics(car, context.around).velocity);
        report(car, context, {.time = time, .type = EventType::Finished, .speed = speed},
               howItFinishes(car, context.around));
        conclude(car, {Outcome::Finished, time, speed});
    }
    if (car.motion == Motion::Rolling && context.around.surfaces.endsAtFinish(car.location)) {
        park(car, context, Loss::Braking);
    }
}

} // namespace trackyard::toy_car
