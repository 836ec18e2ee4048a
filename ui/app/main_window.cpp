#include "ui/app/main_window.h"

#include "io/bridge_file.h"
#include "ui/app/docks.h"
#include "ui/app/graph_docks.h"
#include "ui/app/help.h"
#include "ui/app/scene_files.h"
#include "ui/app/window_desk.h"
#include "ui/document/recovery.h"
#include "ui/editor/bridge_panel.h"
#include "ui/editor/bridge_pointer.h"
#include "ui/editor/coaster_panel.h"
#include "ui/editor/driving_keys.h"
#include "ui/editor/editor_panel.h"
#include "ui/editor/palette.h"
#include "ui/editor/property_panel.h"
#include "ui/editor/race_aim.h"
#include "ui/editor/setup_panel.h"
#include "ui/editor/view_grips.h"
#include "ui/experiments/experiments_panel.h"
#include "ui/garage/garage_panel.h"
#include "ui/graphs/channel_tree.h"
#include "ui/panels/arrows_panel.h"
#include "ui/panels/console_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/scene_banner.h"
#include "ui/panels/standings_panel.h"
#include "ui/panels/timeline_bar.h"
#include "ui/panels/transport_bar.h"
#include "ui/panels/view_bar.h"
#include "ui/style/controls.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/trains/cab_panel.h"
#include "ui/trains/rail_pointer.h"
#include "ui/trains/train_panel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

/// With a title bar and a desktop's panel, this fits a screen of 1366 × 768.
constexpr QSize kSmallScreenSize(1340, 690);

QString arrowKey(std::size_t arrow) {
    return QStringLiteral("arrows/") + QLatin1String(styleOf(static_cast<Arrow>(arrow)).key);
}

bool isEmpty(const TrackSpec& track) {
    return track.pieces.empty() && !track.curve;
}

QString localFileIn(const QMimeData& data) {
    return data.hasUrls() ? data.urls().value(0).toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Library& library, const QString& userFolder, QSettings* settings)
    : settings_(settings), garage_(library, userFolder),
      document_(library.load(library.scenes().front().file).scene), forecast_(document_),
      run_(document_.model()), recovery_(new Recovery(document_, userFolder + QStringLiteral("/recovery"))),
      files_(new SceneFiles(library, garage_, document_, this)), view_(new RaceView(run_)),
      graphs_(new GraphDocks(*this, document_, run_)),
      banner_(new SceneBanner(library, {files_->newAction(), files_->openAction(), files_->saveAction()})),
      hash_(newLabel({}, Tone::Muted)) {
    recovery_->setParent(this);
    setWindowIcon(icon("trackyard"));
    setAcceptDrops(true);
    const QSize available = screen()->availableSize();
    // Without settings it is for a picture, whose docks must not be squeezed to fit a screen that it is never
    // on.
    resize(settings == nullptr ? kSmallScreenSize
                               : kSmallScreenSize.expandedTo(0.8 * available).boundedTo(available));
    addPanels(library, userFolder);
    addWindowMenu();
    addHelpMenu();
    addStatusBar();
    followDocument();
    view_->setFocus();
    restoreSettings();
    connect(files_, &SceneFiles::memoryChanged, this,
            &MainWindow::saveSettings); // at once, in case of a crash
}

MainWindow::~MainWindow() {
    // The parts refer to the members, which would go before them if they were left to ~QWidget.
    delete graphs_;
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete recovery_;
    document_.history().disconnect();
}

void MainWindow::addStatusBar() {
    hash_->setObjectName(QStringLiteral("hash"));
    hash_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hash_->setToolTip(
        tr("A fingerprint of the whole simulation at this step. trackyard-cli gives the same one."));
    QLabel* note = newLabel(
        tr("A car's figures are estimates, unless the garage or the scene gives measured or published ones."),
        Tone::Muted);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note->setIndent(6);
    statusBar()->addWidget(note, 1);
    statusBar()->addPermanentWidget(hash_);
    connect(&run_, &RunController::snapshotChanged, this, &MainWindow::showStatus);
    connect(recovery_, &Recovery::failed, this,
            [this](const QString& reason) { statusBar()->showMessage(reason); });
}

