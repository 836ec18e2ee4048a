#include "ui/graphs/table_import.h"

#include "edit/graph_edits.h"
#include "run/formula.h"
#include "ui/graphs/columns_dialog.h"
#include "ui/widgets/wording.h"

#include <QFileDialog>
#include <QFileInfo>

#include <set>

namespace trackyard::ui {
namespace {

using namespace experiment;

/// The one rider of its curves, or else the scene's rider to watch, or else the first body.
std::size_t measuredBody(const GraphData& graph, const Model& model) {
    const std::vector<Curve>& curves = graph.curves();
    if (graph.spec().kind == GraphKind::Energy) {
        return energyBodyOf(graph.spec(), model.scene).value_or(0);
    }
    return !graph.onlyRider().isEmpty() ? *curves.front().rider : model.watched.value_or(0);
}

/// Leaves out all but what the graph shows already, or failing that, what shares a unit with it. Returns
/// whether it is then clear what was meant.
bool keepWhatSuits(ColumnRoles& roles, const Measurables& shown, const Measurable& abscissa) {
    const auto isValue = [&](const ColumnRole& role) {
        return role.what && role.what != abscissa && role.what != measurableTime();
    };
    const std::array<std::function<bool(const Measurable&)>, 3> tests{
        [&](const Measurable& what) { return std::ranges::count(shown, what) > 0; },
        [&](const Measurable& what) { return std::ranges::count(shown, what.unit, &Measurable::unit) > 0; },
        [](const Measurable& /*what*/) { return true; }};
    for (const auto& suits : tests) {
        std::set<std::string> keys;
        for (const ColumnRole& role : roles) {
            if (isValue(role) && suits(*role.what)) {
                keys.insert(role.what->key);
            }
        }
        if (!keys.empty()) {
            std::ranges::for_each(roles, [&](ColumnRole& role) {
                role.what = isValue(role) && !suits(*role.what) ? std::nullopt : role.what;
            });
            return keys.size() == 1 || &suits == tests.data();
        }
    }
    return false;
}

/// A clock that starts long after both the run and the measurements' own length is brought back to 0, so that
/// they show.
double firstShift(const std::vector<MeasuredSeries>& all, std::size_t run, double runTime) {
    Interval times{kInfinity, -kInfinity};
    for (const MeasuredSeries& series : all) {
        for (const Vec2 point : series.run == run ? std::span(series.points) : std::span<const Vec2>()) {
            times = {std::min(times.least, point.x), std::max(times.most, point.x)};
        }
    }
    return times.least > std::max(runTime, times.most - times.least) || times.most < 0 ? -times.least : 0;
}

} // namespace

Measurable measurableOf(const Model& model, const std::string& formula, const Measurables& among) {
    const auto same = std::ranges::find_if(among, [&](const Measurable& own) {
        return edit::measuresTheSame(model.scene, own.formula, formula);
    });
    if (same != among.end()) {
        return *same;
    }
    const std::string own = spelledOut(model, formula).front();
    const Formula compiled = compileFormula(model, own);
    Unit unit = compiled.secondsPower == 0 ? compiled.channel.info.unit : Unit::None;
    if (compiled.secondsPower == -1 && compiled.channel.info.unit == Unit::MetrePerSecond) {
        unit = Unit::MetrePerSecondSquared;
    }
    return {own, labelOf(model, formula).toStdString(), unit,
            compiled.rider ? withBodyRenamed(own, model.scene.riders[*compiled.rider].id, kEachRider) : own};
}

std::vector<DataSeries> dataForGraph(QWidget* parent, const GraphData& graph, const RunController& run,
                                     std::string_view bytes, const QString& name) {
    const Model& model = run.model();
    if (model.scene.bodyCount() == 0) {
        throw InputError(
            GraphData::tr("the scene has nothing yet that could have been measured").toStdString());
    }
    const std::size_t body = measuredBody(graph, model);
    Measurables among = measurablesOf(model, body);
    const auto offer = [&](const std::string& formula) {
        const Measurable what = measurableOf(model, formula, among);
        among.resize(among.size() + (std::ranges::count(among, what) == 0 ? 1 : 0), what);
        return what;
    };
    Measurables shown;
    for (const Curve& curve : graph.curves()) {
        if (curve.problem.isEmpty() && !curve.source.empty() && !curve.energy) {
            shown.push_back(offer(curve.source));
        }
    }
    const bool againstTime = graph.spec().kind != GraphKind::XY;
    const Measurable abscissa = againstTime ? measurableTime() : offer(graph.spec().x);
    const DataTable table = readDataTable(bytes, name.toStdString(), among);
    ColumnRoles roles = guessRoles(table, among);
    std::vector<MeasuredSeries> all;
    try {
        all = keepWhatSuits(roles, shown, abscissa) ? seriesOf(table, roles, abscissa) : all;
    } catch (const InputError&) {
        all.clear(); // the dialog says why
    }
    if (all.empty()) {
        ColumnsDialog dialog(table, roles, among, abscissa, parent);
        all = dialog.exec() == QDialog::Accepted ? seriesOf(table, dialog.roles(), abscissa) : all;
    }

    const auto ofBody = [&](const Measurable& what) {
        return withBodyRenamed(what.formula, kEachRider, bodyIds(model.scene)[body]);
    };
    const bool several =
        std::ranges::any_of(all, [](const MeasuredSeries& series) { return series.run > 0; });
    const QString title = QFileInfo(name).completeBaseName().left(100);
    std::vector<DataSeries> data;
    data.reserve(all.size());
    for (const MeasuredSeries& series : all) {
        data.push_back(
            {(several ? GraphData::tr("%1, run %2").arg(title, QString::number(series.run + 1)) : title)
                 .toStdString(),
             ofBody(series.what), againstTime ? "" : ofBody(abscissa),
             againstTime ? firstShift(all, series.run, secondsAt(run.snapshot().end)) : 0, series.points});
    }
    return data;
}

QString askForTable(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, GraphData::tr("Open a Table"), {},
                                        GraphData::tr("Tables (*.csv *.tsv *.txt *.dat);;All files (*)"));
}

} // namespace trackyard::ui
