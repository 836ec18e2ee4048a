#pragma once

#include "ui/editor/drag_and_drop.h"
#include "ui/view/camera.h"

namespace trackyard::ui {

/// For drops on the race view: the joint and the lane that are nearest to a pixel.
Aim aimThrough(const Projection& projection, const Document& document);

} // namespace trackyard::ui
