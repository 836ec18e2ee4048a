#pragma once

#include "run/messages.h"
#include "ui/view/draw_list.h"

namespace trackyard::ui {

/// The riders' wakes, less what the scenery conceals and what lies within any of `bodies` on the screen.
void addTrails(Canvas& canvas, const DrawList& scenery, const Snapshot& snapshot,
               std::span<const QRectF> bodies);

/// Add them after the tracks, and before the bodies.
void addSkidMarks(DrawList& list, const Snapshot& snapshot);

} // namespace trackyard::ui
