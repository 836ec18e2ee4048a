#include "kinds/ball/spec.h"

#include "core/input_error.h"
#include "core/tick.h"

#include <fmt/format.h>

namespace trackyard::ball {
namespace {

/// A Runge-Kutta step of h takes (ωh)⁶/72 of an oscillator's energy, and never adds any. Here that is 10⁻¹².
constexpr double kMostPhase = 0.02;
constexpr double kMostDecay = 0.1; ///< b h / m
constexpr double kMostSubSteps = 200;
constexpr Interval kDampingLimits{0, 1e6};

constexpr std::array<std::string_view, 3> kRollsWords{"no", "solid", "hollow"};

template <class Member>
Field springField(std::optional<Spring>& spring, Member Spring::* member,
                  Field (*bind)(Member&, const Parameter&), const Parameter& parameter) {
    Spring unused;
    Field field = bind(unused.*member, parameter);
    field.get = [=, &spring] { return spring ? bind((*spring).*member, parameter).get() : Value(); };
    field.put = [=, &spring](const Value& value) {
        spring = spring.value_or(Spring());
        bind((*spring).*member, parameter).put(value);
    };
    return field;
}

Field springSwitch(std::optional<Spring>& spring) {
    return switchField(
        [&spring] { return spring.has_value(); },
        [&spring](bool on) { spring = on ? std::optional(spring.value_or(Spring())) : std::nullopt; },
        {"spring", "Spring", "Ties the ball to an anchor. In a file, it is an object with the keys below."});
}

} // namespace

Fields fields(Spec& spec) {
    Properties& ball = spec.properties;
    return {
        numberField(
            ball.mass,
            {"mass", "Mass", "Its centre follows the track's line.", Unit::Kilogram, {0.001, 10'000}}),
        numberField(ball.damping,
                    {"damping", "Damping", "A force against the velocity, and in proportion to it.",
                     Unit::NewtonSecondPerMetre, kDampingLimits}),
        switchField(ball.captive, {"captive", "Captive",
                                   "A captive ball cannot leave its track. Any other flies off where the "
                                   "track would have to pull."}),
        choiceField(ball.rolls, kRollsWords,
                    {"rolls", "Rolls",
                     "With no, it slides. A solid or a hollow one rolls without slipping, and is slower for "
                     "its spin."}),
        numberField(ball.restitution, kRestitution),
        springSwitch(ball.spring),
        springField(ball.spring, &Spring::stiffness, numberField,
                    {"spring.stiffness",
                     "Stiffness",
                     "The spring's pull for each metre of stretch.",
                     Unit::NewtonPerMetre,
                     {0, 1e9}}),
        springField(ball.spring, &Spring::restLength, numberField,
                    {"spring.rest_length",
                     "Rest length",
                     "The length at which it neither pulls nor pushes.",
                     Unit::Metre,
                     {0, 10'000}}),
        springField(ball.spring, &Spring::damping, numberField,
                    {"spring.damping", "Spring damping", "A force against the rate at which it stretches.",
                     Unit::NewtonSecondPerMetre, kDampingLimits}),
        springField(
            ball.spring, &Spring::anchor, pointField,
            {"spring.anchor", "Anchor", "Where its other end is fixed.", Unit::Metre, kCoordinateLimits}),
        numberField(spec.radius, {"radius",
                                  "Radius",
                                  "It sets how near it comes to others. If not set, it suits the track.",
                                  Unit::Metre,
                                  {0.001, 100}}),
    };
}

double usualRadius(const Track& track) {
    const double ofLane = 0.35 * track.laneWidth();
    if (track.surface() != SurfaceKind::Wire) {
        return ofLane;
    }
    Box bounds;
    for (int i = 0; i <= 100; ++i) {
        bounds.add(track.pointAt(track.stationAt(track.length() * i / 100)).frame.position);
    }
    return std::max(ofLane, norm(bounds.high - bounds.low) / 42);
}

double longestSubStep(const Properties& ball) {
    const Spring spring = ball.spring.value_or(Spring{.stiffness = 0});
    const double shortest = kStep / kMostSubSteps;
    const double stiffest = ball.mass * std::pow(kMostPhase / shortest, 2);
    const double heaviest = ball.mass * kMostDecay / shortest;
    if (spring.stiffness > stiffest) {
        throw InputError(fmt::format("a spring stiffness of {:g} N/m is too stiff to step with a mass of "
                                     "{:g} kg; the most is {:g} N/m",
                                     spring.stiffness, ball.mass, stiffest),
                         "spring.stiffness");
    }
    const double damping = ball.damping + spring.damping;
    if (damping > heaviest) {
        throw InputError(fmt::format("a damping of {:g} N·s/m in all is too heavy to step with a mass of "
                                     "{:g} kg; the most is {:g} N·s/m",
                                     damping, ball.mass, heaviest),
                         ball.damping > spring.damping ? "damping" : "spring.damping");
    }
    const double rate =
        std::max(std::sqrt(spring.stiffness / ball.mass) / kMostPhase, damping / ball.mass / kMostDecay);
    return kStep / std::max(1.0, std::ceil(kStep * rate));
}

} // namespace trackyard::ball
