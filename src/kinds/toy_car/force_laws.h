#pragma once

// The force laws of a toy car, per unit of the mass that a push along the track meets (m/s²). The step and
// the force arrows share them.

#include "kinds/toy_car/stance.h"
#include "physics/context.h"

#include <algorithm>
#include <cmath>

namespace trackyard::toy_car {

inline constexpr double kWallFriction = 0.2;

/// k in drag = k v², in 1/m.
inline double dragFactor(const Properties& car, const Environment& environment) {
    return 0.5 * environment.airDensity * car.dragCoefficient * car.frontalArea / car.mass;
}

/// `stride` (m), or less if drag would take over a twentieth of a car's speed in that distance.
inline double limitedByDrag(double stride, double drag) {
    return drag * stride > 0.05 ? 0.05 / drag : stride;
}

/// The forces along the track, positive towards rising s.
struct Pulls {
    double gravity = 0;
    double rolling = 0;
    double wall = 0;
    double drag = 0;
    double booster = 0;

    double withoutBooster() const { return (gravity + drag) + (rolling + wall); }
    double net() const { return withoutBooster() + booster; }
};

/// The laws for one car, on one span, in one direction. Friction switches sign, so its direction is fixed for
/// the length of a sub-step, and the sub-step ends where it would switch.
struct ForceLaws {
    double sense = 1; ///< +1 towards rising s, otherwise −1
    double gravity = 0;
    // The three coefficients of resistance, each with the sign of its force.
    double rolling = 0;
    double wall = 0;
    double drag = 0;
    bool boosted = false;
    double slip = 0;  ///< m/s by which a booster's wheels are faster than the car
    double share = 1; ///< its mass over that which a push meets, which is more by its wheels and its pitching
    double downhill = 0; ///< that share of gravity

    /// The N part of m a = m v² κ − m g. Where it is negative, the track would have to pull.
    double normalAcceleration(const Grade& grade, double v) const {
        return gravity * grade.up.y + v * v * grade.normalCurvature;
    }
    /// The B part, which the walls carry. Positive is to the right.
    double side(const Grade& grade, double v) const {
        return gravity * grade.up.z + v * v * grade.sideCurvature;
    }

    Pulls coasting(const Grade& grade, double v) const {
        return {-downhill * grade.up.x, rolling * std::max(0.0, normalAcceleration(grade, v)),
                wall * std::abs(side(grade, v)), drag * (v * v)};
    }

    Pulls pulls(const Grade& grade, double v) const {
        Pulls result = coasting(grade, v);
        if (boosted) { // once the car matches the wheels they grip, and hold it at their speed if they can
            const double most = share * kBoosterPull;
            result.booster =
                slip != 0 ? std::copysign(most, slip) : std::clamp(-result.withoutBooster(), -most, most);
        }
        return result;
    }
};

} // namespace trackyard::toy_car
