#pragma once

#include "ui/shell/workbench.h"

namespace trackyard::ui {

/// The ways to begin a road, by pieces, by points or from a file, and the convoy.
void addRoadActions(const Workbench& bench);

} // namespace trackyard::ui
