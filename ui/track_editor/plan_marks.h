#pragma once

#include "ui/render/canvas.h"
#include "ui/render/tags.h"
#include "ui/track_editor/gestures.h"

namespace trackyard::ui {

/// A handle of a road that is drawn through points.
struct PlanGrip {
    enum class Part : std::uint8_t { Point, Edge };

    Part part = Part::Point;
    std::size_t point = 0;
    QPointF pixel;
};

/// The nearest that is within reach. Only the selected point has edges, and only in the plan.
std::optional<PlanGrip> planGripAt(const edit::Draft& draft, const edit::Drawing& drawing,
                                   const Viewport& viewport, QPointF pixel);
void addPlanMarks(Canvas& canvas, const edit::Draft& draft, const edit::Drawing& drawing,
                  const Viewport& viewport, std::vector<Tag>& tags);

/// For a press on such a handle, or on the paper of a road that is still being drawn. Null for any other.
std::unique_ptr<Gesture> planGestureFor(const Press& press);
/// Adds a point where the road is under the pointer. Returns whether it is.
bool addPointAt(const Press& press);

} // namespace trackyard::ui
