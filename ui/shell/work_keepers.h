// The parts of a file's `work` that belong to the window as a whole.
#pragma once

#include "ui/shell/graph_docks.h"
#include "ui/shell/panels.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// The drive and the pinned run. It also lets undo bring back a drive that was discarded.
void keepRuns(Document& document, RunController& run);
/// The workspace, the cameras and the graphs' zoom.
void keepViewpoint(Document& document, Panels& panels, RaceView& view, GraphDocks& graphs);

} // namespace trackyard::ui
