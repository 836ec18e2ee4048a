#include "ui/graphs/graph_export.h"

#include "platform/file_writer.h"
#include "ui/document/files.h"
#include "ui/document/save_dialog.h"
#include "ui/widgets/wording.h"

#include <QLocale>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace trackyard::ui {
namespace {

constexpr int kProgressSteps = 1000;

std::string headingOf(const Scene& scene, const Curve& curve, const QString& label, const std::string& unit) {
    const QString owner = curve.rider ? nameOf(scene.riders[*curve.rider]) + QStringLiteral(": ") : QString();
    return (owner + label).toStdString() + (unit.empty() ? unit : " (" + unit + ')');
}

} // namespace

CsvRequest csvRequestFor(const GraphData& data, const Snapshot& now, CsvDetail detail, CsvFormat format) {
    CsvRequest request{.format = format, .headings = {GraphData::tr("Time (s)").toStdString()}};
    const auto add = [&](const Curve& curve, const Signal& signal, const QString& label) {
        const bool inPercent = detail == CsvDetail::Short && signal.unit == Unit::Slip;
        const std::string formula =
            inPercent ? "100 * (" + signal.formula.substr(0, signal.formula.find('#')) + ')' : signal.formula;
        if (std::ranges::count(request.formulas, formula) == 0) {
            request.formulas.push_back(formula);
            request.headings.push_back(
                headingOf(now.model->scene, curve, label,
                          timesSeconds(inPercent ? "%" : symbol(signal.unit), signal.secondsPower)));
        }
    };
    for (const Curve& curve : data.curves()) {
        if (curve.run == kPresentRun && curve.problem.isEmpty() &&
            (curve.energy || data.spec().kind != GraphKind::Energy)) {
            if (curve.x) {
                add(curve, *curve.x, data.xLabel());
            }
            add(curve, curve.y, curve.rider ? curve.label : curve.name);
        }
    }
    if (detail == CsvDetail::EveryStep) {
        request.headings.clear();
    } else {
        request.format.reader = CsvReader::Spreadsheet;
        request.every = std::max<Tick>(1, nearestTick(roundDownNicely(secondsAt(now.end + 1) / 80)));
        request.format.digits = 4;
    }
    return request;
}

std::string gainCsv(const GraphData& data, const RunController& run, CsvFormat format) {
    constexpr int kRows = 1000;
    CsvWriter table({format.separator, format.decimalMark, 12, CsvReader::Spreadsheet});
    table.addText("s");
    Interval reach{kInfinity, -kInfinity};
    for (const Curve& curve : data.curves()) {
        const Interval common = run.comparison().common(curve.run, *curve.rider).value_or(reach);
        reach = {std::min(reach.least, common.least), std::max(reach.most, common.most)};
        const QString pin = std::ranges::find(run.pinned(), curve.run, &PinnedRun::id)->name;
        table.addText(run.model().scene.riders[*curve.rider].id + ".gain" +
                      (run.pinned().size() > 1 ? " on " + pin.toStdString() : ""));
    }
    table.endRow();
    for (int row = 0; reach.least < reach.most && row <= kRows; ++row) {
        const double s = std::min(reach.most, mix(reach.least, reach.most, 1.0 * row / kRows));
        table.addNumber(s);
        for (const Curve& curve : data.curves()) {
            table.addNumber(run.comparison().gain(curve.run, *curve.rider, s).value_or(kInfinity));
        }
        table.endRow();
    }
    return table.take();
}

bool saveCsv(QWidget* parent, RunController& run, const CsvRequest& request, const QString& file) {
    const std::shared_ptr<const History> history = run.pauseForHistory();
    FileWriter target(toPath(file));
    QProgressDialog progress(GraphData::tr("Writing every step…"), GraphData::tr("Cancel"), 0, kProgressSteps,
                             parent);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(0);
    const bool whole = writeCsv(request, *history, [&](std::string_view piece, double share) {
        target.write(piece);
        progress.setValue(static_cast<int>(share * (kProgressSteps - 1)));
        return !progress.wasCanceled();
    });
    if (whole) {
        target.commit();
    }
    return whole;
}

void exportCsv(QWidget* parent, RunController& run, const GraphData& data, CsvDetail detail) {
    constexpr std::array<CsvFormat, 5> kFormats{
        {{',', '.'}, {';', ','}, {';', '.'}, {'\t', '.'}, {'\t', ','}}};
    const QStringList filters{GraphData::tr("Commas, decimal points (*.csv)"),
                              GraphData::tr("Semicolons, decimal commas (*.csv)"),
                              GraphData::tr("Semicolons, decimal points (*.csv)"),
                              GraphData::tr("Tabs, decimal points (*.csv *.tsv *.txt)"),
                              GraphData::tr("Tabs, decimal commas (*.csv *.tsv *.txt)")};
    run.pause();
    const SaveOffer offer{GraphData::tr("Export the Graph"), filters, GraphData::tr("graph"),
                          QLocale().decimalPoint() == u',' ? 1 : 0};
    askAndSave(parent, offer, [&](const SaveTarget& target) {
        const CsvFormat format = kFormats.at(static_cast<std::size_t>(target.filter));
        if (data.spec().kind == GraphKind::Gain) {
            run.waitUntilFilled();
            writeFile(toPath(target.file), gainCsv(data, run, format));
        } else {
            saveCsv(parent, run, csvRequestFor(data, run.snapshot(), detail, format), target.file);
        }
    });
}

void exportHandout(QWidget* parent, const Handout& handout) {
    askAndSave(parent,
               {GraphData::tr("Export the Graph"),
                {GraphData::tr("PNG picture (*.png)"), GraphData::tr("SVG drawing (*.svg)")},
                GraphData::tr("graph")},
               [&](const SaveTarget& target) { handout.save(target.file); });
}

void printHandout(QWidget* parent, const Handout& handout) {
    QPrinter printer;
    printer.setPageOrientation(handout.size().width() > handout.size().height() ? QPageLayout::Landscape
                                                                                : QPageLayout::Portrait);
    if (QPrintDialog(&printer, parent).exec() == QDialog::Accepted) {
        handout.print(printer);
    }
}

} // namespace trackyard::ui
