#pragma once

#include "ui/document/forecast.h"
#include "ui/shell/graph_docks.h"
#include "ui/shell/panels.h"
#include "ui/shell/scene_files.h"
#include "ui/viewport/race_view.h"

#include <QCoreApplication>
#include <QMainWindow>

#include <map>

namespace trackyard::ui {

class ConsolePanel;
class EditMenu;
class ExperimentsPanel;
class GaragePanel;
class Header;
class Notice;
class Stage;
class Toolbox;
class TrackMenu;
class TransportBar;
class ViewBar;

/// What the panels work on.
struct Workpiece {
    const Library& library;
    GarageStore& garage;
    Document& document;
    RunPreview& preview;
    Forecast& forecast;
    RunController& run;
    SceneFiles& files;
    RaceView& view;
    GraphDocks& graphs;
    QString userFolder;
};

enum class MenuId : std::uint8_t { Edit, Track, Run, Measure, View };

/// Makes the window's bars and panels, and connects those that ask things of each other. It holds the
/// registries of panels and of actions, to which each kind then adds its own. The window owns them all.
class Workbench {
    Q_DECLARE_TR_FUNCTIONS(Workbench)

public:
    /// `fileActions` get buttons in the header.
    Workbench(QMainWindow& window, Workpiece work, const QList<QAction*>& fileActions);

    QMainWindow& window() const { return window_; }
    const Workpiece& work() const { return work_; }
    Panels& panels() const { return *panels_; }
    QMenu& menu(MenuId id) const { return *menus_.at(id); }
    Header& header() const { return *header_; }
    Notice& notice() const { return *notice_; }
    ViewBar& viewBar() const { return *viewBar_; }
    Stage& stage() const { return *stage_; }
    TransportBar& transport() const { return *transport_; }
    Toolbox& toolbox() const { return *toolbox_; }
    QAction* largeTextAction() const { return largeText_; }
    ExperimentsPanel& experiments() const { return *experiments_; }
    GaragePanel& garagePanel() const { return *garagePanel_; }
    ConsolePanel& console() const { return *console_; }

private:
    void addForBuilding();
    void addForHome();
    void addForWatching();
    void addForStudy();
    void addForLaps();
    void addForMeasuring();
    void followWorkspace(Workspace workspace) const;

    QMainWindow& window_;
    Workpiece work_;
    Regions* regions_;
    Panels* panels_;
    Header* header_;
    Notice* notice_ = nullptr;
    EditMenu* editMenu_;
    TrackMenu* trackMenu_;
    std::map<MenuId, QMenu*> menus_;
    ViewBar* viewBar_;
    Stage* stage_;
    TransportBar* transport_;
    ExperimentsPanel* experiments_;
    GaragePanel* garagePanel_;
    ConsolePanel* console_;
    Toolbox* toolbox_ = nullptr;
    QAction* largeText_ = nullptr;
};

} // namespace trackyard::ui
