#include "ui/shell/main_window.h"

#include "ui/document/recovery.h"
#include "ui/experiments/experiments_panel.h"
#include "ui/garage/garage_panel.h"
#include "ui/help/help_menu.h"
#include "ui/panels/console_panel.h"
#include "ui/shell/command_search.h"
#include "ui/shell/graph_docks.h"
#include "ui/shell/header.h"
#include "ui/shell/scene_files.h"
#include "ui/shell/stage.h"
#include "ui/shell/work_keepers.h"
#include "ui/viewport/race_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "world/cautions.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace trackyard::ui {
namespace {

/// With a title bar and a desktop's panel, this fits a screen of 1366 × 768.
constexpr QSize kSmallScreenSize(1340, 690);

/// Without settings it is for a picture, which must not be squeezed
/// to fit a screen that it is never on.
QMainWindow& startingSized(QMainWindow& window, const QSettings* settings) {
    const QSize available = window.screen()->availableSize();
    window.resize(settings == nullptr ? kSmallScreenSize
                                      : kSmallScreenSize.expandedTo(0.8 * available).boundedTo(available));
    return window;
}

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

MainWindow::MainWindow(const Library& library, const QString& userFolder, QSettings* settings,
                       std::unique_ptr<Simulation> simulation)
    : settings_(settings), garage_(library, userFolder),
      document_(library.load(library.scenes().front().file).scene), preview_(document_), forecast_(document_),
      run_(document_.model(), std::move(simulation)),
      recovery_(new Recovery(document_, preview_, userFolder + QStringLiteral("/recovery"))),
      files_(new SceneFiles(library, garage_, document_, preview_, this)), view_(new RaceView(run_)),
      graphs_(new GraphDocks(*this, document_, run_)), help_(new HelpMenu(library, document_, this)),
      workbench_(
          startingSized(*this, settings),
          {library, garage_, document_, preview_, forecast_, run_, *files_, *view_, *graphs_, userFolder},
          {help_->galleryAction(), files_->newAction(), files_->openAction(), files_->saveAction()}),
      panels_(workbench_.panels()) {
    recovery_->setParent(this);
    setWindowIcon(icon("trackyard"));
    setAcceptDrops(true);
    files_->insertActions(files_->openAction(), {help_->galleryAction(), help_->toyScenes()->menuAction()});
    files_->experimentIsRunning = [this] { return workbench_.experiments().busy(); };
    menuBar()->addMenu(help_);
    addOwnActions();
    followDocument();
    view_->setFocus();
    restoreSettings();
    connect(files_, &SceneFiles::memoryChanged, this,
            &MainWindow::saveSettings); // at once, in case of a crash
}

MainWindow::~MainWindow() {
    // The parts refer to the members, which would go before them if they were left to ~QWidget.
    delete graphs_;
    delete takeCentralWidget();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete recovery_;
    document_.undoStack().disconnect();
}

void MainWindow::followDocument() {
    running_ = document_.model();
    connect(&document_, &Document::opened, this, [this] {
        running_ = document_.model();
        run_.load(running_);
        workbench_.stage().setFocus(); // or a panel that goes would hand the keys to the next text box
        workbench_.notice().say({});
        showScene();
    });
    connect(&document_, &Document::edited, this, [this] {
        if (std::exchange(running_, document_.model()) != document_.model()) {
            run_.change(running_);
        }
        workbench_.notice().say({});
        showScene();
    });
    connect(&document_, &Document::saved, this, &MainWindow::showScene);
    const auto showModified = [this] { setWindowModified(document_.modified()); };
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, showModified);
    connect(&document_, &Document::workChanged, this, showModified);
    connect(&panels_, &Panels::workspaceChanged, this, showModified);
    connect(view_, &RaceView::optionsChanged, this, showModified);
    connect(view_, &RaceView::cameraMoved, this, showModified);
    connect(graphs_, &GraphDocks::viewpointChanged, this, showModified);
    keepViewpoint(document_, panels_, *view_, *graphs_);
    keepRuns(document_, run_);
    connect(&document_, &Document::selected, this, &MainWindow::showSelection);
    connect(&document_, &Document::refused, &workbench_.notice(), &Notice::say);
    connect(recovery_, &Recovery::failed, &workbench_.notice(), &Notice::say);
    connect(&run_, &RunController::snapshotChanged, this, &MainWindow::warnOfDivergence);
    connect(help_, &HelpMenu::sceneChosen, files_, &SceneFiles::tryToOpen);
    showScene();
}

