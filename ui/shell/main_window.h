#pragma once

#include "ui/document/document.h"
#include "ui/document/forecast.h"
#include "ui/document/garage_store.h"
#include "ui/document/run_controller.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/theme.h"

#include <QMainWindow>

class QSettings;

namespace trackyard::ui {

class HelpMenu;
class Recovery;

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
    /// Opens what was open when the program last ended, if there was a last time.
    void reopen();
    /// Offers back whatever a crash left unsaved.
    void offerRecovery();

    Document& document() { return document_; }
    GarageStore& garage() { return garage_; }
    const Forecast& forecast() const { return forecast_; }
    RunController& run() { return run_; }
    SceneFiles& files() { return *files_; }
    RaceView& view() { return *view_; }
    Panels& panels() { return panels_; }
    GraphDocks& graphs() { return *graphs_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addOwnActions();
    void followDocument();
    void showSelection();
    void showScene();
    void warnOfDivergence();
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
    Workbench workbench_;
    Panels& panels_;
    QAction* darkTheme_ = nullptr;
    QAction* usUnits_ = nullptr;
};

} // namespace trackyard::ui
