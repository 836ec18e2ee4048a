#include "ui/experiments/fit_page.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "core/variant.h"
#include "io/own_cars.h"
#include "io/spreadsheet.h"
#include "platform/text_file.h"
#include "ui/document/files.h"
#include "ui/graphs/plot.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace trackyard::ui {
namespace {

using namespace experiment;

constexpr std::size_t kMostMeasuredDots = 400;

Interval rangeOver(const std::vector<Mark>& dots, double (QPointF::*part)() const) {
    Interval range{0, 0};
    for (const Mark& dot : dots) {
        range = {std::min(range.least, 1.08 * (dot.at.*part)()),
                 std::max(range.most, 1.08 * (dot.at.*part)())};
    }
    return roundedOut(range, 6);
}

/// Such as "Red Comet: Rolling is 0.031 ± 0.002 (95%)."
QString estimateText(const QString& label, const Estimate& estimate) {
    if (std::isinf(estimate.error)) {
        return FitPage::tr("%1 is not settled by the data.").arg(label);
    }
    return FitPage::tr("%1 is %2 ± %3.")
        .arg(label, valueText(estimate.value, estimate.parameter, 4),
             valueText(estimate.interval.most - estimate.value, estimate.parameter, 2));
}

} // namespace

FitPage::FitPage(GarageStore& garage)
    : ExperimentPage(tr("Build your own track in the Editor, and measure a real car on it: how far it rolls "
                        "from its start, its times at some marks, or a table from a video tracker. "
                        "Paste or open the table, with a header such as “time (s), s (cm)”, where s is "
                        "counted from the start of the track. Run finds the values that match it best.")),
      garage_(garage), rider_(newChoiceBox("fitRider", tr("Car"))), rollOuts_(new QLineEdit),
      table_(new QPlainTextEdit), delay_(new QCheckBox(tr("Fit the clock's start"))), overlay_(new Plot),
      residuals_(new Plot), save_(new QPushButton(tr("Save to the Garage…"))) {
    paths_ = {new ParameterBox("fitPath", Presence::Required),
              new ParameterBox("fitSecond", Presence::Optional),
              new ParameterBox("fitThird", Presence::Optional)};
    rollOuts_->setObjectName(QStringLiteral("rollOuts"));
    rollOuts_->setPlaceholderText(tr("such as 2.4 m; 2.5 m"));
    rollOuts_->setToolTip(
        tr("How far it went along the track from where it started. Part several runs with semicolons"));
    table_->setObjectName(QStringLiteral("fitTable"));
    table_->setAccessibleName(tr("Table of times and positions"));
    table_->setPlaceholderText(tr("Paste a table:\ntime (s); s (cm)"));
    table_->setTabChangesFocus(true);
    table_->setLineWrapMode(QPlainTextEdit::NoWrap);
    table_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    delay_->setToolTip(tr("For a video, whose time 0 is not when the car was let go"));
    auto* open = new QPushButton(tr("Open…"));
    open->setMaximumWidth(fontMetrics().horizontalAdvance(open->text()) + 16);
    form().addRow(tr("Car"), rider_);
    form().addRow(tr("Fit"), paths_[0]);
    form().addRow(tr("And"), rowOf({paths_[1], paths_[2]}));
    form().addRow(tr("Roll-out"), rollOuts_);
    form().addRow(open, table_);
    form().addRow(QString(), delay_);

    auto* apply = new QPushButton(tr("Apply"));
    apply->setObjectName(QStringLiteral("applyFit"));
    overlay_->setObjectName(QStringLiteral("fitOverlay"));
    QWidget* buttons = rowOf({apply, save_});
    static_cast<QHBoxLayout*>(buttons->layout())->addStretch();
    for (Plot* each : {overlay_, residuals_}) {
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    resultLayout().addWidget(rowOf({overlay_, residuals_}), 1);
    resultLayout().addWidget(buttons);
    connect(rider_, &QComboBox::activated, this, &FitPage::followRider);
    connect(open, &QPushButton::clicked, this, &FitPage::openTable);
    connect(apply, &QPushButton::clicked, this, [this] { emit applyWanted(fit_.settings()); });
    connect(save_, &QPushButton::clicked, this, &FitPage::askToSave);
}

void FitPage::offer(const Scene& scene) {
    offered_ = scene;
    const QVariant last = rider_->currentData();
    refill(*rider_, bodyItems(scene, false), toQString(scene.watch));
    for (ParameterBox* box : paths_) {
        box->offer(scene);
    }
    if (rider_->currentData() != last) {
        followRider();
    }
}

void FitPage::followRider() {
    if (rider_->currentIndex() >= 0) {
        const Rider& rider = offered_.riders[static_cast<std::size_t>(rider_->currentIndex())];
        paths_[0]->choose(offered_, rider.id + '.' + rider.vehicle.spec.kind().usualKeys(rider).fit);
    }
}

void FitPage::vary(const std::string& path) {
    if (const int owner = rider_->findData(toQString(split(path, '.').front())); owner >= 0) {
        rider_->setCurrentIndex(owner);
    }
    paths_[0]->choose(offered_, path);
}

void FitPage::openTable() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Open a Table"), {},
                                                      tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    try {
        if (!file.isEmpty()) {
            table_->setPlainText(toQString(decode(readBytes(toPath(file)), file.toStdString()).utf8));
        }
    } catch (const InputError& error) {
        showProblem(sentence(error.what()));
    }
}

