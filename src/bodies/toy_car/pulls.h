#pragma once

// The force laws of a toy car on the track, per unit mass (m/s²). The step and the force arrows share them.

#include "bodies/toy_car/state.h"

#include <algorithm>
#include <cmath>

namespace trackyard::toy_car {

inline constexpr double kWallFriction = 0.2;

/// A booster drags by sliding friction, so its pull is constant: v² / 2d, for 4.2 m/s from rest in 6 cm.
inline constexpr double kBoosterPull = 4.2 * 4.2 / (2 * 0.06);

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

/// k in drag = k v², in 1/m.
inline double dragFactor(const Properties& car, const Environment& environment) {
    return 0.5 * environment.airDensity * car.dragCoefficient * car.frontalArea / car.mass;
}

/// The longest sub-step (s), up to `wanted`, in which a car covers at most `stride` metres and drag takes at
/// most a twentieth of its speed.
inline double subStep(double wanted, double speed, double stride, double drag) {
    if (speed * wanted <= stride && drag * speed * wanted <= 0.05) {
        return wanted;
    }
    return 1 / (speed * std::max(1 / stride, drag / 0.05));
}

/// The laws for one car, on one span, in one direction. Friction switches sign, so its direction is fixed for
/// the length of a sub-step, and the sub-step ends where it would switch.
class ForceLaws {
public:
    /// A car at rest is taken to be about to move the way that gravity and a booster urge it.
    ForceLaws(const State& car, const Surroundings& around, const Location& at)
        : gravity_(around.environment.gravity), rolling_(car.properties.rolling * car.properties.axleLuck),
          drag_(dragFactor(car.properties, around.environment)),
          boosted_(around.surfaces.span(at).kind == SpanKind::Booster),
          slip_(boosted_ ? around.surfaces.span(at).boosterSpeed - car.velocity : 0) {
        double urge = car.velocity;
        if (urge == 0) {
            urge = (slip_ > 0 ? kBoosterPull : 0) - gravity_ * around.surfaces.grade(at).up.x;
        }
        sense_ = urge < 0 ? -1 : 1;
    }

    /// +1 towards rising s, otherwise −1.
    double sense() const { return sense_; }
    double drag() const { return drag_; }
    /// How much faster (m/s) a booster's wheels run than the car; 0 off a booster.
    double slip() const { return slip_; }

    /// The N part of m a = m v² κ − m g. Where it is negative, the track would have to pull.
    double push(const Grade& grade, double v) const {
        return gravity_ * grade.up.y + v * v * grade.normalCurvature;
    }
    /// The B part, which the walls carry. Positive is to the right.
    double side(const Grade& grade, double v) const {
        return gravity_ * grade.up.z + v * v * grade.sideCurvature;
    }

    Pulls pulls(const Grade& grade, double v) const {
        Pulls result{.gravity = -gravity_ * grade.up.x,
                     .rolling = -sense_ * rolling_ * std::max(0.0, push(grade, v)),
                     .wall = -sense_ * kWallFriction * std::abs(side(grade, v)),
                     .drag = -sense_ * drag_ * v * v};
        if (boosted_) { // once the car matches the wheels they grip, and hold it at their speed if they can
            result.booster = slip_ != 0 ? std::copysign(kBoosterPull, slip_)
                                        : std::clamp(-result.withoutBooster(), -kBoosterPull, kBoosterPull);
        }
        return result;
    }

private:
    double gravity_;
    double rolling_;
    double drag_;
    bool boosted_;
    double slip_;
    double sense_ = 1;
};

} // namespace trackyard::toy_car
