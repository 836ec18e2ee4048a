#pragma once

#include "ui/panels/standings_panel.h"
#include "ui/render/camera.h"
#include "ui/track_editor/drag_and_drop.h"

namespace trackyard::ui {

/// Each of a scene's tracks, as the view has it.
std::vector<edit::Drawing> drawingsThrough(const Projection& projection, const Scene& scene);
/// It takes those drawings to the view's pixels.
Viewport viewportOf(const Projection& projection);

/// For drops on the race view, where a car goes to the lane under the pointer, if there is one.
Aim aimThrough(const Projection& projection, const Document& document);

/// For drops on the standings: the lane of the card under a pixel, or else the next one.
Aim aimAt(const StandingsPanel& standings, const Document& document);

} // namespace trackyard::ui
