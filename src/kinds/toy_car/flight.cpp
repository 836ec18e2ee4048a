// A toy car in the air: gravity and drag, by the same midpoint rule as on the track.

#include "kinds/toy_car/motion.h"

namespace trackyard::toy_car {

Arc::Arc(const Flight& flight, double gravity, double drag, double duration) {
    const Vec3 weight = -gravity * kUp;
    const Vec3 halfWay =
        flight.velocity + duration / 2 * (weight - drag * norm(flight.velocity) * flight.velocity);
    drag_ = -drag * norm(halfWay) * halfWay;
    acceleration_ = weight + drag_;
}

void Arc::follow(State& car, StepContext& context, double duration) const {
    Flight& flight = car.flight;
    const Vec3 move = displacement(flight.velocity, duration);
    context.ledger().book(Loss::Drag, -car.properties.mass * dot(drag_, move));
    flight.position = flight.position + move;
    flight.velocity = flight.velocity + duration * acceleration_;
    flight.elapsed += duration;
    const Surfaces& surfaces = context.around.surfaces;
    const Station before = car.location.station;
    car.location = surfaces.towards(car.location, flight.position);
    flight.position = flight.position + surfaces.carriedAside(flight.takeoff, before, car.location.station);
}

std::optional<Touch> touchOn(const State& car, const Surroundings& around, const Chord& chord) {
    constexpr double kLip = 0.3; // of a wheel's radius
    const Departure departure{car.flight.takeoff, car.flight.takeoffPose.position,
                              car.velocity < 0 ? Direction::Backward : Direction::Forward};
    return firstTouch(around, chord, around.surfaces.loopJustLeft(departure, chord.from),
                      car.properties.hasAxles() ? kLip * car.properties.wheelRadius : 0);
}

void watchGate(State& car, StepContext& context, double time, double duration, const Chord& chord,
               double until) {
    const auto gate = car.result.outcome == Outcome::Running
                          ? context.around.surfaces.throughFinishGate(car.location, chord, car.nose())
                          : std::nullopt;
    if (gate && *gate < until) {
        State atGate = car; // the flight itself goes on unbroken
        atGate.flight.position = atGate.flight.position + *gate * (chord.to - chord.from);
        crossFinish(atGate, context, time + *gate * duration);
        car.result = atGate.result;
    }
}

double fly(State& car, StepContext& context, double time, double left) {
    const Environment& environment = context.around.environment;
    const double drag = dragFactor(car.properties, environment);
    double duration = subStep(left, norm(car.flight.velocity), limitedByDrag(kLongestChord, drag));
    const Arc arc(car.flight, environment.gravity, drag, duration);
    const Chord chord{car.flight.position,
                      car.flight.position + arc.displacement(car.flight.velocity, duration)};

    const std::optional<Touch> touch = touchOn(car, context.around, chord);
    watchGate(car, context, time, duration, chord, touch ? touch->fraction : kInfinity);
    duration *= touch ? touch->fraction : 1;
    arc.follow(car, context, duration);
    if (touch && touch->obstacle) {
        rebound(car, context, time + duration, *touch->obstacle, {});
        return left; // so that one which is wedged still gets through its step
    }
    if (touch) {
        touchDown(car, context, time + duration, *touch);
    }
    return duration;
}

} // namespace trackyard::toy_car
