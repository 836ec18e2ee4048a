#pragma once

#include "run/history.h"
#include "run/messages.h"

namespace trackyard {

/// Makes the telemetry of one history: every tick once, in order, wherever the picture may be. When it has
/// fallen behind, as after a new choice of channels, it catches up with a playhead of its own.
class Recorder {
public:
    Recorder(RunId run, std::uint64_t edition) : block_{.run = run, .edition = edition} {}

    RunId run() const { return block_.run; }
    std::uint64_t edition() const { return block_.edition; }

    /// Both start the record afresh.
    void watch(std::vector<Channel> channels, std::uint64_t subscription);
    void restart(std::uint64_t edition);

    bool behind(const History& history) const { return next_ <= history.reach(); }
    /// Records the playhead's tick if it is the next one, which saves computing that step twice.
    void offer(const Playhead& playhead, std::span<const Event> events);
    /// Does one step's work towards the history's end.
    void catchUp(History& history);

    /// All that was recorded since the last call, if anything was.
    std::optional<TelemetryBlock> take();

private:
    std::vector<Channel> channels_;
    Tick next_ = 0;
    std::optional<Playhead> own_;
    std::vector<Event> events_;
    TelemetryBlock block_;
};

} // namespace trackyard
