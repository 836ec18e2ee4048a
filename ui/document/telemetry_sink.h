#pragma once

#include "run/messages.h"

namespace trackyard::ui {

/// One sink's columns of a telemetry block.
struct Samples {
    const TelemetryBlock& block;
    std::size_t firstColumn = 0;
    std::size_t columnsInBlock = 0;

    Tick begin() const { return block.firstTick; }
    Tick end() const { return block.firstTick + block.ticks; }
    const double* row(Tick tick) const {
        return block.samples.data() + static_cast<std::size_t>(tick - begin()) * columnsInBlock + firstColumn;
    }
};

/// Something that wants every step of some channels, such as a graph.
class TelemetrySink {
public:
    virtual ~TelemetrySink() = default;

    /// Forgets what it holds, and says which channels it wants. `pinned` is null if no run is pinned.
    virtual command::Watch subscribe(const Model& present, const Model* pinned) = 0;
    /// Each run's samples arrive in order and without holes. Those that begin at tick 0 replace all before
    /// them.
    virtual void take(const Samples& samples) = 0;
};

} // namespace trackyard::ui
