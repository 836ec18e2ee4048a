// A member that bends: a beam-column of four shapes.
#pragma once

#include "core/vec3.h"
#include <array>
#include <cstdint>
#include <vector>

namespace trackyard::bridge {

/// The first two follow from how the ends are turned against the chord: θ₁ = bow + wave, and θ₂ = wave − bow.
/// The other two leave the ends as they are.
enum BendShape : std::uint8_t { Bow, Wave, Belly, Ripple };
inline constexpr std::size_t kBendShapes = 4;
/// So much (rad) of each shape, or the moment (N·m) that goes with each.
using Bend = std::array<double, kBendShapes>;

/// In units of E I / L.
inline constexpr Bend kBendStiffness{4, 12, 2, 2};
/// The same from an axial force N, in units of N L, and between each shape and the one that is two further
/// on.
inline constexpr Bend kGeometricStiffness{1 / 3.0, 1 / 5.0, 2 / 39.478, 2 / 80.763};
inline constexpr std::array kGeometricCoupling{0.105409, 0.053452};

/// How the share by which a member is longer than its chord changes with each shape.
template <class Number>
[[gnu::always_inline]] inline std::array<Number, kBendShapes>
bowingSlopes(const std::array<Number, kBendShapes>& bend) {
    return {kGeometricStiffness[Bow] * bend[Bow] + kGeometricCoupling[Bow] * bend[Belly],
            kGeometricStiffness[Wave] * bend[Wave] + kGeometricCoupling[Wave] * bend[Ripple],
            kGeometricStiffness[Belly] * bend[Belly] + kGeometricCoupling[Bow] * bend[Bow],
            kGeometricStiffness[Ripple] * bend[Ripple] + kGeometricCoupling[Wave] * bend[Wave]};
}

/// Each shape's offset over the length, at a fraction of the way along.
Bend shapesAt(double fraction);

/// A load between a member's joints. The joints get their shares of it apart from this.
struct PointLoad {
    std::size_t member = 0;
    double fraction = 0;
    double force = 0; ///< N to the left of the member's chord
};

/// One member at one instant. Offsets and bending moments are positive where it bows to the left of its
/// chord.
struct Flexure {
    double length = 0;   ///< m, at rest
    double rigidity = 0; ///< N·m: E I / L, or 0 if it is straight
    Vec2 chord;          ///< m, from its first joint to its second
    double sway = 0;     ///< rad that the chord has turned through, roughly
    double stretch = 0;  ///< m, along its curve
    double force = 0;    ///< N, positive in tension
    Bend bend{};
    Vec2 cosines{1, 1};     ///< of each end's angle to the chord
    double crookedness = 0; ///< rad of belly that it has when nothing acts on it
    double spread = 0;      ///< N to the left, evenly along it
    std::vector<PointLoad> points;

    /// Of the loads between its joints.
    Bend loads() const;
    /// What it takes, beside those, to hold each shape as it is.
    Bend resistance() const;
    /// Of its first and its second end. Each is the torque (N·m, anticlockwise) that the joint puts on it.
    Vec2 endTorques() const;
    /// N on its first joint. Its second gets the opposite.
    Vec2 pull() const;
    double bendingEnergy() const; ///< J

    double offsetAt(double fraction) const; ///< m
    /// N·m, if its ends were pinned and it stayed straight.
    double freeMomentAt(double fraction) const;
    /// N·m, with the second-order part. `ends` are its endTorques.
    double momentAt(double fraction, Vec2 ends) const;

    /// The bow or the wave, when the shape that goes with it is left to find its own balance.
    struct Condensed {
        double stiffness = 0; ///< N·m/rad
        double load = 0;      ///< N·m
    };
    Condensed condensed(BendShape shape) const;
    /// Puts the belly and the ripple in balance with the ends.
    void relaxBetweenEnds();
    /// Bends it as if both ends were pinned.
    void releaseEnds();
};

} // namespace trackyard::bridge
