// What a right click offers, where that takes actions from several parts of the window.
#pragma once

#include "ui/shell/workbench.h"
#include "ui/track_editor/lane_list.h"

namespace trackyard::ui {

/// Selects the rider, so that the actions are about it.
void addRiderActions(QMenu& menu, const Workbench& bench, std::size_t rider);
/// For the picture, the profile and the plan, and the lanes.
void addContextMenus(const Workbench& bench, LaneList& lanes, QAction& openGarage);

} // namespace trackyard::ui
