#pragma once

#include "run/messages.h"

#include <functional>

namespace trackyard {

/// Turns commands and the passing of real time into steps. It has no thread and reads no clock, so tests
/// drive it directly. Playback speed decides only how many steps are taken, never what they compute.
class RunLoop {
public:
    void apply(Command command);

    /// Takes the steps that `elapsed` seconds of real time call for, or goes on with a seek. It asks
    /// `outOfTime` now and then, and stops when told to: a seek resumes at the next call, and playback drops
    /// its debt.
    void advance(double elapsed, const std::function<bool()>& outOfTime);

    /// On the way to a tick, and so not worth showing.
    bool seeking() const { return model_ && state_.tick < goal_; }
    bool hasWork() const { return seeking() || playing_; }

    Snapshot snapshot() const;
    /// All that was recorded since the last call, if anything was.
    std::optional<TelemetryBlock> takeTelemetry();

private:
    /// A model, and the tick from which it holds.
    struct Era {
        Tick from = 0;
        std::shared_ptr<const Model> model;
    };

    void startOn(std::shared_ptr<const Model> model);
    void addEra(std::shared_ptr<const Model> model);
    void enterDueEras();
    void seek(Tick tick);
    void replayTo(Tick tick);
    void play(double elapsed, const std::function<bool()>& outOfTime);
    void pause();
    void takeStep();
    void record();
    void measureSpeed(double elapsed, double simulated);

    std::vector<Era> eras_; ///< the loaded model, and then each tuning, in order
    std::size_t nextEra_ = 0;
    std::shared_ptr<const Model> model_; ///< of the era that `state_` is in
    State state_;
    State previous_;
    std::optional<Divergence> divergence_;
    Tick goal_ = 0; ///< where the state must get to before anything else happens
    bool playing_ = false;
    double speed_ = 1;
    double achievedShare_ = 1; ///< of `speed_`
    double lead_ = 0;

    std::vector<Channel> channels_;
    TelemetryBlock block_;
    std::uint64_t commandsDone_ = 0;
    std::uint64_t subscription_ = 0;
};

} // namespace trackyard
