// Newton's and Euler's equations, m v′ = F and I ω′ + ω × I ω = τ, as a kick from the forces and then a free
// drift. The drift splits the energy Σ Lₖ² / 2 Iₖ into its terms, each of which turns the body about the axis
// k by Δt Lₖ / Iₖ. Source: the splitting of McLachlan and of Reich, in Wolfram's tutorial Rigid Body Solvers.

#pragma once

#include "core/tick.h"
#include "core/vec3.h"

#include <tuple>
#include <utility>

namespace trackyard {

struct RigidBody {
    Frame pose;    ///< at its centre of mass, along its principal axes
    Vec3 velocity; ///< m/s
    Vec3 spin;     ///< rad/s about its own axes

    Vec3 velocityAt(Vec3 point) const {
        return velocity + cross(pose.direction(spin), point - pose.position);
    }
};

struct Inertia {
    double mass = 0; ///< kg
    Vec3 moments;    ///< kg·m² in roll, yaw and pitch

    Vec3 spinFrom(Vec3 momentum) const {
        return {momentum.x / moments.x, momentum.y / moments.y, momentum.z / moments.z};
    }
};

/// Forces on a body, summed over a step.
struct Wrench {
    Vec3 force;  ///< N
    Vec3 torque; ///< N·m about its centre of mass, in the world's axes

    /// A force at the end of an arm from that centre.
    void add(Vec3 arm, Vec3 normalForce) {
        force = force + normalForce;
        torque = torque + cross(arm, normalForce);
    }
};

inline double kineticEnergy(const RigidBody& body, const Inertia& inertia) {
    const Vec3 spin = body.spin;
    return (inertia.mass * dot(body.velocity, body.velocity) +
            dot(inertia.moments, {spin.x * spin.x, spin.y * spin.y, spin.z * spin.z})) /
           2;
}

/// The part of that which is in its turning.
inline double spinEnergy(const RigidBody& body, const Inertia& inertia) {
    return kineticEnergy(body, {0, inertia.moments});
}

inline void accelerate(RigidBody& body, const Inertia& inertia, const Wrench& wrench) {
    body.velocity = body.velocity + kStep / inertia.mass * wrench.force;
    body.spin = body.spin + kStep * inertia.spinFrom(body.pose.localOf(wrench.torque));
}

/// The change in a point's speed along a unit direction, for each N·s given to it there in that direction.
inline double inverseMassAt(const RigidBody& body, const Inertia& inertia, Vec3 point, Vec3 direction) {
    const Vec3 lever = body.pose.localOf(cross(point - body.pose.position, direction));
    return 1 / inertia.mass + dot(lever, inertia.spinFrom(lever));
}

inline void applyImpulse(RigidBody& body, const Inertia& inertia, Vec3 point, Vec3 impulse) {
    accelerate(body, inertia,
               {(1 / kStep) * impulse, (1 / kStep) * cross(point - body.pose.position, impulse)});
}

/// Turns two axes about the third, and the momentum's parts along them the other way, so that it stays fixed
/// in the world. This rational form of the sine and the cosine keeps the axes square and of unit length.
inline void turnAbout(double angle, Vec3& first, Vec3& second, double& alongFirst, double& alongSecond) {
    const double t = angle / 2;
    const double cosine = (1 - t * t) / (1 + t * t);
    const double sine = 2 * t / (1 + t * t);
    const auto turn = [&](auto& a, auto& b) {
        std::tie(a, b) = std::pair(cosine * a + sine * b, cosine * b - sine * a);
    };
    turn(first, second);
    turn(alongFirst, alongSecond);
}

/// One step at its present momentum. It is symplectic, so a tumbling body keeps its energy, which a plain
/// step of Euler's equations would not.
inline void drift(RigidBody& body, const Inertia& inertia) {
    Frame& pose = body.pose;
    const Vec3 moments = inertia.moments;
    Vec3 momentum{moments.x * body.spin.x, moments.y * body.spin.y, moments.z * body.spin.z};
    turnAbout(kStep * momentum.x / moments.x, pose.normal, pose.binormal, momentum.y, momentum.z);
    turnAbout(kStep * momentum.y / moments.y, pose.binormal, pose.tangent, momentum.z, momentum.x);
    turnAbout(kStep * momentum.z / moments.z, pose.tangent, pose.normal, momentum.x, momentum.y);
    body.spin = inertia.spinFrom(momentum);
    pose.position = pose.position + kStep * body.velocity;
}

} // namespace trackyard
