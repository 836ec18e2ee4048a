#include "ui/kinds/train/train_panel.h"

#include "kinds/train/edits.h"
#include "ui/kinds/train/consist_strip.h"
#include "ui/kinds/train/traction_dialog.h"
#include "ui/panels/rider_items.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_dialog.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace trackyard::ui {
namespace {

const train::Spec& specOf(const edit::Draft& draft) {
    return draft.rider().vehicle.spec.as<train::Spec>();
}

QString summaryOf(const train::Spec& spec) {
    double mass = 0;
    double length = 0;
    double effort = 0;
    for (const train::RollingStock& stock : spec.vehicles) {
        mass += stock.count * stock.mass;
        length += stock.count * stock.length;
        effort +=
            stock.count *
            train::ratingOf(stock.traction, forceOf(stock, &train::Wheelset::motorTorque)).startingEffort;
    }
    return TrainPanel::tr("As made up: %1, %2, %3 to start. Click a coupling to part it. Blue is the brake "
                          "pipe, and red the cylinder.")
        .arg(quantity(mass, 0, Unit::Kilogram, "t"), quantity(length, 0, Unit::Metre),
             quantity(effort, 0, Unit::Newton, "kN"));
}

} // namespace

TrainPanel::TrainPanel(Document& document, RunController& run, const GarageStore& garage,
                       const QList<QAction*>& others)
    : document_(document), garage_(garage), trains_(newRiderBox(tr("Train"))),
      newTrain_(new QMenu(tr("New &Train"), this)), summary_(newElidedLabel()) {
    auto* bar = new ButtonBar;
    auto* tools = new QHBoxLayout(bar);
    tools->setContentsMargins({});
    tools->setSpacing(3);
    trains_->setMinimumWidth(18 * fontMetrics().averageCharWidth());
    tools->addWidget(trains_);
    newTrain_->setIcon(icon("train"));
    newTrain_->setObjectName(QStringLiteral("newTrain"));
    newTrain_->menuAction()->setToolTip(tr("Put another train on the selected track"));
    addAction(newTrain_->menuAction());
    QToolButton* another = newButton(newTrain_->menuAction());
    another->setPopupMode(QToolButton::InstantPopup);
    tools->addWidget(another);

    QAction* traction =
        newAction(this, {"traction", tr("Tr&action…"), railwayKey(Qt::Key_A),
                         tr("Edit the selected vehicle's pull against speed, and its brakes")});
    traction->setObjectName(QStringLiteral("edit-traction"));
    QAction* script = newAction(this, {"timetable", tr("&Script…"), railwayKey(Qt::Key_S),
                                       tr("Set the thrust, the brake and the target speed by time")});
    QAction* more =
        addEdit({"add", tr("One &More"), railwayKey(Qt::Key_M), tr("Add another like the selected vehicle")},
                [](edit::Draft& draft) {
                    edit::changeTrain(draft, [&](train::Spec&) { ++edit::selectedStock(draft).count; });
                });
    more->setObjectName(QStringLiteral("one-more"));
    QAction* remove = addEdit(
        {"delete", tr("&Remove"), railwayKey(Qt::Key_R), tr("Take the selected vehicle out of the train")},
        edit::removeStock);
    remove->setObjectName(QStringLiteral("remove-vehicle"));
    QAction* turn =
        addEdit({"turn-round", tr("T&urn"), railwayKey(Qt::Key_U), tr("Turn the selected vehicle round")},
                edit::turnStock);
    automatic_ =
        addEdit({"automatic-driver", tr("Automatic &Driver"), railwayKey(Qt::Key_D),
                 tr("It goes as fast as the limits allow, and stops short of whatever is in its way")},
                [](edit::Draft& draft) {
                    train::Driver& driver = draft.rider().vehicle.spec.as<train::Spec>().driver;
                    driver =
                        driver == train::Driver::Script ? train::Driver::Automatic : train::Driver::Script;
                });
    automatic_->setCheckable(true);
    automatic_->setIcon(icon("on-board"));
    automatic_->setIconText(tr("Auto"));
    addEdit({"move-north", tr("Move towards the H&ead"), railwayKey(Qt::Key_Right)}, [](edit::Draft& draft) {
        edit::moveStock(draft, std::max<std::size_t>(edit::stockIndex(draft), 1) - 1);
    });
    addEdit({"move-south", tr("Move towards the Ta&il"), railwayKey(Qt::Key_Left)},
            [](edit::Draft& draft) { edit::moveStock(draft, edit::stockIndex(draft) + 2); });
    for (QAction* action : QList{more, remove, turn, traction, script, automatic_} + others) {
        tools->addWidget(newButton(action));
    }
    tools->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(new ConsistStrip(document, run));
    scroller->setWidgetResizable(true);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumHeight(100);
    summary_->setObjectName(QStringLiteral("trainSummary"));
    setFocusProxy(trains_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 0);
    layout->setSpacing(3);
    layout->addWidget(bar);
    layout->addWidget(scroller, 1);
    layout->addWidget(summary_);

    QScrollBar* along = scroller->horizontalScrollBar();
    connect(along, &QScrollBar::rangeChanged, along,
            [along, end = 0](int /*least*/, int most) mutable { // it starts at the head
                along->setValue(along->value() + most - std::exchange(end, most));
            });
    connect(traction, &QAction::triggered, this, &TrainPanel::editTraction);
    connect(script, &QAction::triggered, this, &TrainPanel::editScript);
    connect(newTrain_, &QMenu::aboutToShow, this, &TrainPanel::listStock);
    connect(trains_, &QComboBox::activated, this, [this](int item) {
        document_.select(edit::selectingStock(document_.committed(), static_cast<std::size_t>(item), 0));
    });
    connect(&document, &Document::changed, this, &TrainPanel::refresh);
    refresh();
}