void MainWindow::followDocument() {
    running_ = document_.model();
    graphs_->followScene();
    docks_->raiseEditor();
    connect(&document_, &Document::opened, this, [this] {
        running_ = document_.model();
        run_.load(running_);
        showScene();
        graphs_->followScene();
        docks_->arrangeForTrains(running_->hasRailway);
        docks_->arrangeFor(document_.committed().scene);
        if (const edit::Draft& draft = document_.committed();
            draft.hasTrack() &&
            (isEmpty(draft.track()) || (draft.track().surface == SurfaceKind::Road &&
                                        draft.scene.title.empty() && document_.file().isEmpty()))) {
            docks_->showEditor();
        } else if (running_->hasRailway) {
            docks_->raiseTrain();
        } else if (!draft.scene.bridges.empty() && !draft.scene.riders.empty()) {
            docks_->raiseEditor();
        } else if (!draft.scene.graphs.empty()) {
            graphs_->raiseFirst();
        }
    });
    connect(&document_, &Document::edited, this, [this] {
        if (std::exchange(running_, document_.model()) != document_.model()) {
            run_.change(running_);
            docks_->arrangeForTrains(running_->hasRailway);
            docks_->fitStandings(running_->scene.riders.size());
        }
        showScene();
    });
    connect(&document_, &Document::saved, this, &MainWindow::showScene);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showScene);
    connect(&document_, &Document::selected, this, &MainWindow::showSelection);
    connect(view_, &RaceView::riderPicked, &document_, &Document::predictFor);
    connect(&document_, &Document::dragEnded, this, [this] { view_->showDraft(nullptr); });
    connect(&forecast_, &Forecast::changed, this,
            [this] { view_->showDraft(document_.previewing() ? forecast_.latest().model : nullptr); });
    connect(&document_, &Document::refused, this,
            [this](const QString& reason) { statusBar()->showMessage(reason, 8000); });
    connect(&document_, &Document::saved, statusBar(), &QStatusBar::clearMessage);
    new DropTarget(document_, view_,
                   [this] { return aimThrough(Projection(view_->camera(), view_->size()), document_); });
    new ViewGrips(document_, run_, view_);
    new RailPointer(document_, run_, view_);
    connect(banner_, &SceneBanner::sceneChosen, files_, &SceneFiles::tryToOpen);
    showScene();
}

