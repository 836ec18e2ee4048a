// A toy car in the air: gravity and drag, by the same midpoint rule as on the track.

#include "bodies/toy_car/motion.h"

namespace trackyard::toy_car {
namespace {

/// Keeps the box that the landing grid searches small, in metres.
constexpr double kLongestChord = 0.05;

/// A loop's two ends coincide, so a car that takes off from one is also on the other, which would catch it
/// and send it round again. A real loop's ends lie side by side. The loop is ignored this close (m) to the
/// take-off.
constexpr double kLoopClearance = 0.02;

std::optional<Location> loopJustLeft(const Surfaces& surfaces, const State& car) {
    const Flight& flight = car.flight;
    if (norm(flight.position - flight.takeoffPose.position) > kLoopClearance) {
        return std::nullopt;
    }
    const Direction behind = car.velocity < 0 ? Direction::Forward : Direction::Backward;
    const Span& span = surfaces.span(flight.takeoff);
    const double entry = behind == Direction::Forward ? span.end : span.begin;
    const double exit = behind == Direction::Forward ? span.begin : span.end;
    std::optional<Location> last;
    if (flight.takeoff.station.s == exit) {
        last = flight.takeoff;
    } else if (flight.takeoff.station.s == entry) {
        last = surfaces.beyond(flight.takeoff, behind);
    }
    return last && surfaces.span(*last).kind == SpanKind::Loop ? last : std::nullopt;
}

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
        context.ledger.book(Loss::Drag, -car.properties.mass * dot(drag_, displacement(duration)));
        car.flight.position = car.flight.position + displacement(duration);
        car.flight.velocity = velocity_ + duration * acceleration_;
        car.flight.elapsed += duration;
        car.location = context.around.surfaces.towards(car.location, car.flight.position);
    }

private:
    Vec3 velocity_;
    Vec3 drag_;
    Vec3 acceleration_;
};

} // namespace

double fly(State& car, StepContext& context, double time, double left) {
    const auto& [surfaces, environment] = context.around;
    const double drag = dragFactor(car.properties, environment);
    double duration = subStep(left, norm(car.flight.velocity), limitedByDrag(kLongestChord, drag));
    const Arc arc(car.flight, environment.gravity, drag, duration);
    const Chord chord{car.flight.position, car.flight.position + arc.displacement(duration)};

    const auto touch = surfaces.firstTouch(chord, environment.floor, loopJustLeft(surfaces, car));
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
