#pragma once

#include "kinds/bridge/survey.h"
#include <QString>

namespace trackyard::ui {

/// What the survey comes to, in a sentence, and whether that is a warning.
struct Verdict {
    QString text;
    bool warns = false;
};

Verdict verdictOf(const edit::Survey& survey);

} // namespace trackyard::ui
