#include "run/recorder.h"

#include <utility>

namespace trackyard {

void Recorder::watch(std::vector<Channel> channels, std::uint64_t subscription) {
    channels_ = std::move(channels);
    block_.subscription = subscription;
    restart(edition());
}

void Recorder::restart(std::uint64_t edition) {
    next_ = 0;
    own_.reset();
    block_ = {.run = block_.run, .edition = edition, .subscription = block_.subscription};
}

void Recorder::offer(const Playhead& playhead, std::span<const Event> events) {
    if (playhead.tick() == next_) {
        const Instant now(*playhead.model(), playhead.state());
        for (const Channel& channel : channels_) {
            block_.samples.push_back(channel.read(now));
        }
        block_.events.insert(block_.events.end(), events.begin(), events.end());
        ++block_.ticks;
        ++next_;
    }
}

void Recorder::catchUp(History& history) {
    events_.clear();
    if (!own_ || own_->tick() < history.checkpointFor(next_ - 1).tick) {
        own_.emplace(history, next_ - 1);
    } else {
        own_->advance(history, events_);
    }
    offer(*own_, events_);
}

std::optional<TelemetryBlock> Recorder::take() {
    if (block_.ticks == 0) {
        return std::nullopt;
    }
    return std::exchange(block_, {.run = block_.run,
                                  .edition = block_.edition,
                                  .subscription = block_.subscription,
                                  .firstTick = next_});
}

} // namespace trackyard
