#pragma once

// From a graph's curves to what its plots draw and its table says.

#include "ui/graphs/graph_data.h"
#include "ui/graphs/picture.h"

namespace trackyard::ui {

/// How a graph is being looked at.
struct Viewpoint {
    std::optional<Interval> x; ///< unset for all of it
    std::optional<Interval> y; ///< of an X-Y graph's left axis
    std::vector<Tick> cursors; ///< none, or two
    /// Of measurements that are being dragged, in place of the scene's.
    struct Shift {
        std::string name;
        double seconds = 0;
    };
    std::optional<Shift> shift;
    double referenceHeight = 0; ///< m
};

struct Reading {
    const Curve* curve = nullptr;
    QStringList cells;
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
    /// Those that are drawn.
    TickRange ticks() const;
    /// The crosshair, or else the playhead.
    Tick tickRead() const { return run.crosshair().value_or(run.snapshot().state.tick); }
    Picture pictureOf(std::size_t plot, QSizeF pixels) const;

    QStringList headings() const;
    /// At the crosshair, or else at the playhead; or between the cursors.
    std::vector<Reading> readings() const;
};

Stroke strokeOf(const Curve& curve);
/// For the measurements of this name.
QColor dataInk(const GraphSpec& spec, const std::string& name);

} // namespace trackyard::ui
