#pragma once

#include "ui/document/forecast.h"
#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// Lets the scene be edited in the view: it adds the tools, takes drops, and shows a drag's previews.
void addEditingTools(RaceView& view, Document& document, const Forecast& forecast, const RunController& run);

} // namespace trackyard::ui
