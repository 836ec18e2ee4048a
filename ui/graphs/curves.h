#pragma once

// From what a scene says of a graph to its curves, with their names and their colours.

#include "ui/document/telemetry_sink.h"
#include "ui/viewport/energy_bars.h"

#include <QColor>

namespace trackyard::ui {

/// One formula's values through a run.
struct Signal {
    std::string formula; ///< with a rider in place of each
    Unit unit = Unit::None;
    int secondsPower = 0;
    std::optional<std::size_t> rider; ///< that it is of, in its own run
    std::optional<double> period;     ///< after which it starts again from 0, as s does on a circuit

    /// All that has been recorded of it.
    struct Record {
        Trace trace;
        Bookmark bookmark;
        std::optional<Tick> finish; ///< at which its rider has finished
    } record;

    const Trace& trace() const { return record.trace; }
    /// What to multiply its values by to show them, and their unit then.
    double scale() const;
    QString symbol() const;
};

struct Curve {
    std::string source; ///< as the scene has it
    QString name;
    QString label;   ///< of what it measures, without its rider
    QString problem; ///< why it cannot be plotted, if it cannot
    QColor paint;
    RunId run = kPresentRun;
    std::size_t look = 0; ///< of a pinned run
    std::size_t plot = 0;
    std::optional<std::size_t> rider;       ///< in the present run
    std::optional<EnergyKind::Role> energy; ///< in an energy graph. One there that has none is the weight
    Signal y;
    std::optional<Signal> x;
    bool dotted = false; ///< it has its car's paint, and so has another curve of its plot
};

/// A graph's curves, with nothing recorded yet.
std::vector<Curve> curvesOf(const GraphSpec& spec, std::span<const ShownRun> runs);
/// If the curves are all of one rider, its name goes in the caption and not before each. Returns that name.
QString leaveOutOnlyRider(std::vector<Curve>& curves, const Scene& scene);
/// The one whose energy a graph shows, or nothing for all together.
std::optional<std::size_t> energyBodyOf(const GraphSpec& spec, const Scene& scene);

/// Such as "Speed", or the formula itself if it is more than one channel.
QString labelOf(const Model& model, const std::string& formula);

} // namespace trackyard::ui
