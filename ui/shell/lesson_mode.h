#pragma once

#include "ui/shell/workbench.h"

namespace trackyard::ui {

class LessonPanel;

/// Turns the window into a lesson's simple mode and back, and opens the dialog in which a lesson is made.
class LessonMode : public QObject {
    Q_OBJECT

public:
    explicit LessonMode(const Workbench& bench);

private:
    void edit();
    void followWorkspace();

    const Workbench& bench_;
    LessonPanel* panel_;
    bool trying_ = false; ///< a teacher has come from the dialog, and wants the sliders back afterwards
};

} // namespace trackyard::ui
