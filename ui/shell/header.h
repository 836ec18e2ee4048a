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

    /// In a lesson, these take the place of its other buttons.
    void setLessonActions(const QList<QAction*>& actions);
    void showScene(const QString& title, const Scene& scene);
    /// Replaces what to watch for with a warning, until the next scene is shown.
    void showWarning(const QString& warning);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* newWorkspaceButtons();
    static QWidget* newWatchBar(RunPreview& preview);
    void refresh();

    Panels& panels_;
    const RunPreview& preview_;
    QLabel* title_;
    QLabel* note_;
    QWidget* watchBar_; ///< in place of the note, while a run is watched
    QWidget* workspaces_ = nullptr;
    QWidget* fileButtons_;
    QWidget* lessonButtons_;
    QString description_;
    QString warning_;
};

} // namespace trackyard::ui
