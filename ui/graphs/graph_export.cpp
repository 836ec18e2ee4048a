#include "ui/graphs/graph_export.h"

#include "core/input_error.h"
#include "io/spreadsheet.h"
#include "run/replay.h"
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

constexpr std::size_t kPieceSize = 1U << 18U; ///< bytes
constexpr int kProgressSteps = 1000;

/// An energy graph gives each part on its own, and not the sums that it draws.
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

bool writeCsv(const GraphData& data, const History& history, CsvFormat format,
              const std::function<void(std::string_view)>& write, const std::function<bool(double)>& goOn) {
    std::string text = "time";
    std::vector<Channel> channels;
    for (const std::string& formula : formulasOf(data)) {
        channels.push_back(compileFormula(*history.eras().back().model, formula).channel);
        text += format.separator + textCell(formula);
    }
    text += '\n';
    bool wanted = true;
    replay(history, {0, history.end() + 1}, [&](const Model& model, const State& state) {
        appendCsvRow(text, channels, model, state, format);
        if (text.size() >= kPieceSize) {
            write(std::exchange(text, {}));
            wanted = goOn(static_cast<double>(state.tick) / static_cast<double>(history.end()));
        }
        return wanted;
    });
    write(text);
    return wanted;
}

void exportCsv(QWidget* parent, RunController& run, const GraphData& data) {
    constexpr std::array<CsvFormat, 5> kFormats{
        {{',', '.'}, {';', ','}, {';', '.'}, {'\t', '.'}, {'\t', ','}}};
    const QStringList filters{
        GraphData::tr("Commas, decimal points (*.csv)"), GraphData::tr("Semicolons, decimal commas (*.csv)"),
        GraphData::tr("Semicolons, decimal points (*.csv)"), GraphData::tr("Tabs, decimal points (*.csv)"),
        GraphData::tr("Tabs, decimal commas (*.csv)")};
    run.pause(); // which brings the history with the next snapshot
    const std::optional<Target> target = askWhere(parent, filters, QLocale().decimalPoint() == u',' ? 1 : 0);
    if (!target) {
        return;
    }
    while (!run.snapshot().history) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    const std::shared_ptr<const History> history = run.snapshot().history;
    QProgressDialog progress(GraphData::tr("Writing every step…"), GraphData::tr("Cancel"), 0, kProgressSteps,
                             parent);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(0);
    try {
        SafeFile file(target->file);
        const auto goOn = [&](double share) {
            progress.setValue(static_cast<int>(share * (kProgressSteps - 1)));
            return !progress.wasCanceled();
        };
        if (writeCsv(
                data, *history, kFormats.at(static_cast<std::size_t>(target->filter)),
                [&](std::string_view bytes) { file.write(bytes); }, goOn)) {
            file.commit();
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
