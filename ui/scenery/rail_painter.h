#pragma once

#include "ui/scenery/chunk.h"
#include "ui/scenery/terrain.h"

namespace trackyard::ui {

/// `scale` is in px/m.
void addRailway(Mesh& mesh, const Chunk& chunk, const Terrain& terrain, double scale);

} // namespace trackyard::ui
