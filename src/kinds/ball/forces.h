#pragma once

#include "kinds/ball/state.h"

namespace trackyard::ball {

/// A spring as it is at one instant.
struct Pull {
    Vec3 towards;       ///< the unit vector from the ball to the anchor, or 0 if they are in one place
    double length = 0;  ///< m
    double elastic = 0; ///< N, positive in tension
    double closing = 0; ///< m/s at which it shortens

    Pull(const Spring& spring, Vec3 position, Vec3 velocity) : length(norm(spring.anchor - position)) {
        towards = (length > 0 ? 1 / length : 0) * (spring.anchor - position);
        elastic = spring.stiffness * (length - spring.restLength);
        closing = dot(velocity, towards);
    }

    double tension(const Spring& spring) const { return elastic - spring.damping * closing; }
};

/// How far (m) a ball may go in a sub-step when it is `length` from its anchor. The push of a spring with a
/// rest length turns right round as the ball passes the anchor, and a step across that would make energy.
inline double strideNearAnchor(const Spring& spring, double length) {
    return spring.restLength > 0 ? std::max(length / 32, 1e-9) : kInfinity;
}

/// Every force on a ball, in N, in the world's axes.
struct Forces {
    Vec3 weight;
    Vec3 spring; ///< with its own damping
    Vec3 damping;
    Vec3 reaction; ///< of the wire or the floor
    Vec3 booster;
    Vec3 grip; ///< the static friction that spins it up, if it rolls
    Vec3 hold; ///< of a stop, a catcher or the user's hand

    double tension = 0;
    double stretch = 0;     ///< m
    double normalForce = 0; ///< the part of `reaction` out of the riding face
    double sideForce = 0;   ///< its part to the right

    Vec3 net() const { return weight + spring + damping + reaction + booster + grip + hold; }
};

Forces forces(const State& ball, const Surroundings& around);

} // namespace trackyard::ball
