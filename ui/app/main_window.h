#pragma once

#include "io/library.h"
#include "ui/document/run_controller.h"
#include "ui/style/theme.h"

#include <QMainWindow>

class QLabel;
class QSettings;

namespace trackyard::ui {

class RaceView;
class SceneBanner;
class TimeGraph;

/// Puts the parts together, lists their actions in the menus, and opens scenes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the library's first scene. `settings` holds what is remembered between starts, and may be null.
    MainWindow(const Library& library, QSettings* settings);
    ~MainWindow() override;

    /// Opens a file or a shipped scene. Throws an InputError, and then leaves the open scene as it was.
    void open(const QString& scene);
    /// The same, but says in a message what is wrong. Returns whether it opened.
    bool tryToOpen(const QString& scene);
    void setTheme(ThemeKind kind);

    RunController& run() { return run_; }
    RaceView& view() { return *view_; }
    TimeGraph& graph() { return *graph_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPanels();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void addWindowMenu();
    void addHelpMenu();
    void chooseFile();
    void showScene(const QString& file);
    void showStatus();
    void restoreSettings();

    const Library& library_;
    QSettings* settings_;
    RunController run_;
    RaceView* view_;
    TimeGraph* graph_;
    SceneBanner* banner_;
    QLabel* hash_;
    QAction* darkTheme_ = nullptr;
    QByteArray defaultLayout_;
    QString folder_; ///< where the file dialog starts
};

} // namespace trackyard::ui
