#include "ui/shell/workbench.h"

#include "edit/lane_edits.h"
#include "edit/plan_edits.h"
#include "ui/experiments/experiments_panel.h"
#include "ui/experiments/heat_player.h"
#include "ui/garage/garage_panel.h"
#include "ui/graphs/channel_tree.h"
#include "ui/home/parts_panel.h"
#include "ui/home/room_panel.h"
#include "ui/home/track_sheet.h"
#include "ui/panels/arrows_panel.h"
#include "ui/panels/console_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/standings_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/shell/context_menus.h"
#include "ui/shell/graph_docks.h"
#include "ui/shell/header.h"
#include "ui/shell/lesson_mode.h"
#include "ui/shell/scene_files.h"
#include "ui/shell/stage.h"
#include "ui/shell/window_target.h"
#include "ui/study/gates_panel.h"
#include "ui/study/laps_page.h"
#include "ui/study/toolbox.h"
#include "ui/study/track_map.h"
#include "ui/track_editor/editing_tools.h"
#include "ui/track_editor/lane_list.h"
#include "ui/track_editor/outlook.h"
#include "ui/track_editor/palette.h"
#include "ui/track_editor/plan_panel.h"
#include "ui/track_editor/planet_row.h"
#include "ui/track_editor/property_panel.h"
#include "ui/track_editor/race_aim.h"
#include "ui/viewport/kind_ui.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "world/topic.h"

#include <QMenuBar>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

constexpr Workspace kBuild = Workspace::Build;
constexpr Workspace kRace = Workspace::Race;
constexpr Workspace kStudy = Workspace::Study;

bool takesPieces(const edit::Draft& draft) {
    return !draft.selection.parts && !(draft.hasTrack() && draft.track().curve);
}

bool hasLanes(const edit::Draft& draft) {
    return (takesPieces(draft) || edit::hasPlan(draft)) && draft.hasTrack() &&
           draft.track().surface != SurfaceKind::Rail;
}

bool hasRiders(const edit::Draft& draft) {
    return !draft.scene.riders.empty();
}

} // namespace

Workbench::Workbench(QMainWindow& window, Workpiece work, const QList<QAction*>& fileActions)
    : window_(window), work_(std::move(work)), regions_(new Regions),
      panels_(new Panels(*regions_, work_.document)),
      header_(new Header(*panels_, fileActions, work_.preview)),
      editMenu_(new EditMenu(work_.document, &window)), trackMenu_(new TrackMenu(work_.document, &window)),
      menus_{{MenuId::Edit, editMenu_},
             {MenuId::Track, trackMenu_},
             {MenuId::Run, new QMenu(tr("R&un"), &window)},
             {MenuId::Measure, work_.graphs.menu()},
             {MenuId::View, new QMenu(tr("&View"), &window)}},
      viewBar_(new ViewBar(work_.run, work_.view)),
      stage_(new Stage(work_.document, work_.forecast, work_.view, *viewBar_, *editMenu_, *trackMenu_)),
      transport_(new TransportBar(work_.run, work_.view,
                                  new Outlook(work_.document, work_.forecast, trackMenu_->liftAction()))),
      experiments_(new ExperimentsPanel(work_.document, work_.preview, work_.garage)),
      garagePanel_(new GaragePanel(work_.garage, work_.document)),
      console_(new ConsolePanel(
          std::make_unique<WindowTarget>(work_.document, work_.run, work_.graphs, work_.garage), work_.run)) {
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header_);
    layout->addWidget(regions_, 1);
    layout->addWidget(transport_);
    window.setCentralWidget(centre);
    notice_ = new Notice(centre);

    window.menuBar()->addMenu(&work_.files);
    for (const auto& [id, own] : menus_) {
        window.menuBar()->addMenu(own);
    }
    menu(MenuId::Run).addActions(transport_->actions());
    QObject::connect(&work_.document, &Document::opened, transport_, &TransportBar::playAtRealTime);
    menu(MenuId::View).addActions(header_->actions());
    menu(MenuId::View).addSeparator();
    panels_->followBigView(viewBar_->bigViewAction());
    panels_->add({"picture",
                  {},
                  {{kRace, Region::Centre},
                   {kBuild, Region::Centre},
                   {kStudy, Region::UpperRight},
                   {Workspace::Lesson, Region::Centre}}},
                 stage_);
    QMenu* panelMenu = menu(MenuId::View).addMenu(tr("&Panels"));
    addForStudy();
    addForWatching();
    addForBuilding();
    addForHome();
    for (const KindUi* ui : kindUis()) {
        ui->install(*this);
    }
    addForMeasuring(); // last, so that its tools are asked first
    menu(MenuId::View).addSeparator();
    menu(MenuId::View).addActions(viewBar_->actions());
    largeText_ =
        newAction(&menu(MenuId::View), {"large-text", tr("Large Te&xt"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                                        tr("Larger text, for a projector")});
    largeText_->setCheckable(true);
    QObject::connect(largeText_, &QAction::toggled, panels_, [this](bool large) {
        setLargeText(large);
        panels_->setWorkspace(panels_->workspace()); // whose regions are measured in digits
    });
    new LessonMode(*this);
    panels_->finish(*panelMenu);
    QObject::connect(panels_, &Panels::workspaceChanged, stage_,
                     [this](Workspace workspace) { followWorkspace(workspace); });
}

