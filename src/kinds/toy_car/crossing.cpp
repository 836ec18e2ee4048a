// A toy car on a bridge, which carries it through each step.

#include "core/tick.h"
#include "kinds/toy_car/force_laws.h"
#include "kinds/toy_car/motion.h"
#include "kinds/toy_car/toy_car.h"

namespace trackyard::toy_car {
namespace {

constexpr double kStillSpeed = 5e-3; ///< m/s; a deck that rings shakes a car that stands on it

/// How much higher (m) its centre of mass is on the track than the point that a deck carries.
double riseOnTrack(const State& car, const Surroundings& around) {
    return heightOf(car, around) - around.surfaces.centre(car.location).frame.position.y;
}

/// A deck carries the car at its middle. This moves its weight from there to its axles, and lets it sink as
/// they do.
void spreadLoad(State& car, StepContext& context) {
    const Surfaces& surfaces = context.around.surfaces;
    const Properties& own = car.properties;
    const auto press = [&](const Location& at, double share) {
        const Span& span = surfaces.span(at);
        if (span.kind == SpanKind::Deck && context.around.decks[span.deck].intact[span.plank]) {
            const ContactPoint point{span.deck, span.plank,
                                     (at.station.s - span.begin) / (span.end - span.begin)};
            context.contacts.loads.push_back(
                {point, -share * own.mass * context.around.environment.gravity * kUp});
            car.heightShift += kStep * share *
                               context.around.decks[span.deck].plank(span.plank).velocityAt(point.fraction).y;
        }
    };
    press(car.location, -1);
    press(surfaces.ahead(car.location, own.wheelbase / 2), own.frontShare);
    press(surfaces.ahead(car.location, -own.wheelbase / 2), 1 - own.frontShare);
}

void rollOn(State& car, StepContext& context, const Carried& carried) {
    const Surfaces& surfaces = context.around.surfaces;
    const double now = context.time + kStep;
    const std::optional<Location> next = pastTheDeck(surfaces, car.location, carried);
    car.motion = Motion::Rolling;
    car.heightShift -= riseOnTrack(car, context.around);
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
    changeMassRatio(car, 1 + car.properties.wheelMass() / car.properties.mass);
    if (const auto ride =
            rideFrom(context.around, car.location, car.offset, car.velocity, car.properties.mass)) {
        car.heightShift += riseOnTrack(car, context.around);
        car.ride = *ride;
        car.motion = Motion::OnDeck;
    } else {
        leaveDeck(car, context, time, foundNoDeck(car.velocity));
    }
}

void embark(State& car, StepContext& context, double time) {
    const Properties& own = car.properties;
    ImplicitContact& contact = submit(car.ride, car.location, own.mass, {}, context, time);
    contact.drag = own.mass * dragFactor(own, context.around.environment) * norm(car.ride.velocity);
    contact.friction = resistanceOf(car, context.around.surfaces);
    if (own.hasAxles()) {
        spreadLoad(car, context);
    }
}

void readBack(State& car, const ImplicitContact& carried, StepContext& context) {
    const double now = context.time + kStep;
    const Carried result = takeUp(carried, car.ride, car.location, car.spin(), car.nose(), context);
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
        hitFloor(car, context, now);
    } else if (!carried.slid && norm(car.ride.velocity) < kStillSpeed &&
               car.result.outcome == Outcome::Running) {
        stall(car, context, now);
    }
}

} // namespace trackyard::toy_car