Change TrainPanel::onChosen(const Change& change) const {
    return [change, rider = edit::chosenTrain(document_.committed()).value()](edit::Draft& draft) {
        draft.selection =
            edit::selectingStock(draft, rider, draft.selection.rider == rider ? draft.selection.stock : 0);
        change(draft);
    };
}

edit::Draft TrainPanel::chosen() const {
    edit::Draft draft = document_.committed();
    onChosen([](edit::Draft&) {})(draft);
    return draft;
}

QAction* TrainPanel::addEdit(const ActionSpec& spec, const Change& change) {
    QAction* action = newAction(this, spec);
    connect(action, &QAction::triggered, this,
            [this, action, change] { document_.edit(action->iconText(), onChosen(change)); });
    return action;
}

void TrainPanel::listStock() {
    newTrain_->clear();
    for (const GarageEntry& entry : garage_.all()) {
        if (edit::isTrain(entry.vehicle)) {
            newTrain_->addAction(vehiclePicture(entry.vehicle, {32, 18}, devicePixelRatioF()),
                                 plainMenuText(nameOf(entry)), this, [this, entry] {
                                     document_.edit(tr("Add a Train"), [&](edit::Draft& draft) {
                                         edit::addTrain(draft, entry, 1);
                                     });
                                 });
        }
    }
}

void TrainPanel::editTraction() {
    edit::Draft draft = chosen();
    const auto keep = [this](const train::RollingStock& stock) {
        document_.apply(tr("Change the Traction"),
                        onChosen([&](edit::Draft& next) { edit::selectedStock(next) = stock; }));
    };
    auto* dialog = new TractionDialog(edit::selectedStock(draft), keep, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void TrainPanel::editScript() {
    const auto keep = [this](const TableDialog::Rows& rows) {
        document_.apply(
            tr("Change the Script"), onChosen([&](edit::Draft& draft) {
                draft.scene.riders[*draft.selection.rider].vehicle.spec.as<train::Spec>().controls =
                    cuesIn<train::Cue>(rows);
            }));
    };
    train::Cue blank;
    newScriptDialog(fields(blank), rowsOf(specOf(chosen()).controls),
                    tr("Thrust and both brakes go from 0 to 1. Under the target speed the motors pull, and "
                       "over it the ideal brake acts at once. The air brake takes its time, as a real one "
                       "does. Uncouple takes the number of the vehicle before the coupling."),
                    keep, this)
        ->open();
}

void TrainPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TrainPanel::refresh() {
    const edit::Draft& draft = document_.committed();
    const std::optional<std::size_t> rider = edit::chosenTrain(draft);
    for (QAction* action : actions()) {
        action->setEnabled(action == newTrain_->menuAction()
                               ? draft.hasTrack() && draft.track().surface == SurfaceKind::Rail
                               : rider.has_value());
    }
    automatic_->setChecked(rider && draft.scene.riders[*rider].vehicle.spec.as<train::Spec>().driver ==
                                        train::Driver::Automatic);
    if (isVisible() && !document_.dragging()) {
        fillRiderBox(*trains_, {}, draft.scene);
        trains_->setCurrentIndex(rider ? static_cast<int>(*rider) : -1);
        summary_->setText(rider ? summaryOf(draft.scene.riders[*rider].vehicle.spec.as<train::Spec>())
                                : QString());
    }
}

} // namespace trackyard::ui
