#pragma once

#include "ui/view/draw_list.h"
#include "ui/view/track_mesh.h"

namespace trackyard::ui {

/// A chunk of road seen from above: its verges, its surface with any ice, water or rubber on it, and its
/// lines.
void addRoad(DrawList& list, const Chunk& chunk, double floor);

/// What a factor on the grip looks like.
QRgb surfaceColour(double grip);

} // namespace trackyard::ui
