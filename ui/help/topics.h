#pragma once

#include "world/topic.h"

#include <QString>

namespace trackyard::ui {

/// What the gallery and the manual say of one topic.
struct TopicHelp {
    QString title;
    QString firstSteps; ///< two or three sentences, in rich text
    QString page;       ///< of the manual
};

TopicHelp helpFor(Topic topic);

} // namespace trackyard::ui
