#pragma once

#include "physics/broad_phase.h"
#include "physics/rigid_body.h"

#include <optional>

namespace trackyard {

/// A solid part of a body. It points into that body's state, and lasts for one step.
struct Collider {
    enum class Role : std::uint8_t {
        Free,
        Guided, ///< it takes blows, but is never moved out of the way, and meets its like by rules of its own
        Fixed,
    };

    std::size_t body = 0;
    RigidBody* motion = nullptr;
    Inertia inertia;
    double wholeMass = 0; ///< kg, with all that moves when it is pushed aside
    Box hull;             ///< in its own axes
    Role role = Role::Free;
    std::size_t part = 0; ///< of its body
};

/// What one of two colliders takes from their meeting, before its impulse.
struct Impact {
    Vec3 shift;                         ///< m by which it must move, to undo its share of an overlap
    std::optional<double> closingSpeed; ///< m/s; unset if there is no blow
    double otherMass = 0;               ///< kg
    Collider::Role other = Collider::Role::Free;
    std::size_t part = 0; ///< that is hit
};

/// Whether an impact is worth an event: a real blow, after a time without a touch. It moves `lastTouch` (s)
/// on.
inline bool isNews(const Impact& impact, double& lastTouch, double now) {
    constexpr double kLeastReported = 0.3; // m/s
    constexpr double kQuietTime = 0.5;     // s
    return impact.closingSpeed && now - std::exchange(lastTouch, now) > kQuietTime &&
           *impact.closingSpeed > kLeastReported;
}

struct Separation {
    double gap = -kInfinity; ///< m that two hulls are apart, at least; negative if they overlap
    Vec3 normal;             ///< from the first to the second
};

/// Where two colliders will meet in the next step, and what it takes to stop them there without a bounce.
struct Collision {
    Vec3 point;
    Vec3 normal;              ///< from the first to the second
    double normalImpulse = 0; ///< N·s
    Impact onFirst;
    Impact onSecond;
};

BroadPhase::Bound boundOf(const Collider& collider);
/// It looks no further once it has found a gap of more than `enough` (m).
Separation separationOf(const Collider& a, const Collider& b, double enough = kInfinity);
/// The first must be free.
std::optional<Collision> collisionOf(const Collider& a, const Collider& b);
/// Applies its impulse, and friction. Returns the energy (J) that is lost.
double resolve(const Collision& collision, const Collider& a, const Collider& b);

/// The least speed apart (m/s) for two things with this gap, so that they just meet in the next step. If they
/// overlap already, they part slowly, which adds next to no energy.
double partingSpeed(double gap);

} // namespace trackyard
