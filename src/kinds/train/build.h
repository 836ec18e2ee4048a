// What follows from a train's spec, worked out once. A vehicle's axes start at its centre of mass: x is the
// train's north, y is up, and z is to the right.
#pragma once

#include "kinds/train/spec.h"
#include "physics/rigid_body.h"

#include <array>
#include <span>

namespace trackyard::train {

enum class Side : std::uint8_t { North, South };
inline constexpr std::array kSides{Side::North, Side::South};
constexpr double signOf(Side side) {
    return side == Side::North ? 1 : -1;
}
constexpr Side opposite(Side side) {
    return side == Side::North ? Side::South : Side::North;
}

template <class T>
struct PerSide {
    std::array<T, 2> items{};

    T& operator[](Side side) { return items[static_cast<std::size_t>(side)]; }
    const T& operator[](Side side) const { return items[static_cast<std::size_t>(side)]; }
};

inline constexpr double kBodyWidth = 2.9;     ///< m
inline constexpr double kBufferHeight = 1.05; ///< m over the rail

/// A wheelset. Its forces (N) are its greatest torques over its radius.
struct Axle {
    double offset = 0; ///< m north of its anchor
    double share = 0;  ///< of that anchor's load
    double radius = 0;
    double motor = 0;
    double brake = 0;
    double friction = 0;
};

/// The point by which a wheelframe follows the track.
///
/// The bogies between the wheelframes and the body act as levers, and have no mass. So the whole tree comes
/// down to two supports, north and south, each of which is a weighted mean of the anchors.
struct Anchor {
    double x = 0;           ///< m, of its hinge
    double lead = 0;        ///< m from the anchor north to that hinge
    double hingeHeight = 0; ///< m over the rail
    PerSide<double> weights;
    double share = 0; ///< of the vehicle's weight
    std::size_t firstAxle = 0;
    std::size_t axles = 0;   ///< none if the wheelframe is a neighbour's
    double hardestBrake = 0; ///< N: the most of any of its wheelsets, over that one's share
};

struct Support {
    double x = 0;         ///< m
    double share = 0;     ///< of the vehicle's weight
    bool captive = false; ///< the rails hold it with any force
};

/// One piece of rolling stock, the way round that it stands in its train.
struct Build {
    /// Throws an InputError if it could not stand.
    Build(const RollingStock& own, bool derails);

    std::span<const Axle> axlesOf(const Anchor& anchor) const {
        return std::span(axles).subspan(anchor.firstAxle, anchor.axles);
    }
    const Anchor& outermost(Side side) const {
        return side == Side::North ? anchors.front() : anchors.back();
    }
    bool borrows(Side side) const { return outermost(side).axles == 0; }
    /// The middle of its buffers.
    Vec3 tip(Side side) const { return {edges[side], kBufferHeight - comHeight, 0}; }
    double middle() const { return (edges[Side::North] + edges[Side::South]) / 2; }

    /// What it fills, in its own axes.
    Box hull() const {
        constexpr double kGroundClearance = 0.15; // m
        return {{edges[Side::South], kGroundClearance - comHeight, -kBodyWidth / 2},
                {edges[Side::North], stock.height - comHeight, kBodyWidth / 2}};
    }

    Inertia inertia;
    Inertia inverseInertia;    ///< the reciprocal of each
    double rootOfHalfMass = 0; ///< √kg, of the reduced mass of two such vehicles
    double railMass = 0;       ///< kg that a push along the rails meets, since it also pitches the body

    double comHeight = 0;   ///< m over the rail
    double wheelMass = 0;   ///< kg: one wheelset's inertia, as a mass at its rim
    double rollDamping = 0; ///< N·m·s/rad
    bool powered = false;
    double brakeForce = 0; ///< N, at full pressure
    bool rubs = false;     ///< some wheelset has a friction torque
    std::array<double, 3> davis{};
    PerSide<double> edges; ///< m
    PerSide<Support> supports;
    std::vector<Anchor> anchors; ///< from north to south
    std::vector<Axle> axles;
    Vec2 bodyFrame; ///< m: its x, and its height over the rail
    Vec2 centreOfGeometry;
    /// One wheelframe carries the whole body, and so touches the track at two anchors: its outermost
    /// wheelsets.
    bool rigid = false;
    PerSide<Readiness> readiness;
    RollingStock stock;
};

/// The springs between a vehicle and its rails are as stiff as makes it bounce at this frequency (rad/s). It
/// then stands 2.7 mm lower than it would with no weight, and tips within 1% of the speed at which a rigid
/// body would.
inline constexpr double kJointFrequency = 60;
/// How far (m) they are squeezed at rest on Earth, with the wheels on the line of the track.
inline constexpr double kPreload = 9.81 / (kJointFrequency * kJointFrequency);

/// A vehicle's build, and where its parts are in its train's lists.
struct Slot {
    std::size_t build = 0; ///< also its place among the spec's vehicles
    std::size_t firstAnchor = 0;
    std::size_t firstAxle = 0;
};

struct Setup {
    /// Throws an InputError under the key at fault.
    explicit Setup(Spec own);

    const Build& buildOf(std::size_t vehicle) const { return builds[roster[vehicle].build]; }
    /// Whether this vehicle and the one behind it share a wheelframe.
    bool articulated(std::size_t vehicle) const;

    Spec spec;
    std::vector<Build> builds;
    std::vector<Slot> roster;
    std::size_t anchors = 0;
    std::size_t axles = 0;
    double mass = 0;        ///< kg
    double length = 0;      ///< m
    double speedLimit = 0;  ///< m/s
    std::size_t leader = 0; ///< its first vehicle with motors, or else its first
};

} // namespace trackyard::train
