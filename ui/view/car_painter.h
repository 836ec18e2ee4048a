#pragma once

#include "bodies/toy_car/state.h"
#include "ui/view/car_mesh.h"
#include "ui/view/draw_list.h"

#include <QPixmap>

namespace trackyard::ui {

/// How a car is drawn at a pose: on its roof after a crash, and flat once it has met the floor.
Frame restingPose(const CarMesh& mesh, const Frame& pose, toy_car::Motion motion);

/// Roughly where a ray from the middle of a car's body comes out of it. For no direction, that middle.
Vec3 bodySurface(const Frame& pose, Vec3 direction);

/// Adds a car that has rolled `distance` metres. Returns its bounds on the screen, which are null if it is
/// not seen.
QRectF addCar(DrawList& list, const CarMesh& mesh, const Frame& pose, double distance);

/// The car on its own, for lists.
QPixmap carPicture(const CarMesh& mesh, QSize size, double pixelRatio);

} // namespace trackyard::ui