Job::Work FitPage::prepare(const Scene& scene) {
    FitPlan plan{.body = rider_->currentData().toString().toStdString(), .fitsDelay = delay_->isChecked()};
    for (const ParameterBox* box : paths_) {
        if (!box->path().empty()) {
            plan.paths.push_back(box->path());
        }
    }
    if (!table_->toPlainText().trimmed().isEmpty()) {
        plan.data = readMeasurements(table_->toPlainText().toStdString(), tr("the table").toStdString());
    }
    for (const QString& text : rollOuts_->text().trimmed().split(u';', Qt::SkipEmptyParts)) {
        const Field field{
            {.key = "roll-out", .label = "A roll-out", .unit = Unit::Metre, .limits = {0.001, 1e6}}};
        constexpr double kUsualRollOut = 5; // m, so that a bare number in US units is in feet
        plan.data.push_back({Measured::RollOut, 0, std::get<double>(typedValue(field, text, kUsualRollOut))});
    }
    return [this, scene, plan](const ParallelJob& job) -> Job::Showing {
        return [this, scene, plan, result = fit(scene, plan, job)] {
            scene_ = scene;
            plan_ = plan;
            fit_ = result;
            present();
        };
    };
}

void FitPage::present() {
    QStringList parts;
    for (const Estimate& estimate : fit_.estimates) {
        parts << estimateText(translated(estimate.parameter.label), estimate);
    }
    if (fit_.delay) {
        parts << estimateText(tr("The start"), *fit_.delay);
    }
    parts << tr("The ± is for 95% confidence. The model misses by %1.")
                 .arg(roundQuantity(fit_.rms, Unit::Metre, 3, "mm"));
    for (const std::string& warning : fit_.warnings) {
        QString text = toQString(warning);
        for (const Estimate& estimate : fit_.estimates) {
            text.replace(toQString(estimate.path), translated(estimate.parameter.label).toLower());
        }
        parts << sentence(text.toStdString());
    }
    save_->parentWidget()->setEnabled(fit_.trustworthy); // and Apply beside it
    plot();
    showResult(parts.join(u' '), !fit_.trustworthy);
}

/// A roll-out is drawn at the place and the time at which the model stops.
void FitPage::plot() const {
    Picture over{.x = {.unit = tr("s")}, .caption = tr("Data, on the model (m)")};
    Picture misses{.x = over.x, .caption = tr("Data less model (mm)")};
    std::set<Measured> kinds;
    for (std::size_t i = 0; i < plan_.data.size(); i += 1 + plan_.data.size() / kMostMeasuredDots) {
        const auto [what, time, value] = plan_.data[i];
        const bool rolled = what == Measured::RollOut;
        const double at = rolled ? fit_.course.back().time : time;
        const QColor ink = what == Measured::Y ? theme().good : theme().bad;
        over.dots.push_back({{at, value + (rolled ? fit_.course.front().of(Measured::S) : 0)}, ink});
        misses.dots.push_back({{at, 1000 * fit_.residuals[i]}, ink});
        kinds.insert(rolled ? Measured::S : what);
    }
    for (const Measured what : kinds) {
        Line& line = over.lines.emplace_back(Line{.ink = theme().accent});
        for (const Place& place : fit_.course) {
            line.points << QPointF(place.time, place.of(what));
        }
    }
    over.x.range = misses.x.range = rangeOver(over.dots, &QPointF::x);
    over.left.range = rangeOver(over.dots, &QPointF::y);
    const Interval spread = rangeOver(misses.dots, &QPointF::y);
    const double reach = std::max({-spread.least, spread.most, 0.1});
    misses.left.range = {-1.2 * reach, 1.6 * reach}; // with room for the caption
    misses.lines.push_back({QPolygonF{{misses.x.range.least, 0}, {misses.x.range.most, 0}}, theme().accent});
    overlay_->setPicture(over, {});
    residuals_->setPicture(misses, {});
}

void FitPage::saveAs(const QString& name) {
    const Rider& rider = scene_.riders[findId(plan_.body, idsOf(scene_.riders), "rider")];
    GarageEntry entry;
    garage_.change([&](Garage& own) { entry = keepFitted(own, name.toStdString(), scene_, plan_, fit_); });
    emit saved(rider.id, entry);
}

void FitPage::askToSave() {
    const Rider& rider = scene_.riders[findId(plan_.body, idsOf(scene_.riders), "rider")];
    const QString usual =
        findEntry(garage_.own(), rider.model) != nullptr ? nameOf(rider) : tr("My %1").arg(nameOf(rider));
    const QString name =
        QInputDialog::getText(this, tr("Save to the Garage"),
                              tr("Name (one of your own cars gets the fitted values, and keeps the rest):"),
                              QLineEdit::Normal, usual)
            .simplified();
    try {
        if (!name.isEmpty()) {
            saveAs(name);
            showNews(this, tr("%1 is in the garage, with its fitted values marked as measured.").arg(name));
        }
    } catch (const InputError& error) {
        ui::showProblem(this, tr("The car was not saved."), sentence(error.what()));
    }
}

} // namespace trackyard::ui
