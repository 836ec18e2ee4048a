#include "ui/graphs/composition.h"

#include "edit/graph_edits.h"
#include "ui/graphs/curve_lines.h"
#include "ui/graphs/energy_picture.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <set>

namespace trackyard::ui {
namespace {

constexpr int kGainSamples = 600;
constexpr std::size_t kMostDataDots = 1500; ///< of a series, within the range that is shown

QPolygonF gainLine(const Curve& curve, const Comparison& comparison) {
    QPolygonF points;
    const std::optional<Interval> common = comparison.common(curve.run, *curve.rider);
    for (int i = 0; common && i <= kGainSamples; ++i) {
        const double s = std::min(common->most, mix(common->least, common->most, 1.0 * i / kGainSamples));
        points << QPointF(curve.x->scale() * s, comparison.gain(curve.run, *curve.rider, s).value_or(0));
    }
    return points;
}

/// Of the race, unless only what came after it is in sight, and of the measurements.
Interval extentOf(const Picture& picture, std::optional<AxisSide> side,
                  double (QPointF::*coordinate)() const) {
    constexpr double kLargest = 1e100; // a formula may give anything, and an axis must stay finite
    Interval extent{kInfinity, -kInfinity};
    const auto include = [&](AxisSide own, const QPolygonF& points, qsizetype count) {
        for (qsizetype i = 0; side.value_or(own) == own && i < std::min(count, points.size()); ++i) {
            const double value = std::clamp((points[i].*coordinate)(), -kLargest, kLargest);
            extent = {std::min(extent.least, value), std::max(extent.most, value)};
        }
    };
    const bool showsRace = std::ranges::any_of(
        picture.lines, [](const Line& line) { return std::min(line.racing, line.points.size()) > 1; });
    for (const Line& line : picture.lines) {
        include(line.side, line.points, showsRace ? line.racing : line.points.size());
    }
    for (const Scatter& scatter : picture.scatters) {
        include(scatter.side, scatter.points, scatter.points.size());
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

Tick lastTick(const Composition& graph) {
    Tick end = graph.run.snapshot().end;
    for (const Curve& curve : graph.data.curves()) {
        end = std::max(end, curve.y.trace().whole().ticks().to - 1);
    }
    return end;
}

Interval secondsShown(const Composition& graph) {
    if (graph.viewpoint.x) {
        return *graph.viewpoint.x;
    }
    const bool over = graph.run.ended() && graph.run.snapshot().end > 0;
    double end = std::max(secondsAt(lastTick(graph)), over ? 0.0 : 2.0);
    for (const DataSeries& series : graph.data.spec().data) {
        for (const Vec2 point : series.x.empty() ? std::span(series.points) : std::span<const Vec2>()) {
            end = std::max(end, std::min(point.x + series.shift, kLongestRun));
        }
    }
    return roundedOut({0, end}, 12);
}

Line lineOf(const Composition& graph, const Curve& curve, TickRange ticks, int columns) {
    Line line{.ink = asInk(curve.paint), .stroke = strokeOf(curve), .name = curve.name};
    if (graph.data.spec().kind == GraphKind::Gain) {
        line.points = gainLine(curve, graph.run.comparison());
    } else if (curve.x) {
        tracePath(line, *curve.x, curve.y, ticks);
    } else {
        traceAgainstTime(line, curve.y, ticks, columns);
    }
    return line;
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
        const QString unit = curve.y.symbol();
        picture.left.unit = picture.lines.empty() ? unit : picture.left.unit;
        const bool onRight = unit != picture.left.unit;
        rightUnit = onRight ? rightUnit.value_or(unit) : rightUnit;
        if (onRight && unit != rightUnit) {
            continue; // a third unit, which only a stack has room for
        }
        (onRight ? rightLabels : labels) << curve.label;
        picture.lines.push_back(lineOf(graph, curve, ticks, columns));
        picture.lines.back().side = onRight ? AxisSide::Right : AxisSide::Left;
        picture.x.unit = curve.x ? curve.x->symbol() : QString();
    }
    labels.removeDuplicates();
    rightLabels.removeDuplicates();
    const QString& rider = graph.data.onlyRider();
    picture.caption = titled(
        labels.size() > 2 && !rider.isEmpty() ? rider : labels.join(QStringLiteral(", ")), picture.left.unit);
    if (rightUnit) {
        picture.right = Axis{.unit = titled(rightLabels.join(QStringLiteral(", ")), *rightUnit)};
    }
}

void addEnergy(const Composition& graph, Picture& picture, int columns) {
    const Scene& scene = graph.run.model().scene;
    const std::optional<std::size_t> body = energyBodyOf(graph.data.spec(), scene);
    addEnergyLines(picture, graph, columns);
    picture.left.unit = graph.data.curves().front().y.symbol();
    const QString whose = body ? bodyName(scene, *body) : GraphData::tr("all bodies");
    picture.caption =
        titled(scene.bodyCount() > 1 ? GraphData::tr("Energy of %1").arg(whose) : GraphData::tr("Energy"),
               picture.left.unit);
}

/// The curve of a plot that a series lies over, if there is one.
const Curve* curveUnder(const Composition& graph, const DataSeries& series, std::size_t plot) {
    const GraphSpec& spec = graph.data.spec();
    const Scene& scene = graph.run.model().scene;
    const std::vector<Curve>& curves = graph.data.curves();
    const bool sameAbscissa =
        series.x.empty() ? graph.againstTime()
                         : spec.kind == GraphKind::XY && edit::measuresTheSame(scene, spec.x, series.x);
    const auto found = std::ranges::find_if(curves, [&](const Curve& curve) {
        return sameAbscissa && curve.plot == plot && curve.problem.isEmpty() &&
               (curve.energy ? edit::isEnergy(graph.run.model(), series)
                             : edit::measuresTheSame(scene, curve.source, series.formula));
    });
    return found == curves.end() ? nullptr : &*found;
}

void addScatters(const Composition& graph, Picture& picture, std::size_t plot) {
    const Interval inSight = graph.againstTime() ? secondsShown(graph) : Interval{-kInfinity, kInfinity};
    for (const DataSeries& series : graph.data.spec().data) {
        const Curve* curve = curveUnder(graph, series, plot);
        if (curve == nullptr) {
            continue;
        }
        const std::optional<Viewpoint::Shift>& dragged = graph.viewpoint.shift;
        const double shift = dragged && dragged->name == series.name ? dragged->seconds : series.shift;
        const QPointF scale(curve->x ? curve->x->scale() : 1, curve->y.scale());
        QPolygonF points;
        for (const auto& [x, y] : series.points) {
            if (x + shift >= inSight.least && x + shift <= inSight.most) {
                points << QPointF(scale.x() * (x + shift), scale.y() * y);
            }
        }
        Scatter scatter{{},
                        dataInk(graph.data.spec(), series.name),
                        curve->y.symbol() == picture.left.unit ? AxisSide::Left : AxisSide::Right,
                        toQString(series.name)};
        for (qsizetype i = 0; i < points.size();
             i += 1 + points.size() / static_cast<qsizetype>(kMostDataDots)) {
            scatter.points << points[i];
        }
        picture.scatters.push_back(scatter);
    }
}

void addTimeAxis(const Composition& graph, Picture& picture, double pixels) {
    constexpr double kLapWidth = 50; // px, for its name
    picture.x = {secondsShown(graph), GraphData::tr("Time (s)")};
    picture.events = eventMarks(graph.run, picture.x.range, pixels);
    for (const auto& [time, lap] : lapMarks(
             graph.run.log().events(), kLapWidth * (picture.x.range.most - picture.x.range.least) / pixels)) {
        picture.dividers.push_back({time, GraphData::tr("Lap %1").arg(lap)});
    }
    picture.playhead = graph.run.snapshot().state.time();
    picture.crosshair =
        graph.run.crosshair() ? std::optional(secondsAt(*graph.run.crosshair())) : std::nullopt;
    std::ranges::transform(graph.viewpoint.cursors, std::back_inserter(picture.cursors), secondsAt);
}

void addOwnAxis(const Composition& graph, Picture& picture, double pixels) {
    const QString across =
        graph.data.spec().kind == GraphKind::Gain ? GraphData::tr("Distance") : graph.data.xLabel();
    picture.x = {
        graph.viewpoint.x.value_or(roundedOut(extentOf(picture, std::nullopt, &QPointF::x), pixels / 62)),
        titled(across, picture.x.unit)};
    for (const Curve& curve : graph.data.curves()) {
        const auto x = curve.x ? sampleOf(*curve.x, graph.ticks(), graph.tickRead()) : std::nullopt;
        const auto y = sampleOf(curve.y, graph.ticks(), graph.tickRead());
        if (x && y && curve.y.symbol() == picture.left.unit) {
            picture.dots.push_back({{x->value, y->value}, asInk(curve.paint)});
        }
    }
}

} // namespace

Stroke strokeOf(const Curve& curve) {
    if (curve.run != kPresentRun) {
        return pinnedStroke(curve.look);
    }
    return curve.dotted ? Stroke::Dotted : Stroke::Solid;
}

QColor dataInk(const GraphSpec& spec, const std::string& name) {
    constexpr std::array<QRgb, 4> kLaterInks{0x0072b2, 0x009e73, 0xd55e00, 0xcc79a7};
    std::set<std::string_view> earlier;
    for (auto series = spec.data.begin(); series != spec.data.end() && series->name != name; ++series) {
        earlier.insert(series->name);
    }
    return earlier.empty() ? theme().text : asInk(kLaterInks.at((earlier.size() - 1) % kLaterInks.size()));
}

TickRange Composition::ticks() const {
    if (againstTime()) {
        const Interval seconds = secondsShown(*this);
        return {nearestTick(seconds.least) - 1, nearestTick(seconds.most) + 2};
    }
    return {0, lastTick(*this) + 1};
}

Picture Composition::pictureOf(std::size_t plot, QSizeF pixels) const {
    Picture picture{.shareFilled = plot == 0 ? data.shareFilled() : 1};
    const bool energy =
        data.spec().kind == GraphKind::Energy && !data.curves().empty() && data.curves().front().energy;
    const int columns = static_cast<int>(pixels.width());
    energy ? addEnergy(*this, picture, columns) : addLines(*this, picture, plot, columns);
    addScatters(*this, picture, plot);
    Interval left = extentOf(picture, AxisSide::Left, &QPointF::y);
    left.most += energy ? 0.08 * (left.most - left.least) : 0; // for the caption, over the total
    picture.left.range = viewpoint.y.value_or(roundedOut(left, pixels.height() / 30));
    if (picture.right) {
        picture.right->range =
            roundedOut(extentOf(picture, AxisSide::Right, &QPointF::y), pixels.height() / 30);
    }
    againstTime() ? addTimeAxis(*this, picture, pixels.width()) : addOwnAxis(*this, picture, pixels.width());
    if (data.spec().kind == GraphKind::Gain && run.pinned().empty()) {
        picture.caption = GraphData::tr("Pin a run, change something, and race again");
    } else if (data.curves().empty()) {
        picture.caption = GraphData::tr("Drag a channel here");
    }
    return picture;
}

} // namespace trackyard::ui
