#pragma once

// What a plot draws, in the units that it shows.

#include "core/parameter.h"

#include <QColor>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace trackyard::ui {

enum class Side : std::uint8_t { Left, Right };
enum class Stroke : std::uint8_t { Solid, Dashed, Dotted, Filled };

struct Line {
    QPolygonF points;
    QColor ink;
    Side side = Side::Left;
    Stroke stroke = Stroke::Solid;
};

struct Axis {
    Limits range{0, 1};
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
    std::vector<Mark> events; ///< on the bottom edge
    std::vector<Mark> dots;
    std::optional<double> playhead;
    std::optional<double> crosshair;
    std::vector<double> cursors;
    QString caption;
};

} // namespace trackyard::ui
