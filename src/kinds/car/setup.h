#pragma once

#include "kinds/car/frictions.h"
#include "kinds/car/spec.h"
#include "kinds/car/tire.h"
#include "physics/rigid_body.h"

#include <array>

namespace trackyard::car {

/// Wheels are in this order in every array: front left, front right, rear left, rear right.
inline constexpr std::size_t kWheels = 4;

template <class T>
using PerWheel = std::array<T, kWheels>;

constexpr bool isFront(std::size_t wheel) {
    return wheel < 2;
}

inline constexpr double kStandardGravity = 9.81; ///< m/s², that springs and brakes are made for

struct SpringDamper {
    double stiffness = 0;
    double damping = 0;

    double force(double deflection, double rate) const { return stiffness * deflection + damping * rate; }
    double energy(double deflection) const { return stiffness * deflection * deflection / 2; }
    double power(double rate) const { return damping * rate * rate; }
};

/// One corner of the car, in the body's axes from its centre of mass: x forward, y up, z to the right.
struct Corner {
    Vec3 mount;              ///< m, the hub's place at rest
    Vec3 stroke;             ///< the unit vector along which it travels
    double preload = 0;      ///< N, the body's weight on it
    double staticLoad = 0;   ///< N, on its tire
    double perRatedLoad = 0; ///< 1/N, of the load that its tire is made for
    SpringDamper spring;
    double antiRoll = 0;    ///< N/m, on the difference from the other side's travel
    double brakeTorque = 0; ///< N·m at full pedal
    double handbrakeTorque = 0;
    double driveShare = 0; ///< of the torque, with open differentials

    Vec3 across() const { return {stroke.y, -stroke.x, 0}; } ///< square to the stroke, and forward
};

/// The most that its tires hold in steady motion on the level, in g.
struct GripLimits {
    double cornering = 0;
    double braking = 0; ///< before the first axle locks
};

/// What follows from a Spec for the step to use. It never changes, so a car's states share it.
struct Setup {
    explicit Setup(Spec given);

    Spec spec;
    double mass = 0;       ///< kg, of all
    double sprungMass = 0; ///< kg
    Vec3 inertia;          ///< kg·m² of the sprung body, in roll, yaw and pitch
    Inertia sprung() const { return {sprungMass, inertia}; }
    double comHeight = 0; ///< m, of the sprung body
    Box hull;             ///< in the body's axes
    PerWheel<Corner> corners;

    double hubMass = 0;
    double ringMass = 0;
    double rimInertia = 0;
    double ringInertia = 0; ///< about its axle; it has half of that in yaw
    SpringDamper foreAftBush;
    SpringDamper lateralBush;
    SpringDamper stop;
    SpringDamper radialWall; ///< the sidewall, up and fore and aft
    SpringDamper lateralWall;
    SpringDamper windUpWall; ///< N·m/rad
    SpringDamper yawWall;    ///< N·m/rad
    SpringDamper tread;      ///< square to the road
    ContactSpring contact;

    Linkages linkages;
    std::vector<Vec2> corneringLimits; ///< g, against the road's grip
    std::vector<Vec2> brakingLimits;
    Vec2 peakTorque; ///< rpm, N·m
    std::uint64_t hash = 0;

    GripLimits limitsOn(double grip) const {
        return {valueAt(corneringLimits, grip), valueAt(brakingLimits, grip)};
    }
    LoadFactors factorsAt(const Corner& corner, double load) const {
        return loadFactors(load * corner.perRatedLoad, spec.tires.loadSensitivity);
    }
    /// In m/s², at full pedal if the tires allowed it.
    double brakePower() const { return spec.brakes.strength * kStandardGravity * spec.mass / mass; }
    /// The tires' push (N) for each N·m of the engine in a gear, but for the gears' losses.
    double leverage(int gear) const {
        return spec.gearbox.finalDrive * spec.gearbox.ratioOf(gear) / spec.tires.radius;
    }
    /// In kg, with all that must be spun up in a gear.
    double inertialMass(int gear) const {
        return mass + kWheels * (rimInertia + ringInertia) / (spec.tires.radius * spec.tires.radius) +
               spec.engine.inertia * leverage(gear) * leverage(gear);
    }
    /// The engine's rpm at a road speed (m/s) in a gear, without slip.
    double rpmAt(double speed, int gear) const {
        return rpmOf(speed / spec.tires.radius * spec.gearbox.finalDrive * spec.gearbox.ratioOf(gear));
    }
};

} // namespace trackyard::car