void MainWindow::addPanels(const Library& library, const QString& userFolder) {
    auto* viewBar = new ViewBar(run_, *view_);
    auto* transport = new TransportBar(run_);
    auto* timeline = new TimelineBar(run_, *view_);
    auto* arrows = new ArrowsPanel(run_, *view_);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(viewBar);
    layout->addWidget(view_, 1);
    layout->addWidget(transport);
    layout->addWidget(timeline);
    setCentralWidget(centre);

    auto* standings = new StandingsPanel(run_, *view_);
    new DropTarget(document_, standings->viewport(),
                   [this, standings] { return aimAt(*standings, document_); });
    auto* editMenu = new EditMenu(document_, this);
    auto* trackMenu = new TrackMenu(document_, this);
    auto* editor =
        new EditorPanel(document_, forecast_, *editMenu, *trackMenu,
                        QString::fromStdString(ownMaterialsFile(userFolder.toStdString()).string()));
    garagePanel_ = new GaragePanel(garage_, document_);
    auto* palette = new Palette(document_);
    auto* channels = new ChannelTree(run_);
    auto* coaster = new CoasterPanel(library, document_);
    console_ = new ConsolePanel(std::make_unique<WindowDesk>(document_, run_, *graphs_, garage_), run_);
    auto* driving = new DrivingKeys(document_, run_, view_);
    auto* setup = new SetupPanel(document_, driving->action(), graphs_->carActions());
    auto* properties = new PropertyPanel(document_);
    auto* experiments = new ExperimentsPanel(document_, garage_);
    auto* trains =
        new TrainPanel(document_, run_, garage_, viewBar->findChild<QAction*>(QStringLiteral("structure")));
    auto* cab = new CabPanel(document_, run_);
    docks_ = new Docks(*this, {.palette = palette,
                               .garage = garagePanel_,
                               .editor = editor,
                               .graph = graphs_->firstDock(),
                               .standings = standings,
                               .properties = properties,
                               .arrows = arrows,
                               .events = new EventsPanel(run_, *view_),
                               .channels = channels,
                               .coaster = coaster,
                               .console = console_,
                               .setup = setup,
                               .experiments = experiments,
                               .train = trains,
                               .cab = cab});
    connect(properties, &PropertyPanel::menuWanted, experiments, &ExperimentsPanel::addActionsFor);
    connect(setup, &SetupPanel::menuWanted, experiments, &ExperimentsPanel::addActionsFor);
    connect(experiments, &ExperimentsPanel::wanted, docks_, &Docks::showExperiments);
    connect(experiments, &ExperimentsPanel::raceWanted, this, [this] {
        run_.restart();
        run_.play();
    });
    connect(coaster, &CoasterPanel::sceneWanted, files_, &SceneFiles::tryToOpen);
    connect(coaster, &CoasterPanel::shapeChanged, view_, &RaceView::fit);
    connect(editor, &EditorPanel::enlargeToggled, docks_, &Docks::enlargeEditor);

    connect(palette, &Palette::pressed, docks_,
            &Docks::raiseEditor); // there is about to be something to drop on it
    connect(palette, &Palette::pressed, editor->bridgePanel().openAction(),
            [action = editor->bridgePanel().openAction()] {
                if (action->isChecked()) { // pieces go on the track
                    action->trigger();
                }
            });
    connect(&editor->bridgePanel(), &BridgePanel::raceWanted, this, [this] {
        view_->frameBridges();
        run_.play();
    });
    connect(new BridgePointer(run_, view_), &BridgePointer::graphWanted, graphs_, &GraphDocks::plot);
    connect(graphs_, &GraphDocks::channelsWanted, docks_, &Docks::showChannels);
    connect(channels, &ChannelTree::chosen, graphs_, &GraphDocks::plot);
    connect(channels, &ChannelTree::chosenForX, graphs_, &GraphDocks::plotAgainst);
    connect(view_, &RaceView::riderMenuWanted, graphs_, &GraphDocks::popUpMenuFor);

    files_->insertActions(files_->openAction(), banner_->actions());
    trackMenu->addSeparator();
    trackMenu->addActions(coaster->actions());
    trackMenu->addSeparator();
    trackMenu->addActions(editor->actions());
    auto* bridgeMenu = new QMenu(tr("&Bridge"), this);
    bridgeMenu->addActions(editor->bridgePanel().actions());
    auto* trainMenu = new QMenu(tr("Trai&n"), this);
    trainMenu->addActions(trains->actions());
    trainMenu->addSeparator();
    trainMenu->addActions(cab->actions());
    for (QMenu* menu : std::initializer_list<QMenu*>{files_, editMenu, trackMenu, bridgeMenu, trainMenu,
                                                     garagePanel_->menu()}) {
        menuBar()->addMenu(menu);
    }
    menuBar()
        ->addMenu(tr("&Race"))
        ->addActions(transport->actions() + timeline->actions() + QList{driving->action()} +
                     setup->actions());
    menuBar()->addMenu(tr("E&xperiments"))->addActions(experiments->actions());
    menuBar()->addMenu(tr("&View"))->addActions(viewBar->actions());
    menuBar()->addMenu(graphs_->menu());
    menuBar()->addMenu(tr("&Arrows"))->addActions(arrows->actions());
}

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    docks_->addActions(*menu);
    menu->addSeparator();
    darkTheme_ = newAction(menu, {"dark", tr("&Dark Theme"), Qt::CTRL | Qt::Key_D});
    darkTheme_->setCheckable(true);
    darkTheme_->setChecked(theme().kind == ThemeKind::Dark);
    connect(darkTheme_, &QAction::toggled, this,
            [](bool dark) { applyTheme(dark ? ThemeKind::Dark : ThemeKind::Light); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&How to Race"), Qt::Key_F1, this, [this] { showGuide(this); });
    menu->addAction(tr("How to &Build"), Qt::SHIFT | Qt::Key_F1, this, [this] { showBuildingGuide(this); });
    menu->addAction(tr("&About Trackyard"), Qt::CTRL | Qt::Key_F1, this, [this] { showAbout(this); });
}

void MainWindow::setTheme(ThemeKind kind) {
    darkTheme_->setChecked(kind == ThemeKind::Dark);
}

void MainWindow::offerRecovery() {
    files_->offerOrphans(*recovery_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFileIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, because the program that the file came from waits until this returns.
    QTimer::singleShot(0, this, [this, file = localFileIn(*event->mimeData())] {
        if (file.endsWith(QStringLiteral(".csv"), Qt::CaseInsensitive)) {
            garagePanel_->importFile(file);
        } else {
            files_->tryToOpen(file);
        }
    });
}

void MainWindow::showSelection() {
    if (!findChild<CabPanel*>()->isAncestorOf(
            QApplication::focusWidget())) { // there it picks a train to drive
        docks_->raiseProperties();
    }
    if (document_.committed().selection.subject == edit::Subject::Pieces) {
        docks_->raiseEditor();
    }
    if (const edit::Selection& selection = document_.committed().selection;
        selection.subject == edit::Subject::Rider && selection.rider) {
        Overlays overlays = view_->overlays();
        overlays.focus = selection.rider;
        view_->setOverlays(overlays);
        if (view_->follow().kind == Follow::Kind::Rider &&
            isTrain(document_.committed().scene.riders[*selection.rider].vehicle)) {
            view_->setFollow({Follow::Kind::Rider, *selection.rider});
        }
    }
}

void MainWindow::showScene() {
    const std::vector<TrackSpec>& tracks = document_.committed().scene.tracks;
    view_->setHint(std::ranges::all_of(tracks, isEmpty) && document_.committed().scene.bridges.empty()
                       ? tr("Drag a Ramp here to begin")
                       : QString());
    const QString title = titleOf(document_);
    banner_->showScene(title, toQString(document_.committed().scene.description));
    // In a window's title, [*] stands for the mark of unsaved changes.
    setWindowTitle(
        tr("%1[*] – Trackyard").arg(title.left(100).replace(QStringLiteral("[*]"), QStringLiteral("[ * ]"))));
    setWindowModified(document_.modified());
}

void MainWindow::showStatus() {
    const Snapshot& now = run_.snapshot();
    hash_->setText(run_.playing() ? QString() : tr("State hash %1").arg(toQString(stateHash(now.state))));
    if (now.divergence) {
        banner_->showWarning(
            tr("The simulation of %1 broke down, so the run has stopped at its last good step. This is not a "
               "result.")
                .arg(subjectOf(run_.model().scene, {.body = now.divergence->body})));
    }
}

void MainWindow::restoreSettings() {
    if (settings_ == nullptr) {
        return;
    }
    restoreGeometry(settings_->value("window/geometry").toByteArray());
    docks_->restore(settings_->value("window/layout").toByteArray(),
                    settings_->value("window/docks").toStringList());
    darkTheme_->setChecked(settings_->value("window/dark", darkTheme_->isChecked()).toBool());
    files_->memory = {settings_->value("files/folder").toString(),
                      settings_->value("files/recent").toStringList()};
    graphs_->usUnitsAction()->setChecked(settings_->value("graphs/usUnits").toBool());
    console_->setHistory(settings_->value("console/history").toStringList());
    Overlays overlays = view_->overlays();
    overlays.closeUp = settings_->value("view/closeUp", overlays.closeUp).toBool();
    overlays.trails = settings_->value("view/trails", overlays.trails).toBool();
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        overlays.arrows[i] = settings_->value(arrowKey(i), overlays.arrows.test(i)).toBool();
    }
    view_->setOverlays(overlays);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    run_.pause();
    event->setAccepted(files_->mayDiscard());
    saveSettings();
}

void MainWindow::saveSettings() {
    if (settings_ == nullptr) {
        return;
    }
    settings_->setValue("window/geometry", saveGeometry());
    settings_->setValue("window/layout", saveState());
    settings_->setValue("window/dark", darkTheme_->isChecked());
    settings_->setValue("window/docks", docks_->names());
    settings_->setValue("files/folder", files_->memory.folder);
    settings_->setValue("files/recent", files_->memory.recent);
    settings_->setValue("graphs/usUnits", graphs_->usUnitsAction()->isChecked());
    settings_->setValue("console/history", console_->history());
    settings_->setValue("view/closeUp", view_->overlays().closeUp);
    settings_->setValue("view/trails", view_->overlays().trails);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        settings_->setValue(arrowKey(i), view_->overlays().arrows.test(i));
    }
}

} // namespace trackyard::ui
