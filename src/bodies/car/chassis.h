#pragma once

#include "bodies/car/setup.h"
#include "contact/ground.h"

namespace trackyard::car {

/// The sprung body: a rigid body in space.
struct Chassis {
    Frame pose;    ///< at its centre of mass
    Vec3 velocity; ///< m/s
    Vec3 spin;     ///< rad/s about its own axes

    Vec3 velocityAt(Vec3 point) const {
        return velocity + cross(pose.direction(spin), point - pose.position);
    }
};

/// Forces on the chassis, summed over a step.
struct Wrench {
    Vec3 force;  ///< N
    Vec3 torque; ///< N·m about its centre of mass, in the world's axes
};

double kineticEnergy(const Chassis& chassis, const Setup& setup);
void accelerate(Chassis& chassis, const Setup& setup, const Wrench& wrench);
/// One step at its present momentum.
void drift(Chassis& chassis, const Setup& setup);

/// The change in a point's speed along a unit direction, for each N·s given to it there in that direction.
double yieldAt(const Chassis& chassis, const Setup& setup, Vec3 point, Vec3 direction);
void strike(Chassis& chassis, const Setup& setup, Vec3 point, Vec3 impulse);

/// The least speed apart (m/s) for two things with this gap, so that they just meet in the next step. If they
/// overlap already, they part slowly, which adds next to no energy.
double partingSpeed(double gap);

/// Stops the corners of its hull at the ground, without a bounce and with friction. Returns the speed (m/s)
/// of the hardest hit, or nothing if none touches.
std::optional<double> scrape(Chassis& chassis, const Setup& setup, const Ground& ground);

} // namespace trackyard::car
