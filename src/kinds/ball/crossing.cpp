// A ball on a bridge, which carries it through each step. Its spring's pull is taken half way, and held.

#include "core/input_error.h"
#include "core/tick.h"
#include "kinds/ball/ball.h"
#include "kinds/ball/forces.h"
#include "kinds/ball/motion.h"

#include <fmt/format.h>

#include <algorithm>

namespace trackyard::ball {
namespace {

/// The most of a swing (rad), or of a decay, that a pull may be held through.
constexpr double kMostHeldPhase = 0.25;

Pull pullHalfWay(const State& ball, double duration) {
    return {*ball.properties.spring, ball.ride.position + duration / 2 * ball.ride.velocity,
            ball.ride.velocity};
}

void rollOn(State& ball, StepContext& context, const Carried& carried) {
    const double now = context.time + kStep;
    const std::optional<Location> next = pastTheDeck(context.around.surfaces, ball.location, carried);
    ball.motion = Motion::Riding;
    if (carried.finishTime) {
        crossFinish(ball, context, *carried.finishTime);
    }
    if (ball.motion == Motion::Riding && next) {
        ball.location = *next;
    } else if (ball.motion == Motion::Riding) {
        meetEnd(ball, context, now);
    }
}

} // namespace

void checkForDecks(const Properties& ball, const Surroundings& around) {
    if (!ball.spring || std::ranges::none_of(around.decks, &Deck::planks)) {
        return;
    }
    const double rate = kMostHeldPhase / kStep;
    if (ball.spring->stiffness > ball.mass * rate * rate || ball.spring->damping > ball.mass * rate) {
        throw InputError(
            fmt::format("this spring is too stiff to step on a bridge: with a mass of {:g} kg, the most is "
                        "{:g} N/m and {:g} N·s/m",
                        ball.mass, ball.mass * rate * rate, ball.mass * rate),
            "spring");
    }
}

void board(State& ball, StepContext& context, double time) {
    if (const auto ride =
            rideFrom(context.around, ball.location, ball.offset, ball.velocity, ball.properties.mass)) {
        const double before = energy(ball, context.around).total();
        ball.ride = *ride;
        ball.motion = Motion::OnDeck;
        context.ledger().input +=
            energy(ball, context.around).total() - before; // a hand has set it down into the sag
    } else {
        takeOff(ball, context, time, foundNoDeck(ball.velocity));
    }
}

void embark(const State& ball, StepContext& context, double time) {
    const Properties& own = ball.properties;
    Vec3 force;
    if (own.spring) {
        const double duration = context.time + kStep - time;
        const Pull pull = pullHalfWay(ball, duration);
        force = pull.tension(*own.spring) * pull.towards;
        context.ledger().book(Loss::Damping, duration * own.spring->damping * pull.closing * pull.closing);
    }
    ImplicitContact& contact = submit(ball.ride, ball.location, own.mass, force, context, time);
    contact.drag = own.damping;
    contact.captive = own.captive;
}

void readBack(State& ball, const ImplicitContact& carried, StepContext& context) {
    const double now = context.time + kStep;
    const Carried result = takeUp(carried, ball.ride, ball.location, ball.spin(), ball.nose(), context);
    context.ledger().book(Loss::Damping, carried.dragLoss);
    ball.velocity = result.velocity;
    if (result.end == RideEnd::Arrived) {
        rollOn(ball, context, result);
        return;
    }
    if (result.finishTime) {
        crossFinish(ball, context, *result.finishTime);
    }
    if (result.end == RideEnd::Left) {
        takeOff(ball, context, now, result.cause);
    } else if (result.end == RideEnd::Floor) {
        ball.flightPosition = ball.ride.position;
        ball.flightVelocity = ball.ride.velocity;
        ball.departure = {ball.location, ball.ride.position};
        hitFloor(ball, context, now);
    }
}

} // namespace trackyard::ball
