#pragma once

// The ball of a spring coaster: what the world asks of every kind of rider, and what a hand can do to it.

#include "core/channel_info.h"
#include "core/hash.h"
#include "kinds/ball/state.h"

#include <span>

namespace trackyard::ball {

/// Throws an InputError if its spring is too stiff to step.
State start(const Spec& spec, const StartingPoint& point);
/// Takes new parameters in mid-run.
void retune(State& ball, const Spec& spec);
StepHealth step(State& ball, StepContext& context);
/// Ends a step in which a deck has carried it.
void readBack(State& ball, const ImplicitContact& carried, StepContext& context);
std::optional<Bumper> bumper(const State& ball);
void knock(State& ball, const Knock& given, StepContext& context);

Kinematics kinematics(const State& ball, const Surroundings& around);
Energy energy(const State& ball, const Surroundings& around);
/// The size of the track's push over the ball's mass, in m/s².
double normalAcceleration(const State& ball, const Surroundings& around);
inline double mass(const State& ball) {
    return ball.properties.mass;
}
void addToHash(const State& ball, Hasher& hasher);

/// The channels that it has beyond those of every rider.
std::span<const ChannelOf<State, Surroundings>> channels(const State& ball);

/// Puts it at rest on the track, from wherever it is, and keeps it there until it is released.
void hold(State& ball, const Location& at);
void release(State& ball);

// The interventions that it takes.

/// Holds a ball still at a place on a track.
struct Hold {
    Location location;
};

struct Release {};

struct MoveAnchor {
    Vec3 to;
};

} // namespace trackyard::ball
