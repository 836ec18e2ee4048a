#pragma once

#include "kinds/bridge/structure.h"

namespace trackyard::bridge {

/// Sticks that are alike.
struct Cut {
    std::string material; ///< empty for a member's own
    double area = 0;      ///< m²
    double length = 0;    ///< m from joint to joint
    int count = 0;
};

/// Every stick of the whole bridge.
struct CutList {
    std::vector<Cut> cuts;                  ///< by material, and then from thick and long to thin and short
    std::vector<std::size_t> ofMembers;     ///< the cut of each
    std::vector<std::size_t> ofCrossSticks; ///< likewise
};

/// Lengths are rounded to 0.5 mm.
CutList cutListOf(const Structure& structure);

} // namespace trackyard::bridge
