#pragma once

#include "run/messages.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace trackyard {

/// What the simulation has produced since it was last asked.
struct SimOutput {
    std::optional<Snapshot> snapshot; ///< the latest
    std::vector<TelemetryBlock> telemetry;
};

/// A RunLoop on its own thread. The lock guards only the mailboxes, and is never held during a step.
/// The thread sleeps while there is nothing to do, and also while its reader is far behind with the
/// telemetry.
class SimThread {
public:
    static constexpr std::size_t kMostQueuedBlocks = 64;

    SimThread();

    /// Returns the command's number, counted from 1. Snapshot::commandsDone reaches it when it has taken
    /// effect.
    std::uint64_t send(Command command);
    SimOutput poll();

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<Command> commands_;
    std::uint64_t commandsSent_ = 0;
    SimOutput output_;
    std::jthread thread_; ///< last, so that it stops before the rest is destroyed
};

} // namespace trackyard
