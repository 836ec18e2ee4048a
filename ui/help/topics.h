#pragma once

#include "ui/viewport/kind_ui.h"
#include "world/topic.h"

namespace trackyard::ui {

/// A null topic is that of mixed scenes.
TopicHelp helpFor(const Kind* topic);

TopicHelp lessonHelp();

} // namespace trackyard::ui
