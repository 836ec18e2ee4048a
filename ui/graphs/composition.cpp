#include "ui/graphs/composition.h"

#include "ui/graphs/plot.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QLocale>

namespace trackyard::ui {
namespace {

constexpr Tick kLongestPath = 16 * kTicksPerSecond;

constexpr int kGainSamples = 600;
constexpr double kErrorShown = 0.005; ///< of the energy, at least, on each side of 0

/// For each column, its first value, and then its least and greatest unless the line to the next passes them.
QPolygonF againstTimeLine(const Signal& y, TickRange ticks, int columns, double scale) {
    const std::vector<Slice> parts = slicesOf(y.trace.finest(ticks), ticks, columns);
    QPolygonF points;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Summary& part = parts[i].summary;
        const auto add = [&](double value) { points << QPointF(secondsAt(parts[i].tick), scale * value); };
        const double next = i + 1 < parts.size() ? parts[i + 1].summary.first : part.first;
        add(part.first);
        if (part.least < std::min(part.first, next)) {
            add(part.least);
        }
        if (part.most > std::max(part.first, next)) {
            add(part.most);
        }
    }
    return points;
}

/// The same in both directions.
QPolygonF pathOf(const Curve& curve, TickRange ticks) {
    const Series& xs = curve.x->trace.finest(ticks);
    const std::vector<Slice> parts = slicesOf(curve.y.trace.finest(ticks), ticks, kPathColumns);
    const QPointF scale(curve.x->scale(), curve.y.scale());
    QPolygonF points;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Summary& y = parts[i].summary;
        const Summary x = xs.over({parts[i].tick, i + 1 < parts.size() ? parts[i + 1].tick : ticks.to});
        const auto add = [&](double across, double up, bool wanted) {
            if (wanted && x.count > 0) {
                points << QPointF(scale.x() * across, scale.y() * up);
            }
        };
        add(x.first, y.first, true);
        add(x.first, y.least, y.least < std::min(y.first, y.last));
        add(x.first, y.most, y.most > std::max(y.first, y.last));
        add(x.least, y.last, x.least < std::min(x.first, x.last));
        add(x.most, y.last, x.most > std::max(x.first, x.last));
        add(x.last, y.last, y.count > 1);
    }
    return points;
}

QPolygonF gainLine(const Curve& curve, const Comparison& comparison) {
    QPolygonF points;
    const std::optional<Interval> common = comparison.common(*curve.rider);
    for (int i = 0; common && i <= kGainSamples; ++i) {
        const double s = std::min(common->most, mix(common->least, common->most, 1.0 * i / kGainSamples));
        points << QPointF(curve.x->scale() * s, comparison.gain(*curve.rider, s).value_or(0));
    }
    return points;
}

struct Sample {
    Tick tick = 0;
    double value = 0;
};

/// The tick is moved to where the value is known exactly, which is less than a pixel away.
std::optional<Sample> sampleOf(const Signal& signal, TickRange shown, Tick tick) {
    const Series& series = signal.trace.finest({std::min(shown.from, tick), std::max(shown.to, tick + 1)});
    if (tick < series.ticks().from || tick >= series.ticks().to) {
        return std::nullopt;
    }
    const Tick start = series.snapped(tick);
    const Summary bucket = series.over({start, start + 1});
    const bool newest = tick + 1 == series.ticks().to;
    return bucket.count > 0 ? std::optional(Sample{newest ? tick : start,
                                                   signal.scale() * (newest ? bucket.last : bucket.first)})
                            : std::nullopt;
}

QString figure(double value) {
    return QLocale().toString(value + 0.0, 'g', 4);
}

QStringList betweenCursors(const Signal& signal, TickRange shown, const Viewpoint& viewpoint) {
    const auto a = sampleOf(signal, shown, viewpoint.cursors[0]);
    const auto b = sampleOf(signal, shown, viewpoint.cursors[1]);
    if (!a || !b) {
        return {};
    }
    const auto [early, late] =
        std::minmax(*a, *b, [](Sample one, Sample other) { return one.tick < other.tick; });
    const Series& series =
        signal.trace.finest({std::min(shown.from, early.tick), std::max(shown.to, late.tick + 1)});
    const double scale = signal.scale();
    const double last = late.value / scale;
    Summary all = series.over({early.tick, series.snapped(late.tick)});
    all.absorb({last, last, last, last, last, 1});
    return {figure(b->value - a->value),
            a->tick == b->tick ? QString() : figure((b->value - a->value) / secondsAt(b->tick - a->tick)),
            figure(scale * all.least), figure(scale * all.most),
            figure(scale * all.sum / static_cast<double>(all.count))};
}

