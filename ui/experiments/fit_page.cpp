#include "ui/experiments/fit_page.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "core/variant.h"
#include "io/csv_writer.h"
#include "io/own_cars.h"
#include "io/spreadsheet.h"
#include "platform/text_file.h"
#include "run/formula.h"
#include "ui/document/files.h"
#include "ui/graphs/columns_dialog.h"
#include "ui/graphs/plot.h"
#include "ui/graphs/table_import.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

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
    : ExperimentPage(
          tr("Build your own track, and measure a real car on it: how far it rolls "
             "from its start, its times at some marks, or a table from a video tracker or a sensor. "
             "Paste or open the table. It needs a column of time, and one of distance from the start of the "
             "track, height, speed or any other channel. Run finds the values that match it best.")),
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
    table_->setAccessibleName(tr("Table of measurements"));
    table_->setPlaceholderText(tr("Paste a table:\ntime (s); s (cm)"));
    table_->setTabChangesFocus(true);
    table_->setLineWrapMode(QPlainTextEdit::NoWrap);
    table_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    delay_->setToolTip(tr("For a video, whose time 0 is not when the car was let go"));
    auto* open = new QPushButton(tr("Open…"));

    form().addRow(tr("Car"), rider_);
    form().addRow(tr("Fit"), paths_[0]);
    form().addRow(tr("And"), rowOf({paths_[1], paths_[2]}));
    form().addRow(tr("Roll-out"), rollOuts_);
    auto* columns = new QPushButton(tr("Columns…"));
    columns->setObjectName(QStringLiteral("fitColumns"));
    form().addRow(tr("Table"), table_);
    form().addRow(QString(), rowOf({open, columns}));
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
    connect(apply, &QPushButton::clicked, this, &FitPage::apply);
    connect(columns, &QPushButton::clicked, this, [this] {
        try {
            chooseColumns();
        } catch (const InputError& error) {
            showProblem(sentence(error.what()));
        }
    });
    connect(table_, &QPlainTextEdit::textChanged, this, [this] {
        roles_.reset();
        fromGraph_.clear();
    });
    connect(save_, &QPushButton::clicked, this, &FitPage::askToSave);
}

void FitPage::offer(const Scene& scene) {
    offered_ = scene;
    const QVariant last = rider_->currentData();
    refill(*rider_, bodyItems(scene, true), toQString(scene.watch));
    for (ParameterBox* box : paths_) {
        box->offer(scene);
    }
    if (rider_->currentData() != last) {
        followRider();
    }
}

