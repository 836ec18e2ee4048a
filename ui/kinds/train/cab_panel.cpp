#include "ui/kinds/train/cab_panel.h"

#include "kinds/train/driving_edits.h"
#include "kinds/train/edits.h"
#include "kinds/train/fleet.h"
#include "ui/kinds/train/line_ahead.h"
#include "ui/panels/rider_items.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QActionGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QSlider>

namespace trackyard::ui {
namespace {

constexpr int kNotches = 20;

QSlider* newLever(const char* name, const QString& title) {
    auto* lever = new QSlider(Qt::Horizontal);
    lever->setObjectName(QLatin1String(name));
    lever->setAccessibleName(title);
    lever->setRange(0, kNotches);
    lever->setPageStep(kNotches / 4);
    lever->setTickPosition(QSlider::TicksBelow);
    return lever;
}

bool hasBrokenCoupling(const train::Vehicle& vehicle) {
    return std::ranges::count(vehicle.ends.items, train::Coupler::Broken, &train::End::coupler) > 0;
}

QString statusOf(const train::State& own, bool playing) {
    const train::Vehicle& leader = own.vehicles[own.setup->leader];
    if (own.hasDerailed()) {
        return CabPanel::tr("⚠ Derailed.");
    }
    if (std::ranges::any_of(own.vehicles, hasBrokenCoupling) && own.cab) {
        return CabPanel::tr("⚠ A coupling has broken. Drag the timeline back, and try more gently.");
    }
    if (leader.air.ventedAt) {
        return CabPanel::tr("⚠ The automatic brake is on. Move a lever to release it.");
    }
    if (own.slips()) {
        return own.controls.brake + leader.air.cylinder > 0 && leader.power <= 0
                   ? CabPanel::tr("⚠ The wheels are sliding.")
                   : CabPanel::tr("⚠ The wheels are spinning.");
    }
    if (!own.buildOf(own.setup->leader).powered) {
        return CabPanel::tr("This train has no engine.");
    }
    if (own.drivesItself()) {
        return CabPanel::tr("It drives itself. Move a lever to take over.");
    }
    if (own.cab && own.cab->brake > 0 && own.cab->regulator > 0) {
        return CabPanel::tr("The brake cuts off the regulator. Release it to go.");
    }
    if (own.cab) {
        return playing ? CabPanel::tr("You are driving. Couple at under %1.").arg(roadSpeedText(5 / 3.6))
                       : CabPanel::tr("The levers are set. Press Space to go.");
    }
    return own.setup->spec.controls.empty()
               ? CabPanel::tr("Open the regulator to drive.")
               : CabPanel::tr("It follows its script. Move a lever to take over.");
}

/// The way that it moves, or else the way that it is set to go.
train::Side forwardsOf(const train::State& own) {
    const double speed = own.vehicles[own.setup->leader].speed();
    const bool setBack = own.drivesItself() ? own.setup->spec.heading == train::Heading::South
                                            : own.cab.value_or(leversOf(own.controls, speed)).reverser ==
                                                  train::Reverser::Reverse;
    const bool back = std::abs(speed) > 0.05 ? speed < 0 : setBack;
    return back ? train::Side::South : train::Side::North;
}

} // namespace

class CabPanel::Speedometer : public QWidget {
public:
    Speedometer() {
        setAccessibleName(CabPanel::tr("Speedometer"));
        setMinimumHeight(78);
        setMaximumHeight(165);
    }

    void show(const train::State* own) {
        speed_ = own != nullptr ? std::abs(own->vehicles[own->setup->leader].speed()) : 0;
        backwards_ = own != nullptr && own->vehicles[own->setup->leader].speed() < -0.05;
        limit_ = own != nullptr ? own->setup->speedLimit : 25;
        pull_ = power_ = 0;
        for (const train::Vehicle& vehicle :
             own != nullptr ? std::span(own->vehicles) : std::span<const train::Vehicle>()) {
            pull_ += vehicle.tractiveForce;
            power_ += vehicle.power;
        }
        setAccessibleDescription(roadSpeedText(speed_));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x1a202a));
        painter.drawRoundedRect(rect(), 8, 8);
        const double size = std::min(height() - 8.0, 0.62 * width());
        const auto [symbol, unit] = roadSpeedMeasure();
        const double most = 20 * std::ceil(limit_ / unit / 20 + 0.5);
        paintDial(painter, {QPointF(8, (height() - size) / 2 + 2), QSizeF(size, size)},
                  {speed_ / unit, most, limit_ / unit, 20,
                   backwards_ ? CabPanel::tr("◀ %1 back").arg(toQString(symbol)) : toQString(symbol)});
        QRectF line(size + 16, height() / 2.0 - 2 * fontMetrics().height(), width() - size - 26,
                    fontMetrics().height());
        for (const auto& [name, value] :
             {std::pair{CabPanel::tr("Pull"), quantity(std::abs(pull_), 0, Unit::Newton, "kN")},
              {CabPanel::tr("Power"), quantity(power_, 0, Unit::Watt, "kW")}}) {
            painter.setFont(scaledFont(font(), 0.85));
            painter.setPen(QColor(0xa3afc0));
            painter.drawText(line, Qt::AlignRight | Qt::AlignBottom, name);
            painter.setFont(scaledFont(font(), 1.1, QFont::Bold));
            painter.setPen(Qt::white);
            painter.drawText(line.translated(0, line.height()), Qt::AlignRight | Qt::TextDontClip, value);
            line.translate(0, 2 * line.height());
        }
    }

