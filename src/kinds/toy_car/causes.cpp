#include "kinds/toy_car/causes.h"

#include "kinds/toy_car/toy_car.h"

#include <cmath>

namespace trackyard::toy_car {
namespace {

Figure speed(double value) {
    return {value, Unit::MetrePerSecond};
}

Figure angle(double inRadians) {
    return {degrees(inRadians), Unit::Degree};
}

Figure distance(double value) {
    return {value, Unit::Metre};
}

double levelLength(Vec3 v) {
    return std::hypot(v.x, v.z);
}

/// The angle above level at which a car that moves along the track at `velocity` is heading.
double climbOf(const Frame& frame, double velocity) {
    return std::asin(std::clamp(velocity < 0 ? -frame.tangent.y : frame.tangent.y, -1.0, 1.0));
}

Direction directionOf(double velocity) {
    return velocity < 0 ? Direction::Backward : Direction::Forward;
}

bool isAtEdge(const Surfaces& surfaces, const Location& at, double velocity) {
    const Span& span = surfaces.span(at);
    return at.station.s == (velocity < 0 ? span.begin : span.end) &&
           !surfaces.beyond(at, directionOf(velocity));
}

struct Jump {
    double reach = 0;             ///< m to the far side, seen from above
    std::optional<double> needed; ///< m/s, without air; there is none if the car is aimed below the far side
};

/// The jump that a car leaving the track here is making, if it is at a gap with track on its far side.
std::optional<Jump> jumpFrom(const Surroundings& around, const Location& at, double velocity) {
    const auto farSide = isAtEdge(around.surfaces, at, velocity)
                             ? around.surfaces.acrossGap(at, directionOf(velocity))
                             : std::nullopt;
    if (!farSide) {
        return std::nullopt;
    }
    const Frame edge = around.surfaces.centre(at).frame;
    const Vec3 across = around.surfaces.centre(*farSide).frame.position - edge.position;
    const double reach = levelLength(across);
    const double climb = climbOf(edge, velocity);
    // A parabola falls ½ g (reach / v cos θ)² below its first line, and may fall as far as that line is over
    // the far side.
    const double fall = reach * std::tan(climb) - across.y;
    return Jump{reach, fall > 0 ? std::optional(reach / std::cos(climb) *
                                                std::sqrt(around.environment.gravity / (2 * fall)))
                                : std::nullopt};
}

Cause offAnEdge(const State& car, const Surroundings& around) {
    const Figure had = speed(std::abs(car.velocity));
    const Figure climb = angle(climbOf(around.surfaces.centre(car.location).frame, car.velocity));
    const std::optional<Jump> jump = jumpFrom(around, car.location, car.velocity);
    if (!jump) {
        return {car.velocity < 0 ? "Ran backwards off the start of the track at %1."
                                 : "Ran off the end of the track at %1.",
                {had}};
    }
    if (!jump->needed) {
        return {"Left the edge at %1 and a climb of %2, which is aimed below the far side. No speed would "
                "reach it.",
                {had, climb}};
    }
    return {"Jumped at an angle of %1, with the far side %2 away. Without air it would need %3 to get "
            "there, and it had %4.",
            {climb, distance(jump->reach), speed(*jump->needed), had}};
}

} // namespace

// The push is g N_y + v² κ, so it runs out at v² = −g N_y / κ: a least speed in a loop, and a greatest on a
// crest.
Cause whyItTakesOff(const State& car, const Surroundings& around) {
    if (isAtEdge(around.surfaces, car.location, car.velocity)) {
        return offAnEdge(car, around);
    }
    const double gravity = around.environment.gravity;
    const CurvePoint here = around.surfaces.centre(car.location);
    const double upright = std::clamp(here.frame.normal.y, -1.0, 1.0);
    const double curvature = car.properties.hasAxles() ? car.stance.curvature : here.normalCurvature;
    const Figure had = speed(std::abs(car.velocity));
    if (curvature < 0 && upright >= 0) {
        return {"Lifted off where the track curves away under it. It could have stayed down at up to %1, but "
                "it was doing %2.",
                {speed(std::sqrt(gravity * upright / -curvature)), had}};
    }
    if (curvature <= 0 || std::abs(here.frame.binormal.y) > 1e-3) {
        return {"Fell away where the track overhangs by %1: at %2, its curve did not hold the car on.",
                {angle(std::asin(-upright)), had}};
    }
    const Figure fromTop = angle(std::acos(-upright));
    if (climbOf(here.frame, car.velocity) > 0) {
        return {"Left the track %1 before the top of the loop: it needed %2 at the top, and was already down "
                "to %3.",
                {fromTop, speed(std::sqrt(gravity / curvature)), had}};
    }
    return {"Left the track %1 past the top of the loop: it needed over %2 there, and had %3.",
            {fromTop, speed(std::sqrt(gravity * -upright / curvature)), had}};
}

Cause whyItHitsTheFloor(const State& car, const Surroundings& around) {
    const Flight& flight = car.flight;
    if (car.motion == Motion::OnDeck) {
        return wentDownWithTheDeck(car.ride);
    }
    const Figure flown = distance(levelLength(flight.position - flight.takeoffPose.position));
    const Figure had = speed(std::abs(car.velocity)); // the wheels have kept the speed of the take-off
    const std::optional<Jump> jump = jumpFrom(around, flight.takeoff, car.velocity);
    if (!jump || !jump->needed) {
        return {"Met no track in a flight of %1, and hit the floor at %2.",
                {flown, speed(norm(flight.velocity))}};
    }
    if (had.value < *jump->needed) {
        return {"Fell short of the far side: it needed %1 at the jump, and had %2.",
                {speed(*jump->needed), had}};
    }
    return {"Missed the track, and hit the floor %1 after the jump. It took off at %2. Without air, %3 would "
            "just have reached the far side.",
            {flown, had, speed(*jump->needed)}};
}

bool isUpright(const State& car, const Frame& face) {
    const Frame& attitude = car.flight.attitude;
    return !car.properties.hasAxles() ||
           (dot(attitude.normal, face.normal) > 0.3 && std::abs(dot(attitude.binormal, face.binormal)) > 0.7);
}

Cause howItLands(const State& car, const Frame& face, double into) {
    const double pitch = std::asin(std::clamp(dot(car.flight.attitude.tangent, face.normal), -1.0, 1.0));
    const std::array figures{Figure{car.flight.elapsed, Unit::Second}, speed(into), speed(kCrashSpeed),
                             angle(std::abs(pitch))};
    if (!car.properties.hasAxles()) {
        return {"Came down on the track at %2 after %1 in the air. A car survives up to %3.", figures};
    }
    return {pitch < 0
                ? "Came down nose first, tilted by %4, at %2 after %1 in the air. A car survives up to %3."
                : "Came down tail first, tilted by %4, at %2 after %1 in the air. A car survives up to %3.",
            figures};
}

Cause whyItCrashes(const State& car, double into) {
    return {into > kCrashSpeed
                ? "Hit the track at %2 after %1 in the air. Anything over %3 wrecks a car."
                : "Had turned too far in %1 in the air to come down on its wheels, and hit the track at %2.",
            {Figure{car.flight.elapsed, Unit::Second}, speed(into), speed(kCrashSpeed)}};
}

Cause whyItStops(const State& car, const Surroundings& around, double time) {
    const ForceLaws laws = lawsFor(car, around, car.location, 0);
    const Grade grade = car.felt(around.surfaces.grade(car.location));
    const Pulls pulls = laws.coasting(grade, 0);
    const double resistance = std::abs(pulls.rolling + pulls.wall);
    const Figure slope = angle(std::asin(std::min(1.0, std::abs(grade.up.x))));
    if (car.touched) {
        return {"Came to rest against another rider, on a slope of %1.", {slope}};
    }
    if (constexpr double kAtOnce = 0.05; time - car.lastBlow < kAtOnce) { // s
        return {"Gave up its speed in a collision, on a slope of %1.", {slope}};
    }
    if (laws.boosted || std::abs(pulls.gravity) > resistance) {
        return {"Came to rest at a booster, on a slope of %1: the booster's wheels hold it there.", {slope}};
    }
    const auto force = [&](double pull) {
        return Figure{car.properties.mass * car.massRatio * pull, Unit::Newton};
    };
    return {time == 0
                ? "Stands where it was put, on a slope of %1: it takes %2 to roll, and gravity gives %3."
                : "Ran out of speed on a slope of %1: it takes %2 to roll, and gravity gives %3.",
            {slope, force(resistance), force(std::abs(pulls.gravity))}};
}

Cause howItFinishes(const State& car, const Surroundings& around) {
    return {car.motion == Motion::Flying ? "Flew through the finish gate at %1."
                                         : "Reached the finish at %1.",
            {speed(norm(kinematics(car, around).velocity))}};
}

} // namespace trackyard::toy_car
