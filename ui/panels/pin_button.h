#pragma once

#include "ui/document/run_controller.h"

#include <QToolButton>

namespace trackyard::ui {

/// Pins the present run, or unpins it. Its menu lists the pinned runs, to be named or let go. Its actions are
/// for the Run menu.
class PinButton : public QToolButton {
    Q_OBJECT

public:
    explicit PinButton(RunController& run);

signals:
    void refused(const QString& reason);

private:
    void toggleRun();
    void listRuns();
    void askForName(RunId pinned, const QString& name);
    void refresh();

    RunController& run_;
    QAction* pin_;
    QMenu* runs_;
};

} // namespace trackyard::ui
