#pragma once

// The powered car: what the world asks of every kind of rider.

#include "core/channel_info.h"
#include "core/hash.h"
#include "kinds/car/state.h"

namespace trackyard::car {

/// Settled on its springs, with its wheels and its engine turning to match its speed. Throws an InputError if
/// its values do not go together, or if it is not on a road.
State start(const Spec& spec, const StartingPoint& point);
/// Takes new parameters in mid-run. They must be of the same build.
void retune(State& car, const Spec& spec);
StepHealth step(State& car, StepContext& context);

Kinematics kinematics(const State& car, const Surroundings& around);
Energy energy(const State& car, const Surroundings& around);
/// The load on its tires over its mass, in m/s².
double normalAcceleration(const State& car, const Surroundings& around);
inline double mass(const State& car) {
    return car.setup->mass;
}
void addToHash(const State& car, Hasher& hasher);

/// N, at its centre of mass.
Vec3 dragOn(const State& car, const Environment& environment);
/// The air's push towards the road, without that drag.
Wrench downforceOn(const State& car, const Environment& environment);

/// Stands it in its lane, at the nearest place where there is road and room, and lets it race on.
void putBack(State& car, const Surroundings& around, std::span<const Collider> others);

/// The channels that it has beyond those of every rider.
std::span<const ChannelOf<State, Surroundings>> channels(const State& car);

} // namespace trackyard::car
