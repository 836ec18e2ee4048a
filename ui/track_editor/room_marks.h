#pragma once

#include "ui/render/canvas.h"
#include "ui/render/tags.h"
#include "ui/track_editor/gestures.h"

namespace trackyard::ui {

/// A box as the plan shows it.
QRectF planRectOf(const Box& box, const Viewport& viewport);

/// The room's floor, its walls and its furniture, under the tracks of a plan.
void addRoomPlan(Canvas& canvas, const Scene& scene, const Viewport& viewport);
/// Over them: the footprint with its size, and the places where it does not fit.
void addFootprintMarks(Canvas& canvas, const Scene& scene, const Viewport& viewport, std::vector<Tag>& tags);

/// Whether a press there would take hold of furniture or of a wall.
bool isRoomGrip(const Scene& scene, const Viewport& viewport, QPointF pixel);
/// Furniture moves by itself, and a wall moves the whole room. Null for a press on neither.
std::unique_ptr<Gesture> roomGestureFor(const Press& press);

} // namespace trackyard::ui
