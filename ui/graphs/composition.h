#pragma once

// From a graph's curves to what its plots draw and its table says.

#include "ui/graphs/graph_data.h"
#include "ui/graphs/picture.h"

namespace trackyard::ui {

inline constexpr int kPathColumns = 4000; ///< the slices of time in which an X-Y graph is drawn

/// How a graph is being looked at.
struct Viewpoint {
    std::optional<Interval> x; ///< unset for all of it
    std::optional<Interval> y; ///< of an X-Y graph's left axis
    std::optional<Tick> crosshair;
    std::vector<Tick> cursors; ///< none, or two
};

struct Reading {
    const Curve* curve = nullptr;
    QStringList cells;
    std::optional<double> share; ///< of the largest, for an energy bar
};

/// A graph, as it is now and from one viewpoint.
struct Composition {
    const GraphData& data;
    const RunController& run;
    const Viewpoint& viewpoint;

    bool againstTime() const {
        return data.spec().kind != GraphKind::XY && data.spec().kind != GraphKind::Gain;
    }
    bool takesCursors() const { return againstTime() && data.spec().kind != GraphKind::Energy; }
    bool measuring() const { return takesCursors() && !viewpoint.cursors.empty(); }
    /// Those that are drawn. An X-Y graph of a long run has only the last seconds before the playhead.
    TickRange ticks() const;
    Picture pictureOf(std::size_t plot, QSizeF pixels) const;

    QStringList headings() const;
    /// At the crosshair, or else at the playhead; or between the cursors.
    std::vector<Reading> readings() const;
};

} // namespace trackyard::ui