void MainWindow::addOwnActions() {
    QMenu* menu = &workbench_.menu(MenuId::View);
    menu->addSeparator();
    usUnits_ = newAction(menu, {"us-units", tr("&US Units"), Qt::Key_U,
                                tr("Inches, pounds and miles an hour, or metric units")});
    darkTheme_ = newAction(menu, {"dark", tr("&Dark Theme"), Qt::CTRL | Qt::Key_D});
    usUnits_->setCheckable(true);
    usUnits_->setChecked(unitSystem() == UnitSystem::Us);
    darkTheme_->setCheckable(true);
    darkTheme_->setChecked(theme().kind == ThemeKind::Dark);
    connect(usUnits_, &QAction::toggled, this,
            [](bool us) { setUnitSystem(us ? UnitSystem::Us : UnitSystem::Metric); });
    connect(darkTheme_, &QAction::toggled, this,
            [](bool dark) { applyTheme(dark ? ThemeKind::Dark : ThemeKind::Light); });

    auto* search = new CommandSearch(*menuBar());
    menuBar()->setCornerWidget(search);
    help_->insertAction(help_->actions().front(), search->action());
    connect(newAction(help_, {"state-hash", tr("State &Hash"), Qt::CTRL | Qt::SHIFT | Qt::Key_H}),
            &QAction::triggered, this, [this] {
                showNews(this, tr("State hash %1\n\nThis is a fingerprint of the whole simulation at %2. "
                                  "trackyard-cli gives the same one.")
                                   .arg(toQString(stateHash(run_.snapshot().state)),
                                        quantity(run_.snapshot().state.time(), 4, Unit::Second)));
            });
}

void MainWindow::reopen() {
    const QString last = files_->memory.last;
    if (last.isEmpty()) {
        return;
    }
    panels_.setWorkspace(static_cast<Workspace>(
        std::clamp(settings_->value("window/workspace", 1).toInt(), 0, static_cast<int>(Workspace::Lesson))));
    try {
        files_->open(last);
    } catch (const InputError& error) {
        panels_.setWorkspace(Workspace::Race);
        workbench_.notice().say(tr("Your last scene cannot be opened. %1").arg(sentence(error.what())));
    }
}

void MainWindow::warnOfDivergence() {
    if (const std::optional<Divergence>& divergence = run_.snapshot().divergence) {
        workbench_.header().showWarning(tr("The simulation of %1 broke down, so the run has stopped at its "
                                           "last good step. This is not a result.")
                                            .arg(subjectOf(run_.model().scene, {.body = divergence->body})));
    }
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
        if (std::ranges::any_of(files_->importers, [&](const auto& takes) { return takes(file); })) {
            return;
        }
        if (file.endsWith(QStringLiteral(".csv"), Qt::CaseInsensitive)) {
            workbench_.garagePanel().importFile(file);
        } else {
            files_->tryToOpen(file);
        }
    });
}

void MainWindow::showSelection() {
    if (const edit::Selection& selection = document_.committed().selection;
        selection.subject == edit::Subject::Rider && selection.rider) {
        Overlays overlays = view_->overlays();
        overlays.focus = selection.rider;
        view_->setOverlays(overlays);
        if (view_->follow().kind == Follow::Kind::Rider &&
            document_.committed().rider().vehicle.can(Ability::Couples)) {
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
    workbench_.header().showScene(title, document_.committed().scene);
    if (const std::vector<std::string> cautions = cautionsOf(*document_.model()); !cautions.empty()) {
        workbench_.header().showWarning(sentence(cautions.front()));
    }
    const QString file = QFileInfo(document_.file()).completeBaseName();
    QString name =
        file.isEmpty() || file == title ? title.left(100) : tr("%1 (%2)").arg(title.left(100), file);
    // In a window's title, [*] stands for the mark of unsaved changes.
    setWindowTitle(tr("%1[*] – Trackyard").arg(name.replace(QStringLiteral("[*]"), QStringLiteral("[ * ]"))));
    setWindowModified(document_.modified());
}

void MainWindow::restoreSettings() {
    if (settings_ == nullptr) {
        return;
    }
    restoreGeometry(settings_->value("window/geometry").toByteArray());
    panels_.restore(*settings_);
    darkTheme_->setChecked(settings_->value("window/dark", darkTheme_->isChecked()).toBool());
    files_->memory = {settings_->value("files/folder").toString(),
                      settings_->value("files/recent").toStringList()};
    files_->memory.last = settings_->value("files/last", files_->memory.recent.value(0)).toString();
    usUnits_->setChecked(settings_->value("graphs/usUnits").toBool());
    workbench_.largeTextAction()->setChecked(settings_->value("window/largeText").toBool());
    workbench_.console().setPastLines(settings_->value("console/history").toStringList());
    Overlays overlays = view_->overlays();
    overlays.closeUp = settings_->value("view/closeUp", overlays.closeUp).toBool();
    overlays.trails = settings_->value("view/trails", overlays.trails).toBool();
    overlays.racingLine = settings_->value("view/racingLine", overlays.racingLine).toBool();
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
    panels_.save(*settings_);
    settings_->setValue("window/workspace", static_cast<int>(panels_.workspace()));
    settings_->setValue("window/largeText", workbench_.largeTextAction()->isChecked());
    settings_->setValue("window/dark", darkTheme_->isChecked());
    settings_->setValue("files/folder", files_->memory.folder);
    settings_->setValue("files/last", files_->memory.last);
    settings_->setValue("files/recent", files_->memory.recent);
    settings_->setValue("graphs/usUnits", usUnits_->isChecked());
    settings_->setValue("console/history", workbench_.console().pastLines());
    settings_->setValue("view/closeUp", view_->overlays().closeUp);
    settings_->setValue("view/trails", view_->overlays().trails);
    settings_->setValue("view/racingLine", view_->overlays().racingLine);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        settings_->setValue(arrowKey(i), view_->overlays().arrows.test(i));
    }
}

} // namespace trackyard::ui