void Workbench::followWorkspace(Workspace workspace) const {
    const Purpose purpose = workspace == kBuild ? Purpose::Building : Purpose::Watching;
    if (purpose == Purpose::Building) { // so that everything stands at its start, unless someone is driving
        work_.run.drive() ? work_.run.pause() : work_.run.seek(0);
    }
    stage_->setPurpose(purpose);
    transport_->setPurpose(purpose);
    stage_->setFocus();
}

void Workbench::addForBuilding() {
    Document& document = work_.document;
    RaceView* view = &work_.view;
    auto* lanes = new LaneList(document, LaneList::Role::Predicting);
    auto* properties = new PropertyPanel(document, garagePanel_->keepAction());
    panels_->add({"pieces",
                  tr("Pieces"),
                  {{kBuild, Region::UpperLeft}},
                  Qt::SHIFT | Qt::Key_F2,
                  Qt::Key_F2,
                  takesPieces},
                 new Palette(document));
    panels_->add(
        {"points", tr("Road"), {{kBuild, Region::UpperLeft, Opening::InFront}}, {}, {}, edit::hasPlan},
        new PlanPanel(document, stage_->exactViews()));
    panels_->add({"lanes", tr("Lanes"), {{kBuild, Region::LowerLeft}}, Qt::SHIFT | Qt::Key_L, {}, hasLanes},
                 lanes);
    QObject::connect(&document, &Document::changed, panels_, [this] {
        panels_->setTitle("lanes",
                          edit::startsInRows(work_.document.draft()) ? tr("Starting Grid") : tr("Lanes"));
    });
    panels_->add({"garage",
                  tr("Garage"),
                  {{kBuild, Region::Centre, Opening::Alone}},
                  Qt::SHIFT | Qt::Key_F3,
                  Qt::Key_F3},
                 garagePanel_);
    panels_->add({"properties",
                  tr("Properties"),
                  {{kBuild, Region::UpperRight}, {kRace, Region::LowerRight}, {kStudy, Region::LowerRight}},
                  Qt::SHIFT | Qt::Key_F5,
                  Qt::Key_F5},
                 properties);
    trackMenu_->addSeparator();
    trackMenu_->addActions(stage_->actions());
    trackMenu_->addSeparator();
    trackMenu_->addMenu(garagePanel_->menu());
    QMenu* planets = trackMenu_->addMenu(tr("Pla&net"));
    planets->addActions(planetActions(document, planets));

    auto* openGarage = new QAction(icon("garage"), tr("Garage"), stage_);
    openGarage->setObjectName(QStringLiteral("open-garage"));
    openGarage->setToolTip(tr("Choose what rides the track (F3)"));
    stage_->bar().addWayOut(openGarage);
    QObject::connect(openGarage, &QAction::triggered, panels_, [this] { panels_->goTo("garage"); });
    QObject::connect(lanes, &QListView::doubleClicked, openGarage, &QAction::trigger);
    QObject::connect(garagePanel_, &GaragePanel::wanted, panels_, [this] { panels_->reveal("garage"); });
    QObject::connect(garagePanel_, &GaragePanel::done, panels_, [this] { panels_->goTo("picture"); });
    QObject::connect(garagePanel_, &GaragePanel::told, notice_, &Notice::tell);
    QObject::connect(stage_, &Stage::buildingWanted, panels_, [this] { panels_->setWorkspace(kBuild); });
    QObject::connect(&work_.files, &SceneFiles::begun, panels_, [this] {
        panels_->setWorkspace(kBuild);
        if (edit::hasPlan(work_.document.committed())) {
            stage_->exactViews().front()->trigger();
        }
    });
    QObject::connect(properties, &PropertyPanel::menuWanted, experiments_, &ExperimentsPanel::addActionsFor);
    QObject::connect(&document, &Document::selected, panels_, [this] {
        // The panels of an open bridge follow the selection too, so whichever is in front stays there.
        if (const edit::Selection& selection = work_.document.committed().selection;
            panels_->workspace() == kBuild && selection.subject == edit::Subject::Pieces &&
            !selection.parts && !panels_->inSight("my-pieces") && !panels_->inSight("room")) {
            panels_->raise("properties");
        }
    });
    QObject::connect(&work_.run, &RunController::snapshotChanged, panels_,
                     [this, wasPlaying = false]() mutable {
                         if (!std::exchange(wasPlaying, work_.run.playing()) && wasPlaying &&
                             panels_->workspace() == kBuild) {
                             panels_->setWorkspace(kRace); // which has the clock and the result
                         }
                     });

    addEditingTools(*view, document, work_.forecast, work_.run);
    QObject::connect(view, &RaceView::riderPicked, &document, &Document::predictFor);
    addContextMenus(*this, *lanes, *openGarage);
}

