// What a train is made of, drawn over it.
#pragma once

#include "ui/render/camera.h"
#include "world/model.h"

#include <QPainter>

namespace trackyard::ui {

/// Body frames, centres, edges, hinges and anchors, with a key.
void paintStructure(QPainter& painter, const Projection& projection, const Model& model, const State& state);

/// From nearly straight above, they show through the bodies, so that they can be seen to swivel.
void paintWheelframes(QPainter& painter, const Projection& projection, const Model& model,
                      const State& state);

} // namespace trackyard::ui
