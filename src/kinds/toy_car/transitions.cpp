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

void conclude(State& car, const Result& result) {
    if (car.result.outcome == Outcome::Running) {
        car.result = result;
    }
}

void park(State& car, StepContext& context, Loss cause) {
    context.ledger().book(cause, kineticOf(car));
    car.velocity = 0;
    car.segment = {};
    car.motion = car.wrecked ? Motion::Wrecked : Motion::Parked;
}

/// From a pose on the track or on a deck.
void setFree(State& car, const Kinematics& now, double pitchRate) {
    const Properties& own = car.properties;
    const Vec3 centre =
        own.hasAxles() ? Vec3{(own.frontShare - 0.5) * own.wheelbase, own.comHeight, 0} : Vec3{};
    car.flight = {.position = now.pose.point(centre),
                  .velocity = now.velocity,
                  .takeoff = car.location,
                  .takeoffPose = now.pose,
                  .pitchRate = pitchRate,
                  .attitude = now.pose};
    car.motion = Motion::Flying;
}

void tip(State& car, StepContext& context, const Location& from) {
    const Surfaces& surfaces = context.around.surfaces;
    stand(car, surfaces, car.location);
    State there = car;
    there.location = from;
    changeOver(car, context, Loss::Impact, [&] {
        setFree(car, kinematics(car, context.around), car.velocity * car.stance.pitchRate);
        const double half = car.properties.wheelbase / 2;
        car.flight.contacts = {surfaces.ahead(car.location, half), surfaces.ahead(car.location, -half)};
        car.flight.takeoff = from;
        car.flight.takeoffPose.position = surfaces.lane(from, car.offset).position;
        car.flight.whyItTips = whyItTakesOff(there, context.around);
        car.motion = Motion::Tipping;
    });
}

/// The speed (m/s) at which its wheels turn, towards rising s on a face.
double wheelSpeedOn(const State& car, const Frame& face) {
    return dot(car.flight.takeoffPose.binormal, face.binormal) < 0 ? -car.velocity : car.velocity;
}

} // namespace

void report(const State& car, StepContext& context, Event event, const Cause& cause) {
    event.cause = cause;
    event.body = context.body;
    event.position = kinematics(car, context.around).pose.position;
    context.events.push_back(event);
}

void hitFloor(State& car, StepContext& context, double time) {
    const Cause cause = whyItHitsTheFloor(car, context.around);
    changeOver(car, context, Loss::Impact, [&] {
        if (car.motion == Motion::OnDeck) {
            setFree(car, kinematics(car, context.around), 0);
        } else if (car.properties.hasAxles()) { // one end is down, and it lies level from here on
            car.flight.position.y -= car.properties.wheelbase / 2 * std::abs(car.flight.attitude.tangent.y);
        }
        car.motion = Motion::OnFloor;
        car.velocity = 0;
    });
    const double speed = norm(car.flight.velocity);
    report(car, context,
           {.time = time,
            .type = EventType::Floor,
            .speed = speed,
            .impactSpeed = std::abs(car.flight.velocity.y)},
           cause);
    conclude(car, {Outcome::Floor, time, speed});
}

void takeOff(State& car, StepContext& context, double time, const std::optional<Location>& edge) {
    if (car.properties.hasAxles()) {
        tip(car, context, edge.value_or(car.location));
        return;
    }
    const Cause cause = whyItTakesOff(car, context.around);
    const Kinematics now = kinematics(car, context.around);
    // The car leaves turning as fast as its path does, g cos θ / v. In a loop that is the turn it already
    // had. At an edge it is, near enough, what it gains while only its rear wheels are carried.
    const double pathTurn =
        -context.around.environment.gravity * now.pose.normal.y / std::max(std::abs(car.velocity), 1e-3);
    changeOver(car, context, Loss::Impact, [&] {
        setFree(car, now,
                std::clamp(car.velocity < 0 ? -pathTurn : pathTurn, -kFastestTumble, kFastestTumble));
    });
    report(car, context, {.time = time, .type = EventType::Takeoff, .speed = std::abs(car.velocity)}, cause);
}

void leaveDeck(State& car, StepContext& context, double time, const Cause& cause) {
    const Kinematics now = kinematics(car, context.around);
    const double tumble = context.around.environment.gravity / std::max(std::abs(car.velocity), 1e-3);
    changeOver(car, context, Loss::Impact, [&] {
        setFree(car, now,
                car.properties.hasAxles() ? 0
                                          : -std::copysign(std::min(tumble, kFastestTumble), car.velocity));
    });
    report(car, context, {.time = time, .type = EventType::Takeoff, .speed = norm(now.velocity)}, cause);
}