void FitPage::followRider() {
    if (rider_->currentIndex() >= 0 && rider_->currentIndex() < std::ssize(offered_.riders)) {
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
    const QString file = askForTable(this);
    try {
        if (!file.isEmpty()) {
            table_->setPlainText(toQString(decode(readBytes(toPath(file)), file.toStdString()).utf8));
        }
    } catch (const InputError& error) {
        showProblem(sentence(error.what()));
    }
}

Measurables FitPage::measurables() const {
    Measurables among =
        rider_->currentIndex() < 0
            ? usualMeasurables()
            : measurablesOf(compile(offered_), static_cast<std::size_t>(rider_->currentIndex()));
    for (const ColumnRole& role : roles_.value_or(ColumnRoles())) {
        if (role.what && std::ranges::count(among, *role.what) == 0) {
            among.push_back(*role.what);
        }
    }
    return among;
}

bool FitPage::chooseColumns() {
    const Measurables among = measurables();
    const DataTable table =
        readDataTable(table_->toPlainText().toStdString(), tr("the table").toStdString(), among);
    ColumnRoles guessed = guessRoles(table, among);
    preferPositions(guessed);
    ColumnsDialog dialog(table, roles_.value_or(guessed), among, measurableTime(), this);
    if (dialog.exec() == QDialog::Accepted) {
        roles_ = dialog.roles();
        fromGraph_.clear();
    }
    return dialog.result() == QDialog::Accepted;
}

std::vector<MeasuredSeries> FitPage::readTable() {
    const std::string text = table_->toPlainText().toStdString();
    const std::string name = tr("the table").toStdString();
    try {
        return roles_ ? seriesOf(readDataTable(text, name), *roles_)
                      : readMeasurements(text, name, measurables());
    } catch (const UnclearColumns&) {
        if (!chooseColumns()) {
            throw InputError(tr("say what the table's columns hold, with Columns").toStdString());
        }
        return seriesOf(readDataTable(text, name, measurables()), *roles_);
    }
}

void FitPage::takeData(const Model& model, const std::vector<DataSeries>& measured) {
    std::vector<DataSeries> timed;
    std::ranges::copy_if(measured, std::back_inserter(timed),
                         [](const DataSeries& series) { return series.x.empty(); });
    const std::size_t body = compileFormula(model, spelledOut(model, timed.at(0).formula).front())
                                 .rider.value_or(model.scene.riders.size() % model.scene.bodyCount());
    const Measurables among = measurablesOf(model, body);
    ColumnRoles roles;
    CsvWriter table({'\t', '.'});
    std::size_t rows = 0;
    for (const DataSeries& series : timed) {
        const Measurable what = measurableOf(model, series.formula, among);
        roles.insert(roles.end(), {{measurableTime()}, {what}});
        table.addText("Time (s)");
        table.addText(symbol(what.unit).empty() ? what.label
                                                : what.label + " (" + std::string(symbol(what.unit)) + ')');
        rows = std::max(rows, series.points.size());
    }
    for (std::size_t row = 0; row < rows; ++row) {
        table.endRow();
        for (const DataSeries& series : timed) {
            table.addNumber(row < series.points.size() ? tidied(series.points[row].x + series.shift)
                                                       : kInfinity);
            table.addNumber(row < series.points.size() ? series.points[row].y : kInfinity);
        }
    }
    table_->setPlainText(toQString(table.take()));
    roles_ = roles;
    fromGraph_ = timed;
    rollOuts_->clear();
    delay_->setChecked(
        std::ranges::any_of(timed, [](const DataSeries& series) { return series.shift != 0; }));
    if (rider_->currentIndex() != static_cast<int>(body)) {
        rider_->setCurrentIndex(static_cast<int>(body));
        followRider();
    }
}

void FitPage::apply() {
    emit applyWanted(fit_.settings());
    for (std::size_t i = 0;
         !fit_.delays.empty() && fromGraph_.size() == plan_.data.size() && i < fromGraph_.size(); ++i) {
        emit aligned(fromGraph_[i], fromGraph_[i].shift - fit_.delays[plan_.data[i].run].value);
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
        plan.data = readTable();
    }
    for (const QString& text : rollOuts_->text().trimmed().split(u';', Qt::SkipEmptyParts)) {
        const Field field{
            {.key = "roll-out", .label = "A roll-out", .unit = Unit::Metre, .limits = {0.001, 1e6}}};
        constexpr double kUsualRollOut = 5; // m, so that a bare number in US units is in feet
        plan.rollOuts.push_back(std::get<double>(typedValue(field, text, kUsualRollOut)));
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
    for (std::size_t run = 0; run < fit_.delays.size(); ++run) {
        parts << estimateText(fit_.delays.size() > 1 ? tr("The start of run %1").arg(run + 1)
                                                     : tr("The start"),
                              fit_.delays[run]);
    }
    parts << tr("The ± is for 95% confidence. The model misses by %1.")
                 .arg(roundQuantity(fit_.rms, fit_.unit, 3, fit_.unit == Unit::Metre ? "mm" : ""));
    for (const std::string& warning : fit_.warnings) {
        QString text = toQString(warning);
        for (const Estimate& estimate : fit_.estimates) {
            text.replace(toQString(estimate.path), translated(estimate.parameter.label).toLower());
        }
        parts << sentence(text.toStdString());
    }
    save_->parentWidget()->setEnabled(fit_.trustworthy); // and Apply beside it
    save_->setEnabled(findWord(plan_.body, idsOf(scene_.riders)).has_value());
    plot();
    showResult(parts.join(u' '), !fit_.trustworthy);
}

/// It shows the series that are in the first one's unit. Without any, the roll-outs stand in a row.
void FitPage::plot() const {
    const bool metres = fit_.unit == Unit::Metre;
    const double fine = metres ? 1000 : 1;
    const QString unit = toQString(symbol(fit_.unit));
    Picture over{.x = {.unit = plan_.data.empty() ? tr("Run") : tr("s")},
                 .caption = tr("Data, on the model (%1)").arg(unit)};
    Picture misses{.x = over.x, .caption = tr("Data less model (%1)").arg(metres ? tr("mm") : unit)};
    const std::array inks{theme().bad, theme().good, theme().mutedText};
    std::size_t first = 0; // of the series' residuals
    for (std::size_t k = 0; k < plan_.data.size(); first += plan_.data[k++].points.size()) {
        const auto& [what, points, run] = plan_.data[k];
        const double release = fit_.delays.empty() ? 0 : fit_.delays[run].value;
        if (what.unit != fit_.unit) {
            continue;
        }
        for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / kMostMeasuredDots) {
            over.dots.push_back({{points[i].x - release, points[i].y}, inks.at(k % inks.size())});
            misses.dots.push_back(
                {{points[i].x - release, fine * fit_.residuals[first + i]}, inks.at(k % inks.size())});
        }
        Line& line = over.lines.emplace_back(Line{.ink = theme().accent});
        for (const auto& [time, value] : fit_.curves[k]) {
            line.points << QPointF(time, value);
        }
    }
    for (std::size_t i = 0; plan_.data.empty() && i < plan_.rollOuts.size(); ++i) {
        const double modelled = plan_.rollOuts[i] - fit_.residuals[i];
        over.dots.push_back({{static_cast<double>(i + 1), plan_.rollOuts[i]}, inks[0]});
        misses.dots.push_back({{static_cast<double>(i + 1), fine * fit_.residuals[i]}, inks[0]});
        over.lines = {{QPolygonF{{0, modelled}, {static_cast<double>(2 * i + 2), modelled}}, theme().accent}};
    }
    over.x.range = misses.x.range = rangeOver(over.dots, &QPointF::x);
    over.left.range = rangeOver(over.dots, &QPointF::y);
    const Interval spread = rangeOver(misses.dots, &QPointF::y);
    const double reach = std::max({-spread.least, spread.most, 1e-4 * fine});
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