void Workbench::addForHome() {
    const auto isToyTrack = [](const edit::Draft& draft) {
        return takesPieces(draft) && draft.hasTrack() && draft.track().surface == SurfaceKind::Toy;
    };
    const QList<QAction*> printing = trackSheetActions(work_.document, &window_);
    auto* room = new RoomPanel(work_.document, printing);
    panels_->add({"room", tr("Room"), {{kBuild, Region::UpperRight}}, {}, {}, isToyTrack}, room);
    panels_->add({"my-pieces", tr("My Pieces"), {{kBuild, Region::UpperRight}}, {}, {}, isToyTrack},
                 new PartsPanel(work_.document));
    trackMenu_->addMenu(tr("At &Home"))->addActions(printing);
    QObject::connect(room, &RoomPanel::planWanted, stage_->exactViews().front(), &QAction::trigger);
}

void Workbench::addForWatching() {
    Document& document = work_.document;
    auto* standings = new StandingsPanel(work_.run, work_.view);
    auto* arrows = new ArrowsPanel(work_.run, work_.view);
    panels_->add({"standings",
                  tr("Standings"),
                  {{kRace, Region::UpperRight}, {kStudy, Region::LowerRight}},
                  Qt::Key_F6,
                  {},
                  hasRiders},
                 standings);
    panels_->add({"arrows", tr("Arrows"), {{kRace, Region::LowerRight}}, Qt::Key_F7, {}, hasRiders}, arrows);
    panels_->add({"events",
                  tr("Events"),
                  {{kRace, Region::LowerRight}, {kStudy, Region::LowerRight}},
                  Qt::SHIFT | Qt::Key_Y,
                  Qt::Key_Y},
                 new EventsPanel(work_.run, work_.view));
    auto* heats = new HeatPlayer(document, work_.preview, work_.run);
    panels_->add({"heats", tr("Heats"), {{kRace, Region::LowerRight, Opening::Closed}}}, heats);
    QObject::connect(experiments_, &ExperimentsPanel::heatsWanted, heats,
                     [this, heats](const experiment::HeldTournament& held) {
                         panels_->setWorkspace(kRace);
                         heats->begin(held);
                         panels_->goTo("heats");
                     });
    QObject::connect(&transport_->pinButton(), &PinButton::refused, notice_, &Notice::say);
    QObject::connect(heats, &HeatPlayer::crowned, notice_, &Notice::tell);
    QObject::connect(heats, &HeatPlayer::ended, panels_, [this] { panels_->close("heats"); });
    menu(MenuId::View).addMenu(tr("Force Arro&ws"))->addActions(arrows->actions());
    new DropTarget(document, standings->viewport(),
                   [&document, standings] { return aimAt(*standings, document); });
    setContextMenu(standings, [this, standings](QMenu& offered, QPoint at) {
        if (const std::optional<std::size_t> rider = standings->riderAt(at)) {
            addRiderActions(offered, *this, *rider);
        }
    });
    QObject::connect(
        &work_.run, &RunController::driveLost, notice_,
        [this] {
            notice_->tell(tr("What you did by hand from there on is gone. Edit → Undo brings it back."));
        },
        Qt::QueuedConnection);
    QObject::connect(&work_.run, &RunController::modelChanged, panels_, [this] {
        panels_->setTitle("standings",
                          isRace(work_.run.model().scene) ? tr("Standings") : tr("On the Track"));
    });
}

