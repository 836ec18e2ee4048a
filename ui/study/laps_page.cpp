#include "ui/study/laps_page.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

namespace trackyard::ui {
namespace {

using Slot = LapStudy::Slot;

/// The same everywhere, since two laps may be of one car, and unlike the usual paints.
QColor inkOf(Slot slot) {
    return slot == Slot::Reference ? theme().text : asInk(0xd81b9a);
}

/// How much sooner (s) the compared lap gets there.
std::optional<double> gainAt(const LapRecord& reference, const LapRecord& compared, double s) {
    const auto a = reference.at(s);
    const auto b = compared.at(s);
    return a && b ? std::optional(a->time - b->time) : std::nullopt;
}

/// The axis spans what is in sight.
void fitUpright(Picture& picture, double pixels, bool withZero) {
    Interval extent = withZero ? Interval{0, 0} : Interval{kInfinity, -kInfinity};
    for (const Line& line : picture.lines) {
        for (const QPointF point : line.points) {
            if (point.x() >= picture.x.range.least && point.x() <= picture.x.range.most) {
                extent = {std::min(extent.least, point.y()), std::max(extent.most, point.y())};
            }
        }
    }
    picture.left.range = roundedOut(
        extent.least > extent.most ? Interval()
                                   : Interval{extent.least, extent.most + 0.1 * (extent.most - extent.least)},
        pixels / 30);
}

QString gainText(double seconds) {
    const QString size = quantity(std::abs(seconds), 3, Unit::Second);
    return seconds >= 0 ? LapsPage::tr("B is %1 ahead of A").arg(size)
                        : LapsPage::tr("B is %1 behind A").arg(size);
}

void addGain(Picture& picture, const LapRecord& reference, const LapRecord& compared,
             std::optional<double> place) {
    const double scale = Signal{.unit = Unit::Metre}.scale();
    picture.lines.push_back(
        {QPolygonF{{picture.x.range.least, 0}, {picture.x.range.most, 0}}, inkOf(Slot::Reference)});
    Line& line = picture.lines.emplace_back(Line{.ink = inkOf(Slot::Compared)});
    for (const LapRecord::Sample& sample : compared.samples) {
        if (const std::optional<double> gain = gainAt(reference, compared, sample.s)) {
            line.points << QPointF(scale * sample.s, *gain);
        }
    }
    if (const std::optional<double> gain = place ? gainAt(reference, compared, *place) : std::nullopt) {
        picture.caption +=
            LapsPage::tr(". At %1, %2").arg(roundQuantity(*place, Unit::Metre, 4), gainText(*gain));
    } else if (reference.time() && compared.time()) {
        picture.caption +=
            LapsPage::tr(". At the line, %1").arg(gainText(*reference.time() - *compared.time()));
    }
}

} // namespace

LapsPage::LapsPage(LapStudy& study, RunController& run)
    : study_(study), table_(new LapTable(study)), keys_{newElidedLabel(), newElidedLabel()},
      values_(new Plot), gain_(new Plot) {
    values_->setObjectName(QStringLiteral("lapValues"));
    gain_->setObjectName(QStringLiteral("lapGain"));
    values_->setAccessibleName(tr("Both laps against distance"));
    gain_->setAccessibleName(tr("Time gained"));
    auto* copy = new QPushButton(tr("Copy Times"));
    copy->setToolTip(tr("Copy the table, for a spreadsheet"));
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(table_->text()); });
    auto* row = new QHBoxLayout;
    row->addWidget(newChannelBox(study, run));
    for (QLabel* key : keys_) {
        row->addWidget(key, 1);
    }
    row->addWidget(copy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(0);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    layout->addWidget(table_);
    layout->addSpacing(4);
    layout->addLayout(row);
    layout->addSpacing(4);
    layout->addWidget(values_, 3);
    layout->addWidget(gain_, 2);
    for (Plot* plot : {values_, gain_}) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plot->viewport()->installEventFilter(this);
    }
    setFocusProxy(table_);
    connect(&study, &LapStudy::changed, this, &LapsPage::refresh);
    connect(&run, &RunController::modelChanged, this,
            [this](ModelChange how) { zoom_ = how == ModelChange::Opened ? std::nullopt : zoom_; });
}

void LapsPage::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(0, &study_, &LapStudy::changed);
    emit shownOrHidden(true);
}

void LapsPage::hideEvent(QHideEvent* /*event*/) {
    emit shownOrHidden(false);
}

LapId LapsPage::liveLap() const {
    const std::optional<LapId> compared = study_.chosen(Slot::Compared);
    return compared && compared->run == kPresentRun ? *compared
                                                    : study_.chosen(Slot::Reference).value_or(LapId());
}