Interval extentOf(const std::vector<Line>& lines, std::optional<AxisSide> side,
                  double (QPointF::*coordinate)() const) {
    constexpr double kLargest = 1e100; // a formula may give anything, and an axis must stay finite
    Interval extent{kInfinity, -kInfinity};
    for (const Line& line : lines) {
        for (const QPointF& point : side.value_or(line.side) == line.side ? line.points : QPolygonF()) {
            const double value = std::clamp((point.*coordinate)(), -kLargest, kLargest);
            extent = {std::min(extent.least, value), std::max(extent.most, value)};
        }
    }
    return extent.least > extent.most ? Interval{0, 0} : extent;
}

/// At most one for every few pixels.
std::vector<Mark> eventMarks(const RunController& run, Interval seconds, double pixels) {
    const std::vector<Event>& events = run.log().events();
    const double apart = 3 * (seconds.most - seconds.least) / pixels;
    std::vector<Mark> marks;
    for (auto event = std::ranges::lower_bound(events, seconds.least, {}, &Event::time);
         event != events.end() && event->time <= seconds.most;
         event = std::ranges::upper_bound(events, event->time + apart, {}, &Event::time)) {
        marks.push_back({{event->time, 0}, asInk(paintOf(run.model().scene, event->body))});
    }
    return marks;
}

Interval secondsShown(const Composition& graph) {
    Tick end = std::max(graph.run.snapshot().end, 2 * kTicksPerSecond);
    for (const Curve& curve : graph.data.curves()) {
        end = std::max(end, curve.y.trace.whole().ticks().to - 1);
    }
    return graph.viewpoint.x.value_or(roundedOut({0, secondsAt(end)}, 12));
}

Line lineOf(const Composition& graph, const Curve& curve, TickRange ticks, int columns) {
    Line line{.ink = curve.layer ? curve.paint : asInk(curve.paint),
              .stroke = curve.run == Run::Pinned ? Stroke::Dashed : Stroke::Solid};
    if (curve.layer || curve.dotted) {
        line.stroke = curve.layer ? Stroke::Filled : Stroke::Dotted;
    }
    line.name = curve.name;
    if (graph.data.spec().kind == GraphKind::Gain) {
        line.points = gainLine(curve, graph.run.comparison());
    } else {
        line.points =
            curve.x ? pathOf(curve, ticks) : againstTimeLine(curve.y, ticks, columns, curve.y.scale());
    }
    return line;
}

/// What the left axis shows, from the labels of its curves.
QString subjectOf(const Composition& graph, const QStringList& labels) {
    if (graph.data.spec().kind == GraphKind::Energy) {
        return bodyIds(graph.run.model().scene).size() > 1 ? GraphData::tr("Energy of all bodies")
                                                           : GraphData::tr("Energy");
    }
    return labels.size() > 2 && !graph.data.onlyRider().isEmpty() ? graph.data.onlyRider()
                                                                  : labels.join(QStringLiteral(", "));
}

/// The lines, each on the axis for its unit, and the words for those axes.
void addLines(const Composition& graph, Picture& picture, std::size_t plot, int columns) {
    const TickRange ticks = graph.ticks();
    QStringList labels;
    QStringList rightLabels;
    std::optional<QString> rightUnit;
    for (const Curve& curve : graph.data.curves()) {
        if (curve.plot != plot || !curve.problem.isEmpty()) {
            continue;
        }
        Line line = lineOf(graph, curve, ticks, columns);
        const QString unit = curve.y.symbol();
        const bool error = graph.data.spec().kind == GraphKind::Energy && curve.source == "energy.error";
        picture.left.unit = picture.lines.empty() ? unit : picture.left.unit;
        if (error || unit != picture.left.unit) {
            line.side = AxisSide::Right;
            rightUnit = rightUnit.value_or(unit);
            if (unit != *rightUnit) {
                continue; // a third unit, which only a stack has room for
            }
            rightLabels << curve.label;
        } else if (!labels.contains(curve.label) && !curve.layer) {
            labels << curve.label;
        }
        picture.lines.insert(curve.layer ? picture.lines.begin() : picture.lines.end(), line);
        if (curve.x) {
            picture.x.unit = curve.x->symbol();
        }
    }
    const auto titled = [](const QString& what, const QString& unit) {
        return unit.isEmpty() ? what : QStringLiteral("%1 (%2)").arg(what, unit);
    };
    picture.caption = titled(subjectOf(graph, labels), picture.left.unit);
    if (rightUnit) {
        rightLabels.removeDuplicates();
        picture.right = Axis{.unit = titled(rightLabels.join(QStringLiteral(", ")), *rightUnit)};
    }
}

} // namespace

