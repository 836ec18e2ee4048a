#pragma once

#include "ui/view/draw_list.h"
#include "ui/view/track_mesh.h"

namespace trackyard::ui {

/// Adds the faces of the tracks and their fittings that are in sight, from far to near.
void addTracks(DrawList& list, const TrackMesh& mesh);

/// Adds the tracks' shadows, cast straight down on the floor.
void addTrackShadows(DrawList& list, const TrackMesh& mesh, double floor);

} // namespace trackyard::ui