void touchDown(State& car, StepContext& context, double time, const Touch& touch, Vec3 arm) {
    if (touch.isFloor()) {
        hitFloor(car, context, time);
        return;
    }
    const Surfaces& surfaces = context.around.surfaces;
    const Properties& own = car.properties;
    const Frame face = surfaces.lane(*touch.location, touch.offset);
    const Location at = surfaces.onLapOf(*touch.location, car.location);
    const bool onDeck = surfaces.span(at).kind == SpanKind::Deck; // which takes up the blow, as far as it can
    const Vec3 velocity = car.flight.velocity;
    const DeckRide ride{car.flight.position + arm, velocity};
    const Vec2 approach = onDeck ? overDeck(ride, context.around, at)
                                 : Vec2{dot(velocity, face.tangent), dot(velocity, face.normal)};
    const double into = std::max(0.0, -approach.y);
    const bool crashed = into > kCrashSpeed || !isUpright(car, face);
    const Cause cause = crashed ? whyItCrashes(car, into) : howItLands(car, face, into);
    const Spin spin{own.wheelMass(), wheelSpeedOn(car, face)};

    changeOver(car, context, Loss::Impact, [&] {
        car.location = at;
        car.offset = crashed && !onDeck ? touch.offset : surfaces.middleOfLane(at, touch.offset);
        car.wrecked = car.wrecked || crashed;
        car.massRatio = 1 + spin.mass / own.mass;
        if (onDeck) {
            car.ride = ride;
            car.motion = Motion::OnDeck;
            car.velocity = spin.mass > 0 ? spin.speed : approach.x;
        } else {
            car.motion = car.wrecked ? Motion::Wrecked : Motion::Rolling;
            car.velocity = car.wrecked ? 0 : spin.rollingSpeed(own.mass, approach.x);
            stand(car, surfaces, at);
        }
    });
    report(car, context,
           {.time = time,
            .type = crashed ? EventType::Crashed : EventType::Landed,
            .speed = std::abs(approach.x),
            .impactSpeed = into},
           cause);
    if (crashed) {
        conclude(car, {Outcome::Crashed, time, norm(velocity)});
    } else if (surfaces.finishBetween(car.flight.takeoff, car.location, car.nose())) {
        crossFinish(car, context, time); // it flew over the gate
    }
}

void rebound(State& car, StepContext& context, double time, Vec3 normal, Vec3 arm) {
    Flight& flight = car.flight;
    const double before = energy(car, context.around).total();
    const double lever = dot(cross(arm, normal), flight.attitude.binormal);
    const double into = std::max(0.0, -dot(flight.velocity, normal) - flight.pitchRate * lever);
    const double impulse =
        (1 + car.properties.restitution) * into / (1 + lever * lever / car.properties.gyration());
    flight.velocity =
        afterStandOff(flight.velocity + impulse * normal, normal, context.around.environment.gravity);
    flight.pitchRate += impulse * lever / car.properties.gyration();
    flight.position = flight.position + kStandOff * normal;
    context.ledger().bookNet(Loss::Impact, before - energy(car, context.around).total());
    if (isBump(into)) {
        report(car, context,
               {.time = time, .type = EventType::Bumped, .speed = norm(flight.velocity), .impactSpeed = into},
               hitAnObstacle(into, norm(flight.velocity)));
    }
}

void stall(State& car, StepContext& context, double time) {
    if (car.motion != Motion::OnDeck) { // there it stays a load, and may yet fall
        park(car, context,
             Loss::Slip); // only the edge of a booster, or another rider, stops one that still creeps
    }
    if (car.result.outcome != Outcome::Stopped && !car.wrecked) {
        report(car, context, {.time = time, .type = EventType::Stopped},
               whyItStops(car, context.around, time));
        conclude(car, {Outcome::Stopped, time, 0});
    }
}

void jam(State& car, StepContext& context, double time) {
    const double speed = std::abs(car.velocity);
    car.wrecked = true;
    park(car, context, Loss::Impact);
    report(car, context, {.time = time, .type = EventType::Crashed, .speed = speed},
           {"Jammed at %1 in a curve that is too tight for a wheelbase of %2, with its weight %3 up.",
            {Figure{speed, Unit::MetrePerSecond}, Figure{car.properties.wheelbase, Unit::Metre},
             Figure{car.properties.comHeight, Unit::Metre}}});
    conclude(car, {Outcome::Crashed, time, speed});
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
