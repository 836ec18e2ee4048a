#include "ui/app/main_window.h"

#include "core/input_error.h"
#include "ui/app/help.h"
#include "ui/graphs/time_graph.h"
#include "ui/panels/arrows_panel.h"
#include "ui/panels/scene_banner.h"
#include "ui/panels/standings_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/panels/view_bar.h"
#include "ui/style/controls.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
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

} // namespace

MainWindow::MainWindow(const Library& library, QSettings* settings)
    : library_(library), settings_(settings),
      run_(std::make_shared<const Model>(library.load(library.scenes().front().file))),
      view_(new RaceView(run_)), graph_(new TimeGraph(run_)), banner_(new SceneBanner(library)),
      hash_(newLabel({}, Tone::Muted)) {
    setWindowIcon(icon("trackyard"));
    addPanels();
    addWindowMenu();
    addHelpMenu();

    hash_->setObjectName(QStringLiteral("hash"));
    hash_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hash_->setToolTip(
        tr("A fingerprint of the whole simulation at this step. trackyard-cli gives the same one."));
    QLabel* note = newLabel(
        tr("Masses, rolling resistance and drag are estimates, unless the scene gives measured ones."),
        Tone::Muted);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note->setIndent(6);
    statusBar()->addWidget(note, 1);
    statusBar()->addPermanentWidget(hash_);

    connect(banner_, &SceneBanner::sceneChosen, this, &MainWindow::tryToOpen);
    connect(banner_, &SceneBanner::fileWanted, this, &MainWindow::chooseFile);
    connect(&run_, &RunController::snapshotChanged, this, &MainWindow::showStatus);
    showScene({});
    view_->setFocus();

    const QSize available = screen()->availableSize();
    resize(kSmallScreenSize.expandedTo(0.8 * available).boundedTo(available));
    defaultLayout_ = saveState();
    restoreSettings();
}

MainWindow::~MainWindow() {
    // The panels refer to `run_`, which would go before them if they were left to ~QWidget.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::addPanels() {
    auto* viewBar = new ViewBar(run_, *view_);
    auto* transport = new TransportBar(run_);
    auto* arrows = new ArrowsPanel(run_, *view_);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(viewBar);
    layout->addWidget(view_, 1);
    layout->addWidget(transport);
    setCentralWidget(centre);

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("standings", tr("Standings"), new StandingsPanel(run_, *view_), Qt::RightDockWidgetArea);
    addDock("arrows", tr("Force Arrows"), arrows, Qt::RightDockWidgetArea);
    resizeDocks({addDock("graph", tr("Graph"), graph_, Qt::BottomDockWidgetArea)}, {170}, Qt::Vertical);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(banner_->actions());
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    menuBar()->addMenu(tr("&Race"))->addActions(transport->actions());
    menuBar()->addMenu(tr("&View"))->addActions(viewBar->actions() + graph_->actions());
    menuBar()->addMenu(tr("&Arrows"))->addActions(arrows->actions());
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    int key = Qt::Key_F6;
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setShortcut(key++);
        menu->addAction(dock->toggleViewAction());
    }
    menu->addAction(tr("&Reset Layout"), Qt::Key_F9, this, [this] { restoreState(defaultLayout_); });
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
    menu->addAction(tr("&About Trackyard"), Qt::CTRL | Qt::Key_F1, this, [this] { showAbout(this); });
}

void MainWindow::open(const QString& scene) {
    run_.load(std::make_shared<const Model>(library_.load(QFile::encodeName(scene).toStdString())));
    showScene(scene);
}

void MainWindow::setTheme(ThemeKind kind) {
    darkTheme_->setChecked(kind == ThemeKind::Dark);
}

bool MainWindow::tryToOpen(const QString& scene) {
    try {
        open(scene);
        return true;
    } catch (const InputError& error) {
        showProblem(this, tr("This scene cannot be opened."), QString::fromUtf8(error.what()));
        return false;
    }
}

void MainWindow::chooseFile() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Open a Scene"), folder_,
                                                      tr("Scenes (*.trackyard *.json);;All files (*)"));
    if (!file.isEmpty()) {
        folder_ = QFileInfo(file).absolutePath();
        tryToOpen(file);
    }
}

void MainWindow::showScene(const QString& file) {
    const Scene& scene = run_.model().scene;
    const QString title =
        scene.title.empty() ? QFileInfo(file).fileName() : toQString(scene.title).simplified();
    banner_->showScene(title, toQString(scene.description));
    // In a window's title, [*] stands for the mark of unsaved changes unless it is doubled.
    setWindowTitle(
        tr("%1 – Trackyard").arg(title.left(100).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
}

void MainWindow::showStatus() {
    const Snapshot& now = run_.snapshot();
    hash_->setText(run_.playing() ? QString() : tr("State hash %1").arg(toQString(stateHash(now.state))));
    if (now.divergence) {
        banner_->showWarning(
            tr("The simulation of %1 broke down, so the run has stopped at its last good step. This is not a "
               "result.")
                .arg(toQString(displayName(run_.model().scene.riders[now.divergence->body]))));
    }
}

void MainWindow::restoreSettings() {
    if (settings_ == nullptr) {
        return;
    }
    restoreGeometry(settings_->value("window/geometry").toByteArray());
    restoreState(settings_->value("window/layout").toByteArray());
    darkTheme_->setChecked(settings_->value("window/dark", darkTheme_->isChecked()).toBool());
    folder_ = settings_->value("files/folder").toString();
    Overlays overlays = view_->overlays();
    overlays.closeUp = settings_->value("view/closeUp", overlays.closeUp).toBool();
    overlays.trails = settings_->value("view/trails", overlays.trails).toBool();
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        overlays.arrows[i] = settings_->value(arrowKey(i), overlays.arrows.test(i)).toBool();
    }
    view_->setOverlays(overlays);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    run_.pause();
    if (settings_ == nullptr) {
        return;
    }
    settings_->setValue("window/geometry", saveGeometry());
    settings_->setValue("window/layout", saveState());
    settings_->setValue("window/dark", darkTheme_->isChecked());
    settings_->setValue("files/folder", folder_);
    settings_->setValue("view/closeUp", view_->overlays().closeUp);
    settings_->setValue("view/trails", view_->overlays().trails);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        settings_->setValue(arrowKey(i), view_->overlays().arrows.test(i));
    }
}

} // namespace trackyard::ui
