#pragma once

#include "run/history.h"

#include <functional>

namespace trackyard {

/// Runs a few seconds ahead of the picture, so that a camera can be in place before something happens.
class Scout {
public:
    static constexpr Tick kLead = 4 * kTicksPerSecond;

    /// It sets out from where the history ends.
    explicit Scout(History history)
        : history_(std::move(history)), from_(history_.end()), head_(history_, from_) {}

    /// Whether it has still to get `kLead` ticks ahead of the one on show.
    bool behind(Tick shown) const;
    void advance();
    /// What it has found, but for changes of gear. There are at most a few hundred.
    const std::shared_ptr<const std::vector<Event>>& events() const { return events_; }

private:
    History history_;
    Tick from_;
    Playhead head_;
    std::shared_ptr<const std::vector<Event>> events_;
    std::vector<Event> latest_;
};

} // namespace trackyard
