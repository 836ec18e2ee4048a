// A bridge at rest: the direct stiffness method, repeated until it holds for the deflected shape.
#pragma once

#include "kinds/bridge/structure.h"

namespace trackyard::bridge {

struct NodalLoad {
    std::size_t node = 0;
    Vec2 force; ///< N
};

/// What acts on a bridge beside the loads that it was drawn with.
struct Loading {
    double gravity = 9.81;     ///< m/s²
    double floor = -kInfinity; ///< m above the bridge's origin
    std::vector<NodalLoad> extra;
    std::vector<PointLoad> points;

    /// A force (N) at a fraction of the way from a member's first joint to its second.
    void add(const Structure& structure, std::size_t member, double fraction, Vec2 force);
};

struct Equilibrium {
    std::vector<Vec2> positions; ///< m, of the nodes
    std::vector<Vec2> facings;   ///< the directions that their x axes have turned to
    std::vector<Flexure> members;
    bool stable = false; ///< a nudge would not bring it down
};

/// As it was drawn, with no load at all.
Equilibrium unloaded(const Structure& structure);

/// Where it comes to rest as the load is put on slowly, or a shape on the way in which some member is
/// overloaded. Nothing if it would first fold, snap through, or sink to the floor. A frame that
/// would do so gives the last shape that stood, as one that is not stable.
std::optional<Equilibrium> settle(const Structure& structure, const Loading& loading);

} // namespace trackyard::bridge