private:
    double speed_ = 0; ///< m/s
    bool backwards_ = false;
    double limit_ = 25;
    double pull_ = 0;  ///< N
    double power_ = 0; ///< W
};

CabPanel::CabPanel(Document& document, RunController& run)
    : document_(document), run_(run), trains_(newRiderBox(tr("Train"))), speedometer_(new Speedometer),
      regulator_(newLever("regulator", tr("Regulator"))), brake_(newLever("trainBrake", tr("Brake"))),
      reverser_(new QActionGroup(this)), status_(newLabel({}, Tone::Muted)), ahead_(new LineAhead),
      offers_(new QHBoxLayout) {
    addLeverActions();
    status_->setObjectName(QStringLiteral("cabStatus"));
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    status_->setMinimumHeight(fontMetrics().height());
    setFocusProxy(regulator_);

    auto* directions = new QHBoxLayout;
    directions->setSpacing(2);
    for (QAction* action : reverser_->actions()) {
        QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        directions->addWidget(button);
    }
    auto* top = new QHBoxLayout;
    top->addWidget(trains_, 1);
    for (QAction* action : {rerail_, keep_}) { // there is room for one
        QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
        connect(rerail_, &QAction::enabledChanged, button,
                [button, isRerail = action == rerail_](bool wrecked) {
                    button->setVisible(wrecked == isRerail);
                });
        top->addWidget(button);
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 0, 2, 0);
    layout->setVerticalSpacing(4);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(speedometer_, 1, 0, 1, 2);
    layout->addWidget(newLabel(tr("Regulator")), 2, 0);
    layout->addWidget(regulator_, 2, 1);
    layout->addWidget(newLabel(tr("Brake")), 3, 0);
    layout->addWidget(brake_, 3, 1);
    layout->addLayout(directions, 4, 0, 1, 2);
    layout->addWidget(ahead_, 5, 0, 1, 2);
    layout->addWidget(status_, 6, 0, 1, 2);
    offers_->setSpacing(2);
    layout->addLayout(offers_, 7, 0, 1, 2);
    layout->setRowStretch(1, 3);
    layout->setRowStretch(6, 1);

    connect(regulator_, &QSlider::valueChanged, this, &CabPanel::moveLevers);
    connect(brake_, &QSlider::valueChanged, this, &CabPanel::moveLevers);
    connect(reverser_, &QActionGroup::triggered, this, &CabPanel::moveLevers);
    connect(trains_, &QComboBox::activated, this, [this](int item) {
        document_.select(edit::selectingStock(document_.committed(), static_cast<std::size_t>(item), 0));
    });
    connect(&run, &RunController::snapshotChanged, this, &CabPanel::refresh);
    connect(&run, &RunController::modelChanged, this, &CabPanel::listTrains);
    connect(&document, &Document::changed, this, &CabPanel::refresh);
    refresh();
}

void CabPanel::offer(QAction* action) {
    QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    offers_->addWidget(button);
}

void CabPanel::addLeverActions() {
    const auto nudge = [this](const ActionSpec& spec, QSlider* lever, int notches) {
        connect(newAction(this, spec), &QAction::triggered, lever,
                [lever, notches] { lever->setValue(lever->value() + notches); });
    };
    nudge({"regulator-up", tr("&Open the Regulator"), Qt::Key_W}, regulator_, 2);
    nudge({"regulator-down", tr("&Close the Regulator"), Qt::SHIFT | Qt::Key_W}, regulator_, -2);
    nudge({"brake-on", tr("Apply the &Brake"), Qt::Key_V}, brake_, 4);
    nudge({"brake-off", tr("Re&lease the Brake"), Qt::SHIFT | Qt::Key_V}, brake_, -4);
    for (const ActionSpec& spec :
         {ActionSpec{"reverse", tr("Re&verse"), Qt::SHIFT | Qt::Key_I,
                     tr("Set the reverser to go backwards")},
          {"neutral", tr("&Neutral"), Qt::Key_9, tr("Set the reverser to coast")},
          {"forward", tr("&Forward"), Qt::Key_I, tr("Set the reverser to go forwards")}}) {
        reverser_->addAction(newAction(this, spec))->setCheckable(true);
    }
    rerail_ = newAction(this, {"rerail", tr("Re-r&ail"), railwayKey(Qt::Key_J),
                               tr("Put what has derailed back on the rails")});
    keep_ = newAction(this, {"keep-driving", tr("&Keep as Script"), railwayKey(Qt::Key_K),
                             tr("Write your driving, uncoupling and switching into the scene's script, which "
                                "edits and experiments then follow")});
    connect(keep_, &QAction::triggered, this, &CabPanel::keepAsScript);
    connect(rerail_, &QAction::triggered, this, [this] { // the chosen train may not be the one that is off
        const State state = run_.snapshot().state;
        const auto riders = state.riders();
        for (std::size_t i = 0; i < riders.size(); ++i) {
            if (const auto* own = riders[i].getIf<train::State>(); own != nullptr && own->hasDerailed()) {
                run_.intervene({i, train::Rerail()});
            }
        }
    });
}

