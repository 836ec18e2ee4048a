#pragma once

#include "edit/draft.h"

namespace trackyard::edit {

/// Where the pen goes, and why.
struct PenPlace {
    Vec2 at;
    std::optional<double> plumb; ///< the x of a joint or of mid-span that it is in line with
    std::optional<double> level; ///< the y of a joint, likewise
};

/// On the open bridge: a joint within `reach` (m) of a point, or else the place on a member, on the lines
/// through the joints and mid-span, or on a grid of this spacing (m).
PenPlace snapOnBridge(const Draft& draft, Vec2 point, double reach, double grid);

} // namespace trackyard::edit
