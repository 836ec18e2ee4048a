#pragma once

#include "ui/view/camera.h"
#include "ui/view/canvas.h"
#include "ui/view/track_mesh.h"

namespace trackyard::ui {

/// The sky, the floor with the tracks' shadows, and a grid that gives the scale.
void addBackdrop(Canvas& canvas, const Projection& projection, const TrackMesh& mesh, double floor);

/// The numbers on that grid. They go over the scene, so that they can always be read.
void paintGridLabels(QPainter& painter, const Projection& projection, const TrackMesh& mesh, double floor);

} // namespace trackyard::ui
