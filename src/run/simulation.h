#pragma once

#include "run/messages.h"

namespace trackyard {

/// What the simulation has produced since it was last asked.
struct SimOutput {
    std::optional<Snapshot> snapshot; ///< the latest
    std::vector<TelemetryBlock> telemetry;
};

/// A RunLoop, and whatever gives it its time, as seen by whoever shows the run.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Returns the command's number, counted from 1. Snapshot::commandsDone reaches it when it has taken
    /// effect.
    virtual std::uint64_t send(Command command) = 0;
    virtual SimOutput poll() = 0;
};

} // namespace trackyard
