#pragma once

#include "run/messages.h"
#include "ui/render/camera.h"
#include "ui/render/mesh.h"

#include <QColor>

namespace trackyard::ui {

/// One rider's path, with a ring where it took off and a dot where it landed.
void addTrail(Mesh& mesh, const Projection& projection, const Trail& trail, const QColor& paint);
void addSkidMarks(Mesh& mesh, const Projection& projection, const Trail& trail);

} // namespace trackyard::ui
