// A ball in the air: gravity, its spring and its damping, by the same Runge-Kutta step as on the track.

#include "kinds/ball/forces.h"
#include "kinds/ball/motion.h"

namespace trackyard::ball {
namespace {

struct FlightRates {
    Vec3 acceleration;
    double loss = 0; ///< W
};

struct Hop {
    Vec3 position;
    Vec3 velocity;
    double loss = 0; ///< J
};

FlightRates ratesAt(const Properties& own, double gravity, Vec3 position, Vec3 velocity) {
    Vec3 force = -own.damping * velocity;
    double loss = -dot(force, velocity);
    if (own.spring) {
        const Pull pull(*own.spring, position, velocity);
        force = force + pull.tension(*own.spring) * pull.towards;
        loss += own.spring->damping * pull.closing * pull.closing;
    }
    return {(1 / own.mass) * force - gravity * kUp, loss};
}

Hop hopOf(const State& ball, double gravity, const FlightRates& first, double h) {
    const Vec3 p = ball.flightPosition;
    const Vec3 v = ball.flightVelocity;
    const Vec3 v2 = v + h / 2 * first.acceleration;
    const FlightRates second = ratesAt(ball.properties, gravity, p + h / 2 * v, v2);
    const Vec3 v3 = v + h / 2 * second.acceleration;
    const FlightRates third = ratesAt(ball.properties, gravity, p + h / 2 * v2, v3);
    const Vec3 v4 = v + h * third.acceleration;
    const FlightRates fourth = ratesAt(ball.properties, gravity, p + h * v3, v4);
    const auto sum = [h](auto a, auto b, auto c, auto d) { return h / 6 * (a + 2 * (b + c) + d); };
    return {p + sum(v, v2, v3, v4),
            v + sum(first.acceleration, second.acceleration, third.acceleration, fourth.acceleration),
            sum(first.loss, second.loss, third.loss, fourth.loss)};
}

} // namespace

double fly(State& ball, StepContext& context, double time, double most) {
    const auto& [surfaces, environment, decks, points] = context.around;
    const std::optional<Spring>& spring = ball.properties.spring;
    const FlightRates first =
        ratesAt(ball.properties, environment.gravity, ball.flightPosition, ball.flightVelocity);
    const double longest =
        spring
            ? std::min(kLongestChord, strideNearAnchor(*spring, norm(spring->anchor - ball.flightPosition)))
            : kLongestChord;
    double duration = timeToCover(longest, norm(ball.flightVelocity), norm(first.acceleration), most);
    Hop hop = hopOf(ball, environment.gravity, first, duration);

    const Chord chord{ball.flightPosition, hop.position};
    const auto touch = firstTouch(context.around, chord, surfaces.loopJustLeft(ball.departure, chord.from));
    const auto gate = surfaces.throughFinishGate(ball.location, chord, ball.nose());
    if (gate && (!touch || *gate < touch->fraction)) {
        crossFinish(ball, context, time + *gate * duration);
    }
    if (touch) {
        duration *= touch->fraction;
        hop = hopOf(ball, environment.gravity, first, duration);
    }
    ball.flightVelocity = hop.velocity;
    ball.flightTime += duration;
    const Station before = ball.location.station;
    ball.location = surfaces.towards(ball.location, hop.position);
    ball.flightPosition =
        hop.position + surfaces.carriedAside(ball.departure.location, before, ball.location.station);
    context.ledger().book(Loss::Damping, hop.loss);
    if (touch && touch->obstacle) {
        rebound(ball, context, time + duration, *touch->obstacle);
        return most; // so that one which is wedged still gets through its step
    }
    if (touch) {
        touchDown(ball, context, time + duration, *touch);
    }
    return duration;
}

} // namespace trackyard::ball
