#pragma once

#include "world/step.h"

#include <functional>

namespace trackyard {

/// The moments after a run has been played to its end, in which the finishers run out and wrecks come to
/// rest. They are only for the picture: no result, channel or clock has them.
class Coda {
public:
    /// Nothing, if the run ended only because its time was up. `speed` is that of its playback.
    static std::optional<Coda> after(const Model& model, const State& last, double speed);

    bool playing() const { return state_.tick < end_; }
    /// Goes on for `elapsed` seconds of real time.
    void advance(const Model& model, double elapsed, const std::function<bool()>& outOfTime);
    void setSpeed(double speed) { speed_ = speed; }

    const State& state() const { return state_; }
    /// As in a Snapshot.
    const State& previous() const { return previous_; }
    double lead() const { return lead_; }

private:
    Coda(const State& last, Tick end, double speed)
        : state_(last), previous_(last), end_(end), speed_(speed) {}

    State state_;
    State previous_;
    Tick end_;
    double speed_;
    double lead_ = 0;
};

} // namespace trackyard
