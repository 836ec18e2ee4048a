// Two boxes are apart if and only if they are apart along one of 15 axes: their 6 face normals, and the 9
// cross products of an edge of each. Along the unit axis n, with half sizes h and axes e,
//     gap = |(c₂ − c₁) · n| − Σ h₁ |e₁ · n| − Σ h₂ |e₂ · n|
// The widest gap gives the normal. The impulse Pₙ = (closing speed − gap / Δt) / w lets them just meet in the
// next step, where w is the inverse mass of both at the point. Source: Schneider and Eberly, Geometric Tools
// for Computer Graphics, section 11.12.7.

#include "physics/collision.h"
#include "physics/friction.h"

#include <array>

namespace trackyard {
namespace {

constexpr double kPanelFriction = 0.3;

struct OrientedBox {
    Frame frame;
    Vec3 half;

    explicit OrientedBox(const Collider& own)
        : frame(own.motion->pose), half(0.5 * (own.hull.high - own.hull.low)) {
        frame.position = frame.point(own.hull.centre());
    }

    std::array<Vec3, 3> axes() const { return {frame.tangent, frame.binormal, frame.normal}; }

    double reachAlong(Vec3 direction) const {
        const Vec3 local = frame.localOf(direction);
        return half.x * std::abs(local.x) + half.y * std::abs(local.y) + half.z * std::abs(local.z);
    }

    /// The point of it that is nearest to another.
    Vec3 nearestTo(Vec3 point) const {
        const Vec3 local = frame.localOf(point - frame.position);
        return frame.point({std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y),
                            std::clamp(local.z, -half.z, half.z)});
    }
};

/// Going back and forth between two convex bodies leads to where they are nearest. It sets out between their
/// centres of mass, so faces that lie flat together meet near the middle.
Vec3 meetingPoint(const OrientedBox& a, const OrientedBox& b, Vec3 start) {
    for (int i = 0; i < 12; ++i) {
        start = b.nearestTo(a.nearestTo(start));
    }
    return start;
}

Vec3 relativeVelocity(const Collider& a, const Collider& b, Vec3 point) {
    return b.motion->velocityAt(point) - a.motion->velocityAt(point);
}

double inverseMassOf(const Collider& a, const Collider& b, Vec3 point, Vec3 direction) {
    return inverseMassAt(*a.motion, a.inertia, point, direction) +
           inverseMassAt(*b.motion, b.inertia, point, direction);
}

} // namespace

double partingSpeed(double gap) {
    constexpr double kSlop = 0.002; // m
    return gap > 0 ? -gap / kStep : std::clamp(-5 * (gap + kSlop), 0.0, 0.1);
}

BroadPhase::Bound boundOf(const Collider& collider) {
    constexpr double kMargin = 0.25; // m: two steps at 250 m/s
    return {collider.motion->pose.point(collider.hull.centre()),
            norm(collider.hull.high - collider.hull.low) / 2 + kMargin};
}

Separation separationOf(const Collider& a, const Collider& b, double enough) {
    // Faces that lie flat together tie with their edges, whose axes would then flicker with each small tilt.
    constexpr double kFacePreference = 1e-3; // m
    const OrientedBox one(a);
    const OrientedBox other(b);
    const Vec3 between = other.frame.position - one.frame.position;
    const auto widest = [&](Separation& best, Vec3 axis) {
        const double gap = std::abs(dot(between, axis)) - one.reachAlong(axis) - other.reachAlong(axis);
        if (gap > best.gap) {
            best = {gap, dot(between, axis) < 0 ? -axis : axis};
        }
    };
    Separation faces;
    Separation edges;
    for (const Vec3 own : one.axes()) {
        widest(faces, own);
        if (faces.gap > enough) {
            return faces;
        }
    }
    for (const Vec3 others : other.axes()) {
        widest(faces, others);
        for (const Vec3 own : one.axes()) {
            if (const Vec3 across = cross(own, others); norm(across) > 1e-6) {
                widest(edges, normalised(across));
            }
        }
    }
    return edges.gap > faces.gap + kFacePreference ? edges : faces;
}

std::optional<Collision> collisionOf(const Collider& a, const Collider& b) {
    const double reach = 0.01 + 2 * kStep * norm(b.motion->velocity - a.motion->velocity);
    const auto [gap, normal] = separationOf(a, b, reach);
    if (gap > reach) {
        return std::nullopt;
    }
    const Vec3 point = meetingPoint(OrientedBox(a), OrientedBox(b),
                                    mix(a.motion->pose.position, b.motion->pose.position, 0.5));
    const double closing = -dot(relativeVelocity(a, b, point), normal);
    const double impulse = (std::min(0.0, partingSpeed(gap)) + closing) / inverseMassOf(a, b, point, normal);
    const std::optional<double> blow = impulse > 0 ? std::optional(closing) : std::nullopt;
    // An overlap is undone by moving the bodies, which gives them no speed. So a collision never makes
    // energy.
    const double share = b.role == Collider::Role::Free ? a.wholeMass / (a.wholeMass + b.wholeMass) : 0;
    const Vec3 parting = kStep * std::max(0.0, partingSpeed(gap)) * normal;
    return Collision{point,
                     normal,
                     impulse,
                     {(share - 1) * parting, blow, b.wholeMass, b.role, a.part},
                     {share * parting, blow, a.wholeMass, a.role, b.part}};
}

double resolve(const Collision& collision, const Collider& a, const Collider& b) {
    const Vec3 point = collision.point;
    const Vec3 normal = collision.normal;
    const auto exchange = [&](Vec3 impulse) {
        applyImpulse(*a.motion, a.inertia, point, -impulse);
        applyImpulse(*b.motion, b.inertia, point, impulse);
    };
    const auto kinetic = [&] {
        return kineticEnergy(*a.motion, a.inertia) + kineticEnergy(*b.motion, b.inertia);
    };
    if (collision.normalImpulse <= 0) {
        return 0;
    }
    const double before = kinetic();
    exchange(collision.normalImpulse * normal);
    exchange(frictionImpulse(relativeVelocity(a, b, point), normal, kPanelFriction * collision.normalImpulse,
                             [&](Vec3 along) { return inverseMassOf(a, b, point, along); }));
    return before - kinetic();
}

} // namespace trackyard
