#pragma once

#include "core/parameter.h"
#include "physics/location.h"

namespace trackyard {

/// How a small rider meets its like. It is an ellipsoid round its forward axis, and all that a blow changes
/// is its velocity: along its lane while it rides, and in any direction in the air.
struct Bumper {
    enum class Footing : std::uint8_t { Riding, Resting, Flying };

    Footing footing = Footing::Riding;
    Location location;
    double offset = 0;   ///< m to the right of the centre line
    double velocity = 0; ///< m/s along the track
    double mass = 0;     ///< kg that a blow meets. On the track that includes the wheels' inertia
    double reach = 0;    ///< m from its middle to its nose
    double girth = 0;    ///< m from its middle to its side
    double rise = 0;     ///< m from the track up to its middle
    double restitution = 0;
    bool sprung = false; ///< a spring may speed it up at any rate

    bool flies() const { return footing == Footing::Flying; }
};

/// What a rider with a bumper takes from those that it touches. Even one that changes nothing wakes it.
struct Knock {
    double along = 0;     ///< m/s that it gains along the track
    Vec3 inTheAir;        ///< m/s that it gains if it flies
    double shift = 0;     ///< m along the track, to undo an overlap
    bool settles = false; ///< it is one of a row that has come to rest, and stays until it is knocked again
};

inline constexpr Parameter kRestitution{"restitution",
                                        "Bounce",
                                        "How fast two riders part, as a share of the speed at which they "
                                        "met. A collision uses the mean of their two values.",
                                        Unit::None,
                                        {0, 1}};

/// Slower than this (m/s), riders that touch count as still.
inline constexpr double kStillInARow = 2e-3;

} // namespace trackyard
