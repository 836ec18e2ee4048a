// What the two ways in which riders bump share: in a lane, and in space.
#pragma once

#include "world/state.h"

namespace trackyard {

/// A rider in this step.
struct Bumping {
    std::size_t rider = 0;
    Bumper bumper;
};

/// Slower than this (m/s), two that meet stay together.
inline constexpr double kLeastBounce = 0.02;
/// In m/s, by which two can speed up towards each other between two looks for neighbours.
inline constexpr double kMostGain = 8;

inline double restitutionOf(const Bumping& a, const Bumping& b) {
    return (a.bumper.restitution + b.bumper.restitution) / 2;
}

Separation separationOf(const Ellipsoid& a, const Ellipsoid& b);

/// Whether two that are `gap` (m) apart are solid to each other. It notes when two that started in one place
/// have parted.
bool areSolid(Encounters& encounters, std::size_t a, std::size_t b, double gap);

/// What one of two takes from a blow.
struct Blow {
    double closing = 0; ///< m/s
    double before = 0;  ///< m/s, of its own speed
    double after = 0;
};
/// Reports it, unless it is slight.
void reportBlow(const State& state, StepContext& context, std::size_t rider, std::size_t other,
                const Blow& blow);

struct Knocked {
    std::size_t rider = 0;
    Knock knock;
};
/// Hands out the knocks of one meeting, and books what they cost in equal shares.
void deliver(State& state, StepContext& context, std::span<const Knocked> knocks);

/// For the riders in one lane, which it sorts. Returns the tick until which they cannot meet.
Tick bumpInLane(State& state, StepContext& context, std::vector<std::size_t>& lane);

} // namespace trackyard
