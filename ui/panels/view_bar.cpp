#include "ui/panels/view_bar.h"

#include "ui/clips/clip_dialog.h"
#include "ui/document/files.h"
#include "ui/document/save_dialog.h"
#include "ui/panels/rider_items.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>

namespace trackyard::ui {
namespace {

/// The items of the follow box that come before the riders.
constexpr int kFirstRiderItem = static_cast<int>(Follow::Kind::Rider);
constexpr double kZoomStep = 1.4;

Follow followAt(int item) {
    return {static_cast<Follow::Kind>(std::min(item, kFirstRiderItem)),
            static_cast<std::size_t>(std::max(0, item - kFirstRiderItem))};
}

} // namespace

ViewBar::ViewBar(RunController& run, RaceView& view)
    : run_(run), view_(view), cameras_(new QActionGroup(this)), follow_(newRiderBox(tr("Follow"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(4);
    const auto addCamera = [&](CameraMode mode, const ActionSpec& spec) {
        QAction* action = cameras_->addAction(newAction(this, spec));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, mode] { view_.setCameraMode(mode); });
        QToolButton* button = newButton(action);
        layout->addWidget(button);
        if (mode == CameraMode::Lanes || mode == CameraMode::OnBoard) { // these need a large picture
            spare_.push_back(button);
        }
    };
    addCamera(CameraMode::Side,
              {"side", tr("&Side"), Qt::Key_1, tr("From the side. Drag to pan, and scroll to zoom")});
    addCamera(CameraMode::Top,
              {"top", tr("&Above"), Qt::Key_2, tr("From above. Drag to pan, and scroll to zoom")});
    addCamera(CameraMode::Orbit,
              {"orbit", tr("&Orbit"), Qt::Key_3, tr("In perspective. Drag to orbit, and Shift-drag to pan")});
    addCamera(CameraMode::Lanes,
              {"lanes-camera", tr("&Lanes"), Qt::Key_J,
               tr("Each lane from the side, one above another, to compare the cars and their arrows")});
    addCamera(CameraMode::Chase,
              {"chase", tr("C&hase"), Qt::SHIFT | Qt::Key_C, tr("From behind the one that you follow")});
    addCamera(CameraMode::OnBoard, {"on-board", tr("O&n Board"), Qt::SHIFT | Qt::Key_O,
                                    tr("From the driver's seat of the one that you follow")});
    addCamera(CameraMode::Director, {"director", tr("&Director"), Qt::Key_0,
                                     tr("Travels with the pack, and cuts to what is about to happen")});
    addSeparator(this);

    const QAction* leader = newAction(this, {"leader", tr("Follow the &Leader"), Qt::Key_L});
    const QAction* next = newAction(this, {"next", tr("Follow the &Next One"), Qt::Key_N});
    connect(leader, &QAction::triggered, this, [this] { view_.setFollow({Follow::Kind::Leader}); });
    connect(next, &QAction::triggered, this, [this] {
        if (const std::size_t riders = run_.model().scene.riders.size(); riders > 0) {
            const Follow now = view_.follow();
            view_.toggleRider(now.kind == Follow::Kind::Rider ? (now.rider + 1) % riders : 0);
        }
    });
    follow_->setObjectName(QStringLiteral("follow"));
    follow_->setMinimumWidth(78);
    connect(follow_, &QComboBox::activated, this,
            [this](int item) { item == 0 ? view_.fit() : view_.setFollow(followAt(item)); });
    layout->addSpacing(4);

    layout->addWidget(follow_);
    layout->addWidget(newMagnifier());
    layout->addStretch();

    QAction* zoomOut = newAction(this, {"zoom-out", tr("Zoom O&ut"), Qt::Key_Minus});
    QAction* zoomIn = newAction(this, {"zoom-in", tr("Zoom &In"), Qt::Key_Plus});
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    QAction* fit = newAction(this, {"fit", tr("&Fit"), Qt::Key_F, tr("Show the whole track")});
    connect(zoomOut, &QAction::triggered, this, [this] { view_.zoom(1 / kZoomStep); });
    connect(zoomIn, &QAction::triggered, this, [this] { view_.zoom(kZoomStep); });
    connect(fit, &QAction::triggered, &view, &RaceView::fit);
    connect(newAction(this, {"frame-bridges", tr("Fit the Bri&dge"), bridgeKey(Qt::Key_V)}),
            &QAction::triggered, &view, &RaceView::frameBridges);
    addSeparator(this);
    layout->addWidget(spare_.emplace_back(
        newButton(addSwitch(&Overlays::closeUp, {"close-up", tr("&Close-up"), Qt::Key_C,
                                                 tr("Show an inset of one car while the view is far away")}),
                  Qt::ToolButtonIconOnly)));
    layout->addWidget(spare_.emplace_back(newButton(
        addSwitch(&Overlays::trails,
                  {"trails", tr("&Trails"), Qt::Key_T,
                   tr("Show each car's path, with a ring where it took off and a dot where it landed")}),
        Qt::ToolButtonIconOnly)));
    addSwitch(&Overlays::energyBars, {"energy-bars", tr("Energy &Bars"), Qt::SHIFT | Qt::Key_B});
    layout->addSpacing(4);
    layout->addWidget(spare_.emplace_back(newButton(zoomOut, Qt::ToolButtonIconOnly)));
    layout->addWidget(spare_.emplace_back(newButton(zoomIn, Qt::ToolButtonIconOnly)));
    layout->addWidget(newButton(fit));
    bigView_ = newAction(this, {"big-view", tr("Bi&g View"), Qt::Key_F11,
                                tr("Put the panels away, as for a class, or bring them back")});
    bigView_->setCheckable(true);
    layout->addWidget(spare_.emplace_back(newButton(bigView_, Qt::ToolButtonIconOnly)));

    addSeparator(this);
    connect(newAction(this, {"save-picture", tr("Save as a Pictur&e…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P}),
            &QAction::triggered, this, &ViewBar::saveView);
    connect(newAction(this, {"clip", tr("Save as a Cli&p…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                             tr("Save a stretch of the run as a video or an animated picture")}),
            &QAction::triggered, this, [this] {
                run_.pause();
                (new ClipDialog(run_, view_))->open();
            });
    connect(newAction(this, {"copy-picture", tr("Cop&y as a Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C}),
            &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setImage(view_.grab().toImage()); });

    connect(&run, &RunController::modelChanged, this, &ViewBar::listRiders);
    connect(&view, &RaceView::optionsChanged, this, &ViewBar::refresh);
    listRiders();
}

QList<QAction*> ViewBar::cameraActions() const {
    return cameras_->actions().first(static_cast<int>(CameraMode::Lanes));
}

void ViewBar::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kRoomy = 680; // px
    follow_->setMinimumWidth(width() >= kRoomy || magnifier_->isHidden() ? 136 : 78);
    for (QWidget* widget : std::as_const(spare_)) {
        widget->setVisible(width() >= kRoomy);
    }
}

QWidget* ViewBar::newMagnifier() {
    magnifier_ = new QComboBox;
    magnifier_->setObjectName(QStringLiteral("magnifier"));
    magnifier_->hide();
    magnifier_->setAccessibleName(tr("Magnify the deflection of bridges"));
    magnifier_->setToolTip(
        tr("Draw the deflection of bridges this many times as large, up to a fifth of their size"));
    magnifier_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Sag × %1").arg(100)) + 34);
    for (const int factor : {1, 10, 30, 100, 300, 1000}) {
        magnifier_->addItem(tr("Sag × %1").arg(factor), factor);
    }
    connect(magnifier_, &QComboBox::currentIndexChanged, this, [this] {
        Overlays overlays = view_.overlays();
        overlays.magnification = magnifier_->currentData().toDouble();
        view_.setOverlays(overlays);
    });
    connect(newAction(this, {"magnify", tr("&Magnify the Sag"), bridgeKey(Qt::Key_G)}), &QAction::triggered,
            this,
            [this] { magnifier_->setCurrentIndex((magnifier_->currentIndex() + 1) % magnifier_->count()); });
    return magnifier_;
}

QAction* ViewBar::addSwitch(bool Overlays::* shown, const ActionSpec& spec) {
    QAction* action = newAction(this, spec);
    action->setCheckable(true);
    action->setChecked(view_.overlays().*shown);
    connect(action, &QAction::triggered, this, [this, shown](bool checked) {
        Overlays overlays = view_.overlays();
        overlays.*shown = checked;
        view_.setOverlays(overlays);
    });
    connect(&view_, &RaceView::optionsChanged, action,
            [this, action, shown] { action->setChecked(view_.overlays().*shown); });
    return action;
}

void ViewBar::saveView() {
    const QImage picture = view_.grab().toImage(); // now, for the race goes on behind the dialog
    askAndSave(this, {tr("Save the View"), {tr("Pictures (*.png *.jpg *.jpeg)")}, tr("race.png")},
               [&](const SaveTarget& target) { savePicture(picture, target.file); });
}

void ViewBar::listRiders() {
    magnifier_->setVisible(!run_.model().scene.bridges.empty());
    fillRiderBox(*follow_,
                 {tr("Follow…"), isRace(run_.model().scene) ? tr("The leader") : tr("The foremost")},
                 run_.model().scene);
    refresh();
}

void ViewBar::refresh() {
    cameras_->actions().at(static_cast<int>(view_.camera().mode))->setChecked(true);
    follow_->setCurrentIndex(static_cast<int>(view_.follow().kind) + static_cast<int>(view_.follow().rider));
}

} // namespace trackyard::ui
