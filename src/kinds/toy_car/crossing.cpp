// A toy car on a bridge, which carries it through each step.

#include "core/tick.h"
#include "kinds/toy_car/force_laws.h"
#include "kinds/toy_car/motion.h"
#include "kinds/toy_car/toy_car.h"

namespace trackyard::toy_car {
namespace {

constexpr double kWreckFriction = 1;
constexpr double kStillSpeed = 5e-3; ///< m/s; a deck that rings shakes a car that stands on it

void rollOn(State& car, StepContext& context, const Carried& carried) {
    const Surfaces& surfaces = context.around.surfaces;
    const double now = context.time + kStep;
    const std::optional<Location> next = pastTheDeck(surfaces, car.location, carried);
    car.motion = Motion::Rolling;
    if (carried.finishTime) {
        crossFinish(car, context, *carried.finishTime);
    }
    if (car.motion == Motion::Rolling && next) {
        car.location = *next;
    } else if (car.motion == Motion::Rolling) {
        takeOff(car, context, now);
    }
}

} // namespace

void board(State& car, StepContext& context, double time) {
    if (const auto ride =
            rideFrom(context.around, car.location, car.offset, car.velocity, car.properties.mass)) {
        car.ride = *ride;
        car.motion = Motion::OnDeck;
    } else {
        leaveDeck(car, context, time, foundNoDeck(car.velocity));
    }
}

void embark(const State& car, StepContext& context, double time) {
    const Properties& own = car.properties;
    ImplicitContact& contact = submit(car.ride, car.location, own.mass, {}, context, time);
    contact.drag = own.mass * dragFactor(own, context.around.environment) * norm(car.ride.velocity);
    contact.friction = car.result.outcome == Outcome::Crashed ? kWreckFriction : own.rolling * own.axleLuck;
}

void readBack(State& car, const ImplicitContact& carried, StepContext& context) {
    const double now = context.time + kStep;
    const Carried result = takeUp(carried, car.ride, car.location, context);
    context.ledger().book(Loss::Drag, carried.dragLoss);
    car.velocity = result.velocity;
    if (result.end == RideEnd::Arrived) {
        rollOn(car, context, result);
        return;
    }
    if (result.finishTime) {
        crossFinish(car, context, *result.finishTime);
    }
    if (result.end == RideEnd::Left) {
        leaveDeck(car, context, now, result.cause);
    } else if (result.end == RideEnd::Floor) {
        car.flight = {car.ride.position, car.ride.velocity, car.location,
                      kinematics(car, context.around).pose};
        hitFloor(car, context, now);
    } else if (!carried.slid && norm(car.ride.velocity) < kStillSpeed &&
               car.result.outcome == Outcome::Running) {
        stall(car, context, now);
    }
}

} // namespace trackyard::toy_car
