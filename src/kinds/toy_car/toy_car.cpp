#include "kinds/toy_car/toy_car.h"

#include "core/tick.h"
#include "kinds/toy_car/motion.h"

#include <cmath>

namespace trackyard::toy_car {
namespace {

/// Far more than the fastest car needs for the tightest track that a scene may hold.
constexpr int kMostSubSteps = 1'000'000;
/// In a shorter time (s), the table's rounding would count for more than an axle's motion.
constexpr double kShortestTip = 1e-6;

Frame tumbled(const Flight& flight) {
    const double angle = flight.pitchRate * flight.elapsed;
    const Frame& from = flight.takeoffPose;
    return {flight.position, from.direction({std::cos(angle), std::sin(angle), 0}),
            from.direction({-std::sin(angle), std::cos(angle), 0}), from.binormal};
}

/// The pose of the point between its axles, or of the point that it is.
Frame poseInFlight(const State& car) {
    const Properties& own = car.properties;
    if (!own.hasAxles()) {
        return tumbled(car.flight);
    }
    Frame pose = car.flight.attitude;
    pose.position =
        car.flight.position - pose.direction({(own.frontShare - 0.5) * own.wheelbase, own.comHeight, 0});
    return pose;
}

} // namespace

State start(const Spec& spec, const StartingPoint& point) {
    const Surfaces& surfaces = point.around.surfaces;
    State car{.properties = spec.properties,
              .location = point.location,
              .offset = point.offset,
              .massRatio = 1 + spec.properties.wheelMass() / spec.properties.mass,
              .ledByNose = surfaces.noseAtStart(point.location, spec.properties.overallLength() / 2) > 0};
    if (const auto ride =
            rideFrom(point.around, point.location, point.offset, point.velocity, spec.properties.mass)) {
        car.ride = *ride;
        car.motion = Motion::OnDeck;
    } else {
        stand(car, surfaces, point.location);
    }
    car.velocity = point.velocity;
    return car;
}

void retune(State& car, const Spec& spec) {
    const auto flat = [](const Properties& own) { return own.wheelMass() / own.mass; };
    car.massRatio += flat(spec.properties) - flat(car.properties);
    car.properties = spec.properties;
    car.segment = {};
    car.stance.progress = kInfinity;
}

void changeMassRatio(State& car, double ratio) {
    car.velocity *= std::sqrt(std::exchange(car.massRatio, ratio) / ratio);
}

void stand(State& car, const Surfaces& surfaces, const Location& at) {
    if (car.properties.hasAxles()) {
        car.stance = stanceAt(car.properties, surfaces, at);
        changeMassRatio(car, car.stance.massRatio);
    }
}

StepHealth stepInParts(State& car, StepContext& context) {
    double left = kStep;
    for (int i = 0;
         i < kMostSubSteps && std::isfinite(car.velocity + dot(car.flight.velocity, car.flight.velocity));
         ++i) {
        const double time = context.time + (kStep - left);
        if (car.motion == Motion::Rolling &&
            context.around.surfaces.span(car.location).kind == SpanKind::Deck) {
            board(car, context, time);
        }
        if (left > 0 && car.motion == Motion::OnDeck) {
            embark(car, context, time);
        }
        const bool inTheAir = car.motion == Motion::Flying || car.motion == Motion::Tipping;
        if (left <= (car.motion == Motion::Tipping ? kShortestTip : 0) ||
            (car.motion != Motion::Rolling && !inTheAir)) {
            car.touched = false;
            return StepHealth::Sound;
        }
        const auto offTheTrack = car.properties.hasAxles() ? tumble : fly;
        left -= (inTheAir ? offTheTrack : roll)(car, context, time, left);
    }
    return StepHealth::Diverged;
}

std::optional<Bumper> bumper(const State& car) {
    using enum Bumper::Footing;
    constexpr double kGirth = 0.013; // m, between a die-cast car's half height and its half width
    if (car.result.outcome == Outcome::Finished || car.motion == Motion::OnFloor) {
        return std::nullopt;
    }
    const Properties& own = car.properties;
    const Bumper::Footing onTrack =
        car.motion == Motion::Parked || car.motion == Motion::Wrecked ? Resting : Riding;
    return Bumper{car.isFree() ? Flying : onTrack,
                  car.location,
                  car.offset,
                  car.velocity,
                  car.isFree() ? own.mass : own.mass * car.massRatio,
                  own.overallLength() / 2,
                  kGirth,
                  kGirth,
                  own.restitution};
}

void knock(State& car, const Knock& given, StepContext& context) {
    if (car.isFree()) {
        car.flight.velocity = car.flight.velocity + given.inTheAir;
        return;
    }
    car.velocity += given.along;
    car.segment = {};
    car.touched = true;
    car.lastBlow = std::abs(given.along) > kStillInARow ? context.time : car.lastBlow;
    if (car.result.outcome == Outcome::Stopped && std::abs(car.velocity) > 5 * kStillInARow) {
        car.result = {};
    }
    if (car.motion == Motion::OnDeck) {
        knock(car.ride, given, context.around, car.location);
        return;
    }
    car.location = context.around.surfaces.nudged(car.location, given.shift, car.nose());
    car.motion = Motion::Rolling;
    if (given.settles) {
        stall(car, context, context.time + kStep);
    }
}

Kinematics kinematics(const State& car, const Surroundings& around) {
    if (car.motion == Motion::OnDeck) {
        return kinematics(car.ride, around, car.location);
    }
    if (car.isFree()) {
        const Vec3 velocity = car.motion == Motion::OnFloor ? Vec3{} : car.flight.velocity;
        return {poseInFlight(car), velocity, car.location,
                dot(velocity, around.surfaces.centre(car.location).frame.tangent),
                car.motion == Motion::Flying};
    }
    const Frame lane = around.surfaces.lane(car.location, car.offset);
    if (!car.properties.hasAxles()) {
        return {lane, car.velocity * lane.tangent, car.location, car.velocity};
    }
    const Stance stance = stanceAt(car.properties, around.surfaces, car.location);
    const double velocity = car.velocity * std::sqrt(car.massRatio / stance.massRatio);
    return {frameAlong(lane.point(stance.middle), lane.direction(stance.forward), lane.direction(stance.up)),
            velocity * lane.direction(stance.path), car.location, velocity};
}

double heightOf(const State& car, const Surroundings& around) {
    if (car.motion == Motion::OnDeck || car.isFree()) {
        return (car.isFree() ? car.flight.position : car.ride.position).y;
    }
    const Frame line = around.surfaces.centre(car.location).frame;
    if (!car.properties.hasAxles()) {
        return line.position.y;
    }
    const Stance stance = stanceAt(car.properties, around.surfaces, car.location);
    return line.point(stance.middle + stance.centre).y;
}

double kineticOf(const State& car) {
    const Properties& own = car.properties;
    const Flight& flight = car.flight;
    switch (car.motion) {
    case Motion::OnFloor: return 0;
    case Motion::OnDeck:
        return own.mass / 2 * dot(car.ride.velocity, car.ride.velocity) + car.spin().energy();
    case Motion::Flying:
    case Motion::Tipping:
        return own.mass / 2 *
                   (dot(flight.velocity, flight.velocity) +
                    (own.hasAxles() ? own.gyration() * flight.pitchRate * flight.pitchRate : 0)) +
               car.spin().energy();
    default: return own.mass * car.massRatio / 2 * car.velocity * car.velocity;
    }
}

Energy energy(const State& car, const Surroundings& around) {
    const Properties& own = car.properties;
    const double kinetic = kineticOf(car);
    const Vec3 velocity = own.hasAxles() ? kinematics(car, around).velocity : Vec3{};
    return {.kinetic = kinetic,
            .potential = own.mass * around.environment.gravity * (heightOf(car, around) + car.heightShift),
            .spin = own.hasAxles() ? std::max(0.0, kinetic - own.mass / 2 * dot(velocity, velocity))
                                   : car.spin().energy()};
}

double normalAcceleration(const State& car, const Surroundings& around) {
    if (car.motion == Motion::OnDeck) {
        return car.ride.normalForce / car.properties.mass;
    }
    const ForceLaws laws{.gravity = around.environment.gravity};
    return car.isFree() ? 0
                        : std::max(0.0, laws.normalAcceleration(car.felt(around.surfaces.grade(car.location)),
                                                                car.velocity));
}

void addToHash(const State& car, Hasher& hasher) {
    const auto addLocation = [&](const Location& at) {
        hasher.add(at.track, at.station.span, at.station.s, at.lap);
    };
    const Properties& own = car.properties;
    const Flight& flight = car.flight;
    hasher.add(own.mass, own.rolling, own.axleLuck, own.dragCoefficient, own.frontalArea, own.wheelRadius);
    hasher.add(own.wheelInertia, own.wheelbase, own.frontShare, own.comHeight, own.restitution,
               own.overallLength());
    hasher.add(flight.position, flight.velocity, flight.takeoffPose, flight.pitchRate, flight.elapsed,
               flight.attitude, flight.contacts[0].has_value(), flight.contacts[1].has_value(), car.massRatio,
               car.touched, car.wrecked);
    hasher.add(car.ride.position, car.ride.velocity, car.ride.normalForce, car.ride.friction);
    hasher.add(car.motion, car.offset, car.velocity, car.segment.longestAdvance, car.segment.acceleration,
               car.heightShift, car.result.outcome, car.result.time, car.result.speed);
    addLocation(car.location);
    addLocation(flight.takeoff);
}

} // namespace trackyard::toy_car
