#pragma once

#include "kinds/car/state.h"
#include "ui/render/camera.h"
#include "ui/render/mesh.h"

namespace trackyard::ui {

/// Paints a racer's line on its road: green where it speeds up, amber where it holds its speed and red where
/// it brakes, with a bar across at each braking point.
void addRacingLine(Mesh& mesh, const Projection& projection, const car::State& car,
                   const Surroundings& around);

} // namespace trackyard::ui
