#include "ui/graphs/graph_export.h"

#include "core/input_error.h"
#include "io/spreadsheet.h"
#include "ui/document/safe_file.h"
#include "ui/style/messages.h"
#include "ui/style/wording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QPainter>
#include <QProgressDialog>
#include <QSvgGenerator>

namespace trackyard::ui {
namespace {

constexpr int kProgressSteps = 1000;

/// The index of the chosen filter, and the file. Nothing if the user gave up.
struct Target {
    qsizetype filter = 0;
    QString file;
};

std::optional<Target> askWhere(QWidget* parent, const QStringList& filters, qsizetype usual) {
    QFileDialog dialog(parent, GraphData::tr("Export the Graph"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, takeSuffix);
    dialog.selectNameFilter(filters[usual]);
    takeSuffix(filters[usual]);
    dialog.selectFile(GraphData::tr("graph"));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return Target{std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter())),
                  dialog.selectedFiles().front()};
}

} // namespace

std::vector<std::string> formulasOf(const GraphData& data) {
    std::vector<std::string> formulas;
    for (const Curve& curve : data.curves()) {
        for (const std::string& formula :
             {curve.x ? curve.x->formula : "", curve.layer ? curve.source : curve.y.formula}) {
            if (curve.run == Run::Present && curve.problem.isEmpty() && !formula.empty() &&
                std::ranges::count(formulas, formula) == 0) {
                formulas.push_back(formula);
            }
        }
    }
    return formulas;
}

std::string gainCsv(const GraphData& data, const RunController& run, CsvFormat format) {
    constexpr int kRows = 1000;
    std::string text = "s";
    Limits reach{Box::kFar, -Box::kFar};
    for (const Curve& curve : data.curves()) {
        const Limits common = run.comparison().common(*curve.rider).value_or(reach);
        reach = {std::min(reach.least, common.least), std::max(reach.most, common.most)};
        text += format.separator + textCell(run.model().scene.riders[*curve.rider].id + ".gain");
    }
    const auto cell = [&](std::optional<double> value) {
        return value ? QString::number(*value, 'g', 12)
                           .replace(u'.', QLatin1Char(format.decimalMark))
                           .toStdString()
                     : "";
    };
    for (int row = 0; reach.least < reach.most && row <= kRows; ++row) {
        const double s = std::min(reach.most, mix(reach.least, reach.most, 1.0 * row / kRows));
        text += '\n' + cell(s);
        for (const Curve& curve : data.curves()) {
            text += format.separator + cell(run.comparison().gain(*curve.rider, s));
        }
    }
    return text + '\n';
}

bool saveCsv(QWidget* parent, RunController& run, const CsvRequest& request, const QString& file) {
    run.pause(); // which brings the history with the next snapshot
    while (!run.snapshot().history) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    SafeFile target(file);
    QProgressDialog progress(GraphData::tr("Writing every step…"), GraphData::tr("Cancel"), 0, kProgressSteps,
                             parent);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(0);
    const bool whole = writeCsv(request, *run.snapshot().history, [&](std::string_view piece, double share) {
        target.write(piece);
        progress.setValue(static_cast<int>(share * (kProgressSteps - 1)));
        return !progress.wasCanceled();
    });
    if (whole) {
        target.commit();
    }
    return whole;
}

void exportCsv(QWidget* parent, RunController& run, const GraphData& data) {
    constexpr std::array<CsvFormat, 5> kFormats{
        {{',', '.'}, {';', ','}, {';', '.'}, {'\t', '.'}, {'\t', ','}}};
    const QStringList filters{
        GraphData::tr("Commas, decimal points (*.csv)"), GraphData::tr("Semicolons, decimal commas (*.csv)"),
        GraphData::tr("Semicolons, decimal points (*.csv)"), GraphData::tr("Tabs, decimal points (*.csv)"),
        GraphData::tr("Tabs, decimal commas (*.csv)")};
    run.pause();
    const std::optional<Target> target = askWhere(parent, filters, QLocale().decimalPoint() == u',' ? 1 : 0);
    if (!target) {
        return;
    }
    const CsvFormat format = kFormats.at(static_cast<std::size_t>(target->filter));
    try {
        if (data.spec().kind == GraphKind::Gain) {
            saveSafely(target->file, gainCsv(data, run, format));
        } else {
            saveCsv(parent, run, {formulasOf(data), format}, target->file);
        }
    } catch (const InputError& error) {
        showProblem(parent, GraphData::tr("The graph was not exported."), sentence(error.what()));
    }
}

void savePictureOf(QWidget& sheet, const QString& file) {
    if (!file.endsWith(QStringLiteral(".svg"), Qt::CaseInsensitive)) {
        savePicture(sheet.grab().toImage(), file);
        return;
    }
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setSize(sheet.size());
    svg.setViewBox(sheet.rect());
    svg.setResolution(sheet.logicalDpiX());
    QPainter painter(&svg);
    sheet.render(&painter);
    painter.end();
    saveSafely(file, bytes.data().toStdString());
}

void exportPicture(QWidget* parent, const std::function<void(const QString&)>& save) {
    try {
        if (const auto target = askWhere(
                parent, {GraphData::tr("PNG picture (*.png)"), GraphData::tr("SVG drawing (*.svg)")}, 0)) {
            save(target->file);
        }
    } catch (const InputError& error) {
        showProblem(parent, GraphData::tr("The graph was not exported."), sentence(error.what()));
    }
}

} // namespace trackyard::ui