const train::State* CabPanel::chosen() const {
    const std::optional<std::size_t> rider = edit::chosenTrain(document_.committed());
    const auto riders = run_.snapshot().state.riders();
    return rider && *rider < riders.size() ? riders[*rider].getIf<train::State>() : nullptr;
}

void CabPanel::moveLevers() {
    if (chosen() == nullptr) {
        return;
    }
    const QList<QAction*> directions = reverser_->actions();
    train::Cab cab{1.0 * regulator_->value() / kNotches, 1.0 * brake_->value() / kNotches,
                   train::Reverser::Neutral};
    if (!directions.at(1)->isChecked()) {
        cab.reverser = directions.front()->isChecked() ? train::Reverser::Reverse : train::Reverser::Forward;
    }
    run_.intervene({*edit::chosenTrain(document_.committed()), train::WorkCab{cab}});
    emit driven();
}

void CabPanel::keepAsScript() {
    const std::shared_ptr<const History> history = run_.pauseForHistory();
    if (!edit::wasDrivenByHand(*history)) {
        showNews(this, tr("Nothing has been done by hand in this run."));
        return;
    }
    int leftOut = 0;
    document_.edit(tr("Keep the Driving"),
                   [&](edit::Draft& draft) { leftOut = edit::keepDriving(draft.scene, *history); });
    run_.restart();
    QString news = tr("Your driving is now the scene's script. Press Start to see it again.");
    if (leftOut > 0) {
        news += tr("\n\nA script cannot re-rail, make a coupling active or passive, part two heads, or take "
                   "over from the automatic driver. "
                   "Actions left out: %1.")
                    .arg(leftOut);
    }
    showNews(this, news);
}

void CabPanel::showEvent(QShowEvent* /*event*/) {
    listTrains();
}

void CabPanel::listTrains() {
    if (isVisible()) {
        fillRiderBox(*trains_, {}, run_.model().scene);
    }
    refresh();
}

void CabPanel::showLevers(const train::Cab& cab) {
    for (const auto& [lever, share] : {std::pair{regulator_, cab.regulator}, {brake_, cab.brake}}) {
        if (const QSignalBlocker blocker(lever); !lever->isSliderDown()) {
            lever->setValue(static_cast<int>(std::lround(share * kNotches)));
        }
    }
    reverser_->actions().at(static_cast<int>(cab.reverser) + 1)->setChecked(true);
}

void CabPanel::refresh() {
    const train::State* own = chosen();
    const auto isWreck = [](const BodyState& rider) {
        const auto* other = rider.getIf<train::State>();
        return other != nullptr && other->hasDerailed();
    };
    for (QAction* action : actions()) {
        action->setEnabled(action == rerail_ ? std::ranges::any_of(run_.snapshot().state.riders(), isWreck)
                                             : own != nullptr);
    }
    regulator_->setEnabled(own != nullptr);
    brake_->setEnabled(own != nullptr);
    if (own != nullptr && run_.caughtUp()) {
        train::Cab scripted = leversOf(own->controls, own->vehicles[own->setup->leader].speed());
        if (own->drivesItself()) {
            scripted.reverser =
                forwardsOf(*own) == train::Side::South ? train::Reverser::Reverse : train::Reverser::Forward;
        }
        if (run_.snapshot().state.tick == 0) { // whoever takes over before the start sets out gently
            scripted.regulator = 0;
        }
        showLevers(own->cab.value_or(scripted));
    }
    if (isVisible()) {
        trains_->setCurrentIndex(own != nullptr ? static_cast<int>(*edit::chosenTrain(document_.committed()))
                                                : -1);
        speedometer_->show(own);
        if (own != nullptr && run_.snapshot().model != nullptr) {
            ahead_->look(run_.snapshot(), *edit::chosenTrain(document_.committed()), forwardsOf(*own));
        }
        status_->setText(own != nullptr ? statusOf(*own, run_.playing())
                                        : tr("This is for trains. Choose New → Railway."));
        setTone(*status_, status_->text().startsWith(u'⚠') ? Tone::Warning : Tone::Muted);
    }
}

} // namespace trackyard::ui
