// What joins the two trusses of a bridge.
#pragma once

#include "kinds/bridge/topology.h"

namespace trackyard::bridge {

/// One stick, from a joint of the left truss to a joint of the right one.
struct CrossStick {
    enum class Role : std::uint8_t { FloorBeam, FloorDiagonal, TopStrut, TopDiagonal, Portal };

    Role role = Role::FloorBeam;
    Ends ends;
    std::size_t like = 0;   ///< the member whose section and material it has
    std::size_t beside = 0; ///< the member that is said to fail if it does
    double length = 0;      ///< m
};

/// None for a bridge without a width. Throws an InputError if it has nothing to join.
std::vector<CrossStick> crossSticksOf(const Spec& bridge, const std::vector<Ends>& ends);

} // namespace trackyard::bridge