TickRange Composition::ticks() const {
    if (againstTime()) {
        const Interval seconds = secondsShown(*this);
        return {nearestTick(seconds.least) - 1, nearestTick(seconds.most) + 2};
    }
    const Tick end = std::max(run.snapshot().state.tick, kLongestPath);
    return {end - kLongestPath, end + 1};
}

Picture Composition::pictureOf(std::size_t plot, QSizeF pixels) const {
    Picture picture;
    addLines(*this, picture, plot, static_cast<int>(pixels.width()));
    const Tick now = run.snapshot().state.tick;
    Interval left = extentOf(picture.lines, AxisSide::Left, &QPointF::y);
    left.least = data.spec().kind == GraphKind::Energy ? std::min(0.0, left.least) : left.least;
    picture.left.range = viewpoint.y.value_or(roundedOut(left, pixels.height() / 30));
    if (picture.right) {
        Interval right = extentOf(picture.lines, AxisSide::Right, &QPointF::y);
        if (data.spec().kind == GraphKind::Energy) { // so that an error that is of no account looks it
            const double reach = std::max({kErrorShown * (left.most - left.least), right.most, -right.least});
            right = {-reach, reach};
        }
        picture.right->range = roundedOut(right, pixels.height() / 30);
    }
    if (againstTime()) {
        picture.x = {secondsShown(*this), GraphData::tr("Time (s)")};
        picture.events = eventMarks(run, picture.x.range, pixels.width());
        picture.playhead = secondsAt(now);
        picture.crosshair =
            viewpoint.crosshair ? std::optional(secondsAt(*viewpoint.crosshair)) : std::nullopt;
        std::ranges::transform(viewpoint.cursors, std::back_inserter(picture.cursors), secondsAt);
    } else {
        const QString across =
            data.spec().kind == GraphKind::Gain ? GraphData::tr("Distance") : data.xLabel();
        picture.x = {viewpoint.x.value_or(
                         roundedOut(extentOf(picture.lines, std::nullopt, &QPointF::x), pixels.width() / 62)),
                     picture.x.unit.isEmpty() ? across
                                              : QStringLiteral("%1 (%2)").arg(across, picture.x.unit)};
        for (const Curve& curve : data.curves()) {
            const auto x =
                curve.x ? sampleOf(*curve.x, ticks(), viewpoint.crosshair.value_or(now)) : std::nullopt;
            const auto y = sampleOf(curve.y, ticks(), viewpoint.crosshair.value_or(now));
            if (x && y && curve.y.symbol() == picture.left.unit) {
                picture.dots.push_back({{x->value, y->value}, asInk(curve.paint)});
            }
        }
    }
    if (data.curves().empty()) {
        picture.caption = GraphData::tr("Drag a channel here");
    } else if (data.spec().kind == GraphKind::Gain && run.pinned() == nullptr) {
        picture.caption = GraphData::tr("Pin a run, change something, and race again");
    }
    return picture;
}

QStringList Composition::headings() const {
    if (data.spec().kind == GraphKind::Gain) {
        return {GraphData::tr("By the end"), GraphData::tr("Gained")};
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
    return {GraphData::tr("At %1").arg(quantity(
                secondsAt(viewpoint.crosshair.value_or(run.snapshot().state.tick)), 4, Unit::Second)),
            GraphData::tr("Value")};
}

std::vector<Reading> Composition::readings() const {
    const TickRange shown = ticks();
    const Tick tick = viewpoint.crosshair.value_or(run.snapshot().state.tick);
    std::vector<Reading> rows;
    double under = 0;
    for (const Curve& curve : data.curves()) {
        Reading& row = rows.emplace_back(Reading{&curve});
        if (data.spec().kind == GraphKind::Gain) {
            const QPolygonF line = gainLine(curve, run.comparison());
            row.cells << (line.isEmpty() ? QString() : GraphData::tr("%1 s").arg(figure(line.back().y())));
        } else if (measuring()) {
            row.cells = betweenCursors(curve.y, shown, viewpoint);
            if (!row.cells.isEmpty()) {
                row.cells.front() += u' ' + curve.y.symbol();
            }
        } else if (const auto sample = sampleOf(curve.y, shown, tick)) {
            const double value =
                curve.layer ? sample->value - std::exchange(under, sample->value) : sample->value;
            row.cells << figure(value) + u' ' + curve.y.symbol();
            row.share = curve.layer ? std::optional(value) : std::nullopt;
        } else if (curve.y.trace.whole().ticks().to > tick) {
            row.cells << GraphData::tr("not finite");
        }
    }
    for (Reading& row : rows) {
        row.share =
            row.share && under > 0 ? std::optional(std::clamp(*row.share / under, 0.0, 1.0)) : std::nullopt;
    }
    return rows;
}

} // namespace trackyard::ui
