#pragma once

#include "edit/forms.h"

namespace trackyard::edit {

// Edits to the selected track, which must have a plan. Places are as the plan is drawn: x, and −z.

inline bool hasPlan(const Draft& draft) {
    return draft.hasTrack() && draft.track().hasPlan();
}
/// The selected one, if the plan still has it.
std::optional<std::size_t> selectedPoint(const Draft& draft);

Vec2 placeOfPoint(const TrackSpec& track, std::size_t point);
/// In m, and no less than that of its lanes.
double widthAtPoint(const TrackSpec& track, std::size_t point);

/// A short road of three points, to draw on from.
TrackSpec firstPlan(const std::string& id);

void movePlanPoint(Draft& draft, std::size_t point, Vec2 to);
/// Its y in the world.
void setPointHeight(Draft& draft, std::size_t point, double height);
/// A road that becomes too narrow for its lanes loses one, and its cars move to those that are left.
void setPointWidth(Draft& draft, std::size_t point, double width);
/// Makes it the point with this index, and selects it. It takes its height and its width from its neighbours.
void addPlanPoint(Draft& draft, std::size_t point, Vec2 at);
void removePlanPoint(Draft& draft, std::size_t point);
void setPlanClosed(Draft& draft, bool closed);

/// Of the selected point.
Form pointForm(const Draft& draft);

} // namespace trackyard::edit
