#pragma once

// Where a tire meets the road: a contact spring, in series with a massless patch that slides by a brush
// model's slip curve. In each pair, x is forward and y is to the right.

#include "core/vec3.h"

namespace trackyard::car {

// A road tire, from the CommonRoad vehicle models.
inline constexpr Vec2 kPeakFriction{1.17, 1.05};
inline constexpr Vec2 kSlipStiffness{22.3, 21.9}; ///< force over load, for each unit of slip

/// As a share of the radius: how far behind its middle a patch that grips pushes sideways.
inline constexpr double kTrail = 0.1;

/// What a tire keeps of its friction and of its slip stiffness, for each newton of load.
struct LoadFactors {
    double friction = 1;
    double stiffness = 1;
};

/// Both fall as the load grows past the one that the tire is made for, and `share` is the one over the other.
/// So an axle whose load is uneven grips less, which is how weight and anti-roll bars set a car's balance.
inline LoadFactors loadFactors(double share, double sensitivity) {
    const double excess = sensitivity * (std::min(share, 8.0) - 1);
    return {1 / (1 + 0.15 * excess), 1 / (1 + 0.5 * excess)};
}

/// Slip is measured in units of friction over slip stiffness. In them, the force peaks here.
inline constexpr double kPeakSlip = 3;

/// The share of the peak force at a combined slip in those units, each of which is a sliding speed of
/// `unitSpeed` (m/s). Past the peak the whole patch slides, and rubber grips less the faster it does.
double slipCurve(double slip, double unitSpeed);

struct ContactSpring {
    Vec2 stiffness; ///< N/m
    Vec2 damping;   ///< N·s/m

    /// The lateral damping is chosen so that both directions yield alike within a step. Then one scalar
    /// equation gives the slip of both.
    explicit ContactSpring(Vec2 springs = {});
};

struct Patch {
    Vec2 deflection; ///< m, of the tread from the patch
    double slip = 0; ///< in the units of slipCurve
};

struct Tread {
    Vec2 velocity;       ///< m/s over the road
    double speed = 0;    ///< m/s, that slip is measured against
    double load = 0;     ///< N
    double grip = 1;     ///< the factor on the peak friction
    double firmness = 1; ///< the same on the slip stiffness
};

struct Traction {
    Vec2 force;          ///< N, on the tire
    Vec2 sliding;        ///< m/s, of the patch over the road
    double slipLoss = 0; ///< J
    double dampingLoss = 0;
};

/// Advances the patch by a step. It is implicit, so it is stable at any speed, and at rest it sticks.
Traction slide(Patch& patch, const ContactSpring& spring, const Tread& tread);

} // namespace trackyard::car
