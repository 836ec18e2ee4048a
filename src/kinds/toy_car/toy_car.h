#pragma once

// The toy car: what the world asks of every kind of rider.

#include "core/channel_info.h"
#include "core/hash.h"
#include "kinds/toy_car/state.h"

#include <span>

namespace trackyard::toy_car {

inline constexpr double kCrashSpeed = 2.6; ///< m/s into the track
inline constexpr double kScale = 64;       ///< a real car's size over a toy's

State start(const Spec& spec, const StartingPoint& point);
/// Takes new parameters in mid-run.
void retune(State& car, const Spec& spec);
StepHealth step(State& car, StepContext& context);
/// Ends a step in which a deck has carried it.
void readBack(State& car, const ImplicitContact& carried, StepContext& context);
std::optional<Bumper> bumper(const State& car);
void knock(State& car, const Knock& given, StepContext& context);

Kinematics kinematics(const State& car, const Surroundings& around);
Energy energy(const State& car, const Surroundings& around);
/// The track's push over the car's mass, in m/s².
double normalAcceleration(const State& car, const Surroundings& around);
inline double mass(const State& car) {
    return car.properties.mass;
}
void addToHash(const State& car, Hasher& hasher);

/// The channels that it has beyond those of every rider.
std::span<const ChannelOf<State, Surroundings>> channels(const State& car);

} // namespace trackyard::toy_car
