#include "run/sim_thread.h"

#include "run/run_loop.h"

#include <algorithm>
#include <utility>

namespace trackyard {
namespace {

using namespace std::chrono_literals;

/// During playback the thread wakes this often, and works for at most kLongestSlice before it looks for
/// commands.
constexpr auto kWakeInterval = 4ms;
constexpr auto kLongestSlice = 8ms;

/// A longer wait means that the machine slept or the reader stalled. It is not made up for.
constexpr auto kLongestDebt = WallClock::duration(250ms);

} // namespace

SimThread::SimThread() : thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::uint64_t SimThread::send(Command command) {
    const std::scoped_lock lock(mutex_);
    commands_.push_back(std::move(command));
    wake_.notify_one();
    return ++commandsSent_;
}

SimOutput SimThread::poll() {
    const std::scoped_lock lock(mutex_);
    if (output_.telemetry.size() >= kMostQueuedBlocks) {
        wake_.notify_one();
    }
    if (std::optional<Snapshot>& snapshot = output_.snapshot) { // the playback clock has gone on since
        const std::chrono::duration<double> age = WallClock::now() - snapshotTaken_;
        snapshot->lead = std::clamp(snapshot->lead - age.count() * snapshot->speed / kStep, 0.0, 1.0);
    }
    return std::exchange(output_, {});
}

void SimThread::run(const std::stop_token& stop) {
    RunLoop loop;
    WallClock::time_point last = WallClock::now();
    std::unique_lock lock(mutex_);
    while (true) {
        const bool wasPlaying = loop.playing() && !loop.seeking();
        if (wasPlaying && !loop.recording()) {
            wake_.wait_until(lock, stop, last + kWakeInterval, [&] { return !commands_.empty(); });
        }
        wake_.wait(lock, stop, [&] {
            return output_.telemetry.size() < kMostQueuedBlocks && (loop.hasWork() || !commands_.empty());
        });
        if (stop.stop_requested()) {
            return;
        }
        std::vector<Command> commands = std::exchange(commands_, {});
        lock.unlock();

        const WallClock::time_point now = WallClock::now();
        const std::chrono::duration<double> elapsed = wasPlaying ? std::min(now - last, kLongestDebt) : 0s;
        last = now;
        for (Command& command : commands) {
            loop.apply(std::move(command));
        }
        loop.advance(elapsed.count(), [now] { return WallClock::now() > now + kLongestSlice; });
        std::vector<TelemetryBlock> blocks = loop.takeTelemetry();
        std::optional<Snapshot> snapshot;
        if (!loop.seeking()) {
            snapshot = loop.snapshot();
        }

        lock.lock();
        std::ranges::move(blocks, std::back_inserter(output_.telemetry));
        if (snapshot) {
            output_.snapshot = std::move(snapshot);
            snapshotTaken_ = now;
        }
    }
}

} // namespace trackyard
