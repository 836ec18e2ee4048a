#pragma once

// A wheel is two bodies. The hub, with the rim, is a mass on the suspension's spring and on rubber bushes.
// The tire is a rigid ring, held to the rim by its sidewall, so that it can shift and twist. The road acts on
// the ring alone. Every link is a spring between bodies that move freely in space, so each force has its
// reaction and its energy.

#include "kinds/car/chassis.h"
#include "physics/context.h"

namespace trackyard::car {

struct Mass {
    Vec3 position;
    Vec3 velocity;
};

struct Wheel {
    Mass hub;
    Mass ring;
    double rimSpin = 0;     ///< rad/s, positive going forwards
    double ringSpin = 0;    ///< rad/s
    double ringYawRate = 0; ///< rad/s, positive to the left
    double windUp = 0;      ///< rad by which the rim is ahead of the ring
    double yawTwist = 0;    ///< rad by which the rim is to the left of the ring
    double rimAngle = 0;    ///< rad
    Vec2 heading{1, 0};     ///< the cosine and the sine of its steering angle, to the left
    double steerRate = 0;   ///< rad/s
    Patch patch;

    Foothold foothold;
    Ground ground;    ///< under the ring's centre
    double depth = 0; ///< m by which the tread is squeezed; negative in the air
    /// m of the ground's height that it ignores. Where the ground steps up, as at the end of a deck, that
    /// would squeeze the tread out of nothing. So the wheel sinks in, and climbs out as it rolls.
    double sink = 0;

    // What the last step found.
    double load = 0; ///< N
    Vec3 traction;   ///< N, along the ground
    Vec3 contact;    ///< the point that both act at
    double sideForce = 0;
    double slip = 0;         ///< the tread's speed less the road's, over the greater of the two
    double slipAngle = 0;    ///< its tangent; positive when the wheel points to the left of its path
    double slidingSpeed = 0; ///< m/s
};

/// One wheel's place in a car.
struct Mounting {
    const Setup& setup;
    const Corner& corner;
    const Chassis& chassis;

    /// The hub's displacement from its place at rest, in the body's axes.
    Vec3 offsetOf(const Wheel& wheel) const {
        return chassis.pose.localOf(wheel.hub.position - chassis.pose.position) - corner.mount;
    }
    double travelOf(const Wheel& wheel) const { return dot(offsetOf(wheel), corner.stroke); } ///< m, upwards
    /// The rim's axes, at the hub.
    Frame axesOf(const Wheel& wheel) const;
};

/// At rest on its springs, under the chassis, and rolling with it.
Wheel settledWheel(const Mounting& mounting, const Surroundings& around, const Location& near, Vec2 heading);

/// Advances the velocities of the hub, the ring and the rim by a step, but for the drive and the brakes, and
/// adds the reactions to `onChassis`. `antiRoll` (N) is the bar's force against its travel.
void accelerate(Wheel& wheel, const Mounting& mounting, double antiRoll, StepContext& context,
                Wrench& onChassis);

/// Advances its positions by a step, after the chassis, and finds the ground there.
void drift(Wheel& wheel, const Mounting& mounting, const std::optional<Location>& neighbour,
           StepContext& context);

/// With that of its suspension, but for the anti-roll bar.
Energy energyOf(const Wheel& wheel, const Mounting& mounting, double gravity);

/// How far (m) the rim is ahead of the tread's patch: the ring's shift, its wind-up and the contact spring
/// together.
double tireShiftOf(const Wheel& wheel, const Mounting& mounting);

} // namespace trackyard::car
