#pragma once

#include "edit/draft.h"

namespace trackyard::edit {

/// So many of one part in a row, in each lane.
struct LaidParts {
    OwnedPart part;
    double s = 0;      ///< m along the track, where the first begins
    double length = 0; ///< m, of each
};

/// What the toy tracks of a scene take out of its inventory. Each lane takes its own pieces, and straights
/// are flexed to make ramps and hills.
struct PartsList {
    std::vector<int> used;          ///< of each of the inventory's parts, which may be more than there are
    std::vector<OwnedPart> missing; ///< what no pieces of the inventory's sizes make
    std::vector<std::vector<LaidParts>> laid; ///< for each track, in order
};

PartsList partsListOf(const Scene& scene);

/// A starter set's worth.
Inventory usualInventory();

/// If the inventory asks for it, gives the selected track the nearest sizes that its pieces make. A level
/// straight takes up the difference in each run: the selected one, or else the last.
void snapToInventory(Draft& draft);

} // namespace trackyard::edit
