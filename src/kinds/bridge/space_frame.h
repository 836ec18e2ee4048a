// Two trusses and their bracing, as one frame in space.
#pragma once

#include "kinds/bridge/modes.h"

namespace trackyard::bridge {

struct SpaceSolution {
    std::vector<Stress>
        stresses; ///< for each member: the worst of its two sticks, and of those across beside it
    bool stable = true;
    Buckling buckling;
    Failure bucklesBy = Failure::Sideways;
    /// How each joint moves as it buckles, the left truss's and then the right one's. The largest move is 1.
    std::vector<std::array<Vec3, 2>> buckled;
};

/// Under the loads that hold the members of the plane as they are. The bridge must have a width.
SpaceSolution solveInSpace(const Structure& structure, std::span<const Flexure> plane);

} // namespace trackyard::bridge