void Workbench::addForStudy() {
    GraphDocks* graphs = &work_.graphs;
    auto* channels = new ChannelTree(work_.run);
    panels_->add({"graphs", tr("Graphs"), {{kStudy, Region::Centre}}, Qt::Key_F8}, &graphs->area());
    addForLaps();
    panels_->add({"experiments", tr("Experiments"), {{kStudy, Region::Centre}}, experimentKey(Qt::Key_0)},
                 experiments_);
    panels_->add({"channelList", tr("Channels"), {{kStudy, Region::LowerRight}}, Qt::SHIFT | Qt::Key_G},
                 channels);
    panels_->add({"console",
                  tr("Console"),
                  {{kStudy, Region::Bottom, Opening::Closed},
                   {kRace, Region::Bottom, Opening::Closed},
                   {kBuild, Region::Bottom, Opening::Closed}},
                  Qt::SHIFT | Qt::Key_F12,
                  Qt::Key_F12},
                 console_);
    menu(MenuId::Measure).addSeparator();
    menu(MenuId::Measure).addActions(experiments_->actions());
    menu(MenuId::Measure).addSeparator();

    QObject::connect(&work_.document, &Document::opened, panels_, [this] { panels_->raise("graphs"); });
    QObject::connect(experiments_, &ExperimentsPanel::wanted, panels_,
                     [this] { panels_->goTo("experiments"); });
    QObject::connect(&work_.preview, &RunPreview::started, &work_.run, [this] {
        if (panels_->workspace() == kBuild) {
            panels_->setWorkspace(kRace);
        }
        if (work_.document.committed().selection.parts) {
            work_.view.frameBridges();
        }
        work_.run.restart();
        work_.run.play();
    });
    QObject::connect(graphs, &GraphDocks::fitWanted, experiments_, &ExperimentsPanel::fitTo);
    QObject::connect(channels, &ChannelTree::chosen, graphs, &GraphDocks::plot);
    QObject::connect(channels, &ChannelTree::chosenForX, graphs, &GraphDocks::plotAgainst);
    QObject::connect(graphs, &GraphDocks::channelsWanted, panels_, [this] { panels_->goTo("channelList"); });
    QObject::connect(graphs, &GraphDocks::enlargeWanted, viewBar_->bigViewAction(), &QAction::toggle);
    QObject::connect(graphs, &GraphDocks::wanted, panels_, [this] {
        const bool typing = console_->hasFocus();
        panels_->reveal("graphs");
        if (typing) {
            panels_->goTo("console");
        }
    });
}

void Workbench::addForMeasuring() {
    auto* gates = new GateLog(work_.document, work_.run, regions_);
    toolbox_ = new Toolbox(work_.document, work_.view, work_.run, *gates);
    menu(MenuId::Measure).addSeparator();
    menu(MenuId::Measure).addActions(toolbox_->actions());
    panels_->add(
        {"gates",
         tr("Gates"),
         {{kRace, Region::LowerRight, Opening::InFront}, {kStudy, Region::LowerRight, Opening::InFront}},
         measureKey(Qt::Key_R),
         {},
         [](const edit::Draft& draft) { return !draft.scene.tools.gates.empty(); }},
        new GatesPanel(work_.document, *gates, work_.run));
}

void Workbench::addForLaps() {
    auto* laps = new LapStudy(work_.run, regions_);
    auto* page = new LapsPage(*laps, work_.run);
    panels_->add({"laps", tr("Laps"), {{kStudy, Region::Centre}}, measureKey(Qt::Key_L), {}, hasRiders},
                 page);
    const auto lapOnMap = [this, laps] {
        const std::optional<LapId> compared =
            panels_->inSight("laps") ? laps->chosen(LapStudy::Slot::Compared) : std::nullopt;
        return compared ? compared : laps->presentLapOf(work_.view.subject().value_or(0));
    };
    panels_->add({"map", tr("Map"), {{kStudy, Region::UpperRight}}, measureKey(Qt::Key_M), {}, hasRiders},
                 new TrackMap(*laps, work_.run, lapOnMap));
    QObject::connect(
        page, &LapsPage::shownOrHidden, panels_,
        [this, laps, wasInSight = false](bool shown) mutable {
            if (shown) {
                wasInSight = panels_->inSight("map");
                panels_->raise("map");
            } else if (!wasInSight && panels_->workspace() == kStudy) {
                panels_->raise("picture");
            }
            emit laps->changed();
        },
        Qt::QueuedConnection);
}

} // namespace trackyard::ui
