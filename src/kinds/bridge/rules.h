#pragma once

#include "kinds/bridge/structure.h"

namespace trackyard::bridge {

/// Those of a usual school contest.
Rules usualRules();

/// Whether the rules allow a section of this area (m²).
bool allowsStick(const Rules& rules, double area);

struct Breach {
    Cause cause;
    std::optional<std::size_t> member; ///< the first that is at fault, if it is about members
};

/// One for each of its contest's rules that it breaks.
std::vector<Breach> breachesOf(const Structure& structure);

} // namespace trackyard::bridge
