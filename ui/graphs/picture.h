#pragma once

// What a plot draws, in the units that it shows.

#include "core/parameter.h"

#include <QColor>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace trackyard::ui {

enum class AxisSide : std::uint8_t { Left, Right };
enum class Stroke : std::uint8_t { Solid, Dotted, Filled, Dashed, DashDotted, LongDashed, DashDotDotted };

/// Each pinned run has one of its own.
constexpr Stroke pinnedStroke(std::size_t look) {
    return static_cast<Stroke>(static_cast<std::size_t>(Stroke::Dashed) + look % 4);
}
/// In widths of the pen. Empty for a whole line.
QList<qreal> dashesOf(Stroke stroke);

struct Line {
    QPolygonF points;
    QColor ink;
    AxisSide side = AxisSide::Left;
    Stroke stroke = Stroke::Solid;
    QString name;
    std::vector<qsizetype> breaks; ///< points that have no line to them from the one before
    /// The axes need to show only so many of its points. The rest come after its rider's finish.
    qsizetype racing = std::numeric_limits<qsizetype>::max();
};

/// Measurements.
struct Scatter {
    QPolygonF points;
    QColor ink;
    AxisSide side = AxisSide::Left;
    QString name;
};

/// A thin upright line with a word at its foot, such as the end of a lap.
struct Divider {
    double x = 0;
    QString text;
};

struct Axis {
    Interval range{0, 1};
    QString unit;
};

struct Mark {
    QPointF at; ///< against the left axis
    QColor ink;
};

struct Picture {
    Axis x;
    Axis left;
    std::optional<Axis> right;
    std::vector<Line> lines;
    std::vector<Scatter> scatters;
    std::vector<Divider> dividers;
    std::vector<Mark> events; ///< on the bottom edge
    std::vector<Mark> dots;
    std::optional<double> playhead;
    std::optional<double> crosshair;
    std::vector<double> cursors;
    QString caption;
    double shareFilled = 1; ///< It shows its progress while this is less

    /// Where a point goes, if the axes span `area`.
    QPointF pixelOf(QPointF point, AxisSide side, const QRectF& area) const {
        const Interval& y = side == AxisSide::Right && right ? right->range : left.range;
        return {area.left() + (point.x() - x.range.least) / (x.range.most - x.range.least) * area.width(),
                area.bottom() - (point.y() - y.least) / (y.most - y.least) * area.height()};
    }
    /// The unbroken pieces of a line.
    std::vector<QPolygonF> pixelsOf(const Line& line, const QRectF& area) const;
};

/// A number on an axis.
struct AxisTick {
    double share = 0; ///< of the way along it
    QString text;
};

/// The round step for about so many ticks.
double tickStep(Interval range, double ticks);
/// Large and small numbers get a prefix, such as 1.2 M or 5 µ.
std::vector<AxisTick> ticksOf(Interval range, double ticks);
/// The range widened to whole multiples of a round step, which changes seldom as a curve grows.
Interval roundedOut(Interval range, double steps);

} // namespace trackyard::ui
