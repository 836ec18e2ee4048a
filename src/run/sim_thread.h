#pragma once

#include "run/simulation.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace trackyard {

using WallClock = std::chrono::steady_clock;

/// A RunLoop on its own thread. The lock guards only the mailboxes, and is never held during a step.
/// The thread sleeps while there is nothing to do, and also while its reader is far behind with the
/// telemetry.
class SimThread : public Simulation {
public:
    static constexpr std::size_t kMostQueuedBlocks = 64;

    SimThread();

    std::uint64_t send(Command command) override;
    SimOutput poll() override;

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::vector<Command> commands_;
    std::uint64_t commandsSent_ = 0;
    SimOutput output_;
    WallClock::time_point snapshotTaken_;
    std::jthread thread_; ///< last, so that it stops before the rest is destroyed
};

} // namespace trackyard
