#pragma once

#include "run/messages.h"
#include "run/series.h"

#include <QString>

namespace trackyard::ui {

/// The present run, or one that is pinned.
struct ShownRun {
    RunId id = kPresentRun;
    std::shared_ptr<const Model> model;
    QString name;         ///< of a pinned one
    std::size_t look = 0; ///< which of the pinned runs' colours and dashes it has
    /// The run whose samples so far are also its own: itself, or the present run that it has just been pinned
    /// from. Nothing if it is new.
    std::optional<RunId> continues;
};

/// One sink's columns of a telemetry block.
struct Samples {
    const TelemetryBlock& block;
    std::size_t firstColumn = 0;
    std::size_t columnsInBlock = 0;
    std::size_t columnsOfAllRuns = 0;

    Tick begin() const { return block.firstTick; }
    Tick end() const { return block.firstTick + block.ticks; }
    const double* row(Tick tick) const {
        return block.samples.data() + static_cast<std::size_t>(tick - begin()) * columnsInBlock + firstColumn;
    }
};

/// How far something has read a run. A new choice of channels sends every run again from its start, and with
/// this, what was read before is kept.
class Bookmark {
public:
    /// The ticks of a block that have not been read. If they begin at 0, all that was read before is void.
    TickRange advance(const Samples& samples) {
        const Tick from = std::exchange(edition_, samples.block.edition) == samples.block.edition ? read_ : 0;
        read_ = std::max(from, samples.end());
        return {from, read_};
    }
    /// How many ticks have been.
    Tick read() const { return read_; }

private:
    std::uint64_t edition_ = 0;
    Tick read_ = 0;
};

/// Something that wants every step of some channels, such as a graph.
class TelemetrySink {
public:
    virtual ~TelemetrySink() = default;

    /// Says which channels it wants of each run. The present one comes first.
    virtual command::Watch subscribe(std::span<const ShownRun> runs) = 0;
    /// After that, each run's samples arrive from tick 0, in order and without holes.
    virtual void take(const Samples& samples) = 0;
};

} // namespace trackyard::ui