void LapsPage::refresh() {
    if (!isVisible()) {
        return;
    }
    study_.wake();
    table_->refresh();
    const Signal distance{.unit = Unit::Metre};
    const Signal& signal = study_.signal();
    const std::optional<double> place = study_.placeOn(liveLap());
    Picture values{.x = {.unit = tr("Distance (%1)").arg(distance.symbol())},
                   .caption = titled(study_.channelLabel(), signal.symbol()),
                   .shareFilled = study_.shareFilled()};
    std::array<const LapRecord*, 2> laps{};
    double length = 0;
    for (const Slot slot : {Slot::Reference, Slot::Compared}) {
        const auto index = static_cast<std::size_t>(slot);
        const std::optional<LapId> id = study_.chosen(slot);
        keys_.at(index)->setText({});
        if (!id) {
            continue;
        }
        const LapRecord& lap = *(laps.at(index) = study_.lapOf(*id));
        length = std::max(length, lap.length);
        Line& line = values.lines.emplace_back(Line{.ink = inkOf(slot)});
        for (const auto& [s, time, value] : lap.samples) {
            if (std::isfinite(value)) {
                line.points << QPointF(distance.scale() * s, signal.scale() * value);
            }
        }
        const double there = lap.valueAt(place);
        const QString reading = std::isfinite(there) ? figureText(signal.scale() * there) + u' ' +
                                                           signal.symbol() + QStringLiteral("  ")
                                                     : QString();
        keys_.at(index)->setText(
            QStringLiteral("  ▬ %1  %2%3").arg(index == 0 ? tr("A") : tr("B"), reading, study_.nameOf(*id)));
        if (const QString style = QStringLiteral("color: %1").arg(inkOf(slot).name());
            keys_.at(index)->styleSheet() != style) {
            keys_.at(index)->setStyleSheet(style);
        }
    }
    const Interval shown = zoom_.value_or(Interval{0, length > 0 ? length : 1});
    values.x.range = {distance.scale() * shown.least, distance.scale() * shown.most};
    values.crosshair = place ? std::optional(distance.scale() * *place) : std::nullopt;
    for (std::size_t sector = 0; laps[0] != nullptr && sector < kSectors; ++sector) {
        values.dividers.push_back(
            {distance.scale() * laps[0]->sector(sector).most, tr("Sector %1").arg(sector + 1)});
    }
    Picture gain{.x = values.x, .crosshair = values.crosshair, .caption = tr("Time gained by B (s)")};
    if (laps[0] != nullptr && laps[1] != nullptr) {
        addGain(gain, *laps[0], *laps[1], place);
    } else {
        gain.caption = tr("To compare two laps, race on, add a car, or pin a run and race again");
    }
    fitUpright(values, values_->area().height(), false);
    fitUpright(gain, gain_->area().height(), true);
    values_->setPicture(std::move(values), {.numbersBelow = false});
    gain_->setPicture(std::move(gain), {});
}

bool LapsPage::eventFilter(QObject* watched, QEvent* event) {
    if (!isVisible()) {
        return false;
    }
    const double scale = Signal{.unit = Unit::Metre}.scale();
    const auto placeOf = [&] {
        return static_cast<Plot*>(watched->parent())
                   ->pointAt(static_cast<QSinglePointEvent*>(event)->position())
                   .x() /
               scale;
    };
    const Interval shown{values_->picture().x.range.least / scale, values_->picture().x.range.most / scale};
    switch (event->type()) {
    case QEvent::MouseMove:
        study_.pointAt(std::clamp(placeOf(), shown.least, shown.most), liveLap());
        return true;
    case QEvent::MouseButtonPress: study_.goTo(liveLap(), placeOf()); return true;
    case QEvent::MouseButtonDblClick: zoom_.reset(); break;
    case QEvent::Wheel: {
        const double factor = std::pow(1.4, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
        const LapRecord* lap = study_.lapOf(liveLap());
        const Interval zoomed{std::max(0.0, mix(placeOf(), shown.least, 1 / factor)),
                              mix(placeOf(), shown.most, 1 / factor)};
        if (lap != nullptr && zoomed.most - zoomed.least > lap->length / 100) {
            zoom_ = zoomed.most - zoomed.least < lap->length ? std::optional(zoomed) : std::nullopt;
        }
        refresh();
        return true;
    }
    case QEvent::Leave: study_.pointAt(std::nullopt); return false;
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::LocaleChange: break;
    default: return false;
    }
    QTimer::singleShot(0, this, &LapsPage::refresh);
    return false;
}

} // namespace trackyard::ui
