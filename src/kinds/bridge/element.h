#pragma once

#include "core/event.h"
#include "kinds/bridge/beam.h"
#include "kinds/bridge/topology.h"

namespace trackyard::bridge {

/// How hard one stick of a member is worked.
struct Stress {
    double force = 0;       ///< N, positive in tension
    double moment = 0;      ///< N·m, the greatest size along it
    double utilisation = 0; ///< 1 at failure
    Failure failure = Failure::Tension;
    double bending = 0; ///< the share of the utilisation that comes from that
};

/// A member, as the figures that follow from its length, its section and its material. In a bridge of two
/// trusses, they are those of its two sticks together.
struct Element {
    Ends ends;
    MemberKind kind = MemberKind::Bar;
    Joints joints = Joints::Pinned;
    int sticks = 1;
    Vec2 direction;       ///< as it was drawn
    double length = 0;    ///< m
    double stiffness = 0; ///< N/m
    double rigidity = 0;  ///< N·m: E I / L
    double torsion = 0;   ///< N·m: G J / L
    double mass = 0;      ///< kg
    double breaking = 0;  ///< N in tension
    double crushing = 0;  ///< N in compression
    /// N at which it buckles between its joints: π² E I / L², and four times that if they could hold it
    /// rigidly.
    double euler = 0;
    double tearingMoment = 0; ///< N·m, at which the fibre that bending stretches fails
    double crushingMoment = 0;

    bool isRigid() const { return joints == Joints::Rigid; }
    /// N, positive in tension.
    double forceAt(double stretch) const {
        return kind == MemberKind::Cable && stretch < 0 ? 0 : stiffness * stretch;
    }
    /// The size of the force (N) that it fails at if it is straight, in the sense of this one.
    double limitFor(double force) const { return force >= 0 ? breaking : std::min(crushing, euler); }
    /// N/m that no move of one joint exceeds, however it is bent.
    double greatestStiffness() const;

    /// `facings` are the directions that its joints' x axes have turned to, and `bulge` its belly and its
    /// ripple.
    Flexure flexure(Vec2 chord, const std::array<Vec2, 2>& facings = {}, Vec2 bulge = {}) const;
    /// Puts its own weight on a rigid one, and those of `points` that are on the member with this index.
    void load(Flexure& flexure, std::size_t member, std::span<const PointLoad> points, double gravity) const;
    /// `sideways` is how it bends out of the plane, if that is known.
    Stress stressUnder(const Flexure& flexure, const Flexure* sideways = nullptr) const;
};

Element elementOf(const Spec& bridge, const Member& member, Ends ends, Vec2 chord);

Cause whyItBreaks(const Element& element, const Stress& stress);

} // namespace trackyard::bridge
