#pragma once

#include "ui/document/run_preview.h"
#include "ui/shell/panels.h"

#include <QLabel>

namespace trackyard::ui {

/// The top of the window: the three workspaces, the scene's title and the ways to open another, over a line
/// that says what to watch for.
class Header : public QWidget {
    Q_OBJECT

public:
    /// It has a button for each of `fileActions`. Its own actions are for the View menu.
    Header(Panels& panels, const QList<QAction*>& fileActions, RunPreview& preview);

    void showScene(const QString& title, const Scene& scene);
    /// Replaces what to watch for with a warning, until the next scene is shown.
    void showWarning(const QString& warning);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* newWorkspaceButtons();
    static QWidget* newWatchBar(RunPreview& preview);
    void refresh();

    Panels& panels_;
    const RunPreview& preview_;
    QLabel* title_;
    QLabel* note_;
    QWidget* watchBar_; ///< in place of the note, while a run is watched
    QString description_;
    QString warning_;
};

} // namespace trackyard::ui
