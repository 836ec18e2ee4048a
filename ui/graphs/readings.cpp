// What a graph's legend says.

#include "ui/graphs/composition.h"
#include "ui/graphs/curve_lines.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

QStringList betweenCursors(const Signal& signal, TickRange shown, const Viewpoint& viewpoint) {
    const auto a = sampleOf(signal, shown, viewpoint.cursors[0]);
    const auto b = sampleOf(signal, shown, viewpoint.cursors[1]);
    if (!a || !b) {
        return {};
    }
    const auto [early, late] =
        std::minmax(*a, *b, [](Sample one, Sample other) { return one.tick < other.tick; });
    const Series& series =
        signal.trace().finest({std::min(shown.from, early.tick), std::max(shown.to, late.tick + 1)});
    const double scale = signal.scale();
    const double last = late.value / scale;
    Summary all = series.over({early.tick, series.snapped(late.tick)});
    all.absorb({last, last, last, last, last, 1});
    return {figureText(b->value - a->value),
            a->tick == b->tick ? QString() : figureText((b->value - a->value) / secondsAt(b->tick - a->tick)),
            figureText(scale * all.least), figureText(scale * all.most),
            figureText(scale * all.sum / static_cast<double>(all.count))};
}

/// As far as both runs have gone, which it says.
QStringList gainCells(const Curve& curve, const Comparison& comparison) {
    const std::optional<Interval> common = comparison.common(curve.run, *curve.rider);
    if (!common) {
        return {};
    }
    const double gain = comparison.gain(curve.run, *curve.rider, common->most).value_or(0);
    return {(gain >= 5e-4 ? QStringLiteral("+") : QString()) +
                quantity(std::round(1000 * gain) / 1000 + 0.0, 3, Unit::Second),
            roundQuantity(common->most, Unit::Metre, 4)};
}

} // namespace

QStringList Composition::headings() const {
    if (data.spec().kind == GraphKind::Gain) {
        return {QString(), GraphData::tr("Gained"), GraphData::tr("As far as")};
    }
    if (measuring()) {
        return {GraphData::tr("B − A: %1")
                    .arg(quantity(secondsAt(viewpoint.cursors[1] - viewpoint.cursors[0]), 4, Unit::Second)),
                GraphData::tr("Change"),
                GraphData::tr("Per s"),
                GraphData::tr("Least"),
                GraphData::tr("Most"),
                GraphData::tr("Mean")};
    }
    return {GraphData::tr("At %1").arg(quantity(secondsAt(tickRead()), 4, Unit::Second)),
            GraphData::tr("Value")};
}

std::vector<Reading> Composition::readings() const {
    const TickRange shown = ticks();
    const bool whole = data.shareFilled() == 1;
    std::vector<Reading> rows;
    for (const Curve& curve : data.curves()) {
        Reading& row = rows.emplace_back(Reading{&curve});
        if (data.spec().kind == GraphKind::Gain) {
            row.cells = whole ? gainCells(curve, run.comparison()) : QStringList{QStringLiteral("…")};
        } else if (measuring()) {
            row.cells = betweenCursors(curve.y, shown, viewpoint);
            if (!row.cells.isEmpty()) {
                row.cells.front() += u' ' + curve.y.symbol();
            }
        } else if (const auto sample = sampleOf(curve.y, shown, tickRead())) {
            const Summary all = curve.y.trace().whole().over(curve.y.trace().whole().ticks());
            const bool negligible = std::abs(sample->value) < 1e-6 * curve.y.scale() * (all.most - all.least);
            row.cells << figureText(negligible ? 0 : sample->value) + u' ' + curve.y.symbol();
        } else if (curve.y.trace().whole().ticks().to > tickRead()) {
            row.cells << GraphData::tr("not finite");
        }
    }
    return rows;
}

} // namespace trackyard::ui
