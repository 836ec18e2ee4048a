// A toy car in the air: gravity and drag, by the same midpoint rule as on the track.

#include "kinds/toy_car/motion.h"

namespace trackyard::toy_car {
namespace {

/// Motion at constant acceleration from the car's present place.
class Arc {
public:
    Arc(const Flight& flight, double gravity, double drag, double duration) : velocity_(flight.velocity) {
        const Vec3 weight = -gravity * kUp;
        const Vec3 halfWay = velocity_ + duration / 2 * (weight - drag * norm(velocity_) * velocity_);
        drag_ = -drag * norm(halfWay) * halfWay;
        acceleration_ = weight + drag_;
    }

    Vec3 displacement(double duration) const { return duration * (velocity_ + duration / 2 * acceleration_); }

    void follow(State& car, StepContext& context, double duration) const {
        context.ledger().book(Loss::Drag, -car.properties.mass * dot(drag_, displacement(duration)));
        car.flight.position = car.flight.position + displacement(duration);
        car.flight.velocity = velocity_ + duration * acceleration_;
        car.flight.elapsed += duration;
        const Surfaces& surfaces = context.around.surfaces;
        const Station before = car.location.station;
        car.location = surfaces.towards(car.location, car.flight.position);
        car.flight.position =
            car.flight.position + surfaces.carriedAside(car.flight.takeoff, before, car.location.station);
    }

private:
    Vec3 velocity_;
    Vec3 drag_;
    Vec3 acceleration_;
};

} // namespace

double fly(State& car, StepContext& context, double time, double left) {
    const auto& [surfaces, environment, decks, points] = context.around;
    const double drag = dragFactor(car.properties, environment);
    double duration = subStep(left, norm(car.flight.velocity), limitedByDrag(kLongestChord, drag));
    const Arc arc(car.flight, environment.gravity, drag, duration);
    const Chord chord{car.flight.position, car.flight.position + arc.displacement(duration)};

    const Departure departure{car.flight.takeoff, car.flight.takeoffPose.position,
                              car.velocity < 0 ? Direction::Backward : Direction::Forward};
    const auto touch = firstTouch(context.around, chord, surfaces.loopJustLeft(departure, chord.from));
    const auto gate = car.result.outcome == Outcome::Running ? surfaces.throughFinishGate(car.location, chord)
                                                             : std::nullopt;
    if (gate && (!touch || *gate < touch->fraction)) {
        State atGate = car; // the flight itself goes on unbroken
        atGate.flight.position = mix(chord.from, chord.to, *gate);
        crossFinish(atGate, context, time + *gate * duration);
        car.result = atGate.result;
    }
    duration *= touch ? touch->fraction : 1;
    arc.follow(car, context, duration);
    if (touch) {
        touchDown(car, context, time + duration, *touch);
    }
    return duration;
}

} // namespace trackyard::toy_car
