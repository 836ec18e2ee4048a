#pragma once

#include "ui/document/document.h"
#include "ui/document/forecast.h"
#include "ui/document/garage_store.h"
#include "ui/document/run_controller.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/theme.h"

#include <QMainWindow>

class QLabel;
class QSettings;

namespace trackyard::ui {

class HelpMenu;
class Recovery;
class SceneBanner;

/// Holds the open scene and its run, keeps the two in step, and remembers the settings.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the library's first scene. `userFolder` holds the user's own cars and unsaved work. `settings`
    /// holds what is remembered between starts, and may be null.
    MainWindow(const Library& library, const QString& userFolder, QSettings* settings,
               std::unique_ptr<Simulation> simulation = std::make_unique<SimThread>());
    ~MainWindow() override;

    void setTheme(ThemeKind kind);
    /// Offers back whatever a crash left unsaved.
    void offerRecovery();

    Document& document() { return document_; }
    GarageStore& garage() { return garage_; }
    const Forecast& forecast() const { return forecast_; }
    RunController& run() { return run_; }
    SceneFiles& files() { return *files_; }
    RaceView& view() { return *view_; }
    GraphDocks& graphs() { return *graphs_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addThemeAction();
    void addStatusBar();
    void followDocument();
    void showSelection();
    void showScene();
    void showStatus();
    void restoreSettings();
    void saveSettings();

    QSettings* settings_;
    GarageStore garage_;
    Document document_;
    RunPreview preview_;
    Forecast forecast_;
    RunController run_;
    std::shared_ptr<const Model> running_; ///< the last that the run was given
    Recovery* recovery_;
    SceneFiles* files_;
    RaceView* view_;
    GraphDocks* graphs_;
    HelpMenu* help_;
    SceneBanner* banner_;
    QLabel* hash_;
    Workbench workbench_;
    Panels& panels_;
    QAction* darkTheme_ = nullptr;
    QAction* usUnits_ = nullptr;
};

} // namespace trackyard::ui
