#pragma once

#include "run/recorder.h"
#include "run/scout.h"

#include <functional>

namespace trackyard {

/// Turns commands and the passing of real time into steps. It has no thread and reads no clock, so tests
/// drive it directly. Playback speed decides only how many steps are taken, never what they compute.
class RunLoop {
public:
    void apply(Command command);

    /// Takes the steps that `elapsed` seconds of real time call for, or goes on with a seek, and then records
    /// what has not been. It asks `outOfTime` now and then, and stops when told to: a seek and a record
    /// resume at the next call, and playback drops its debt.
    void advance(double elapsed, const std::function<bool()>& outOfTime);

    /// On the way to a tick, and so not worth showing.
    bool seeking() const { return present_ && present_->shown.tick() < goal_; }
    /// It wants to be told of the passing of real time.
    bool playing() const { return playing_ || (coda_ && coda_->playing()); }
    /// Some telemetry is still to be made, or the scout has still to get ahead.
    bool recording() const;
    bool hasWork() const { return seeking() || playing() || recording(); }

    Snapshot snapshot() const;
    /// All that was recorded since the last call.
    std::vector<TelemetryBlock> takeTelemetry();

private:
    /// A run, and the place in it that is on show.
    struct Take {
        explicit Take(History past) : history(std::move(past)), shown(history, 0) {}

        History history;
        Playhead shown;
        State previous; ///< one tick before `shown`, while the picture is drawn between the two
    };

    struct Pinned {
        Take take;
        Recorder record;

        bool behind() const { return record.behind(take.history); }
    };

    void applyToRun(Command& command);
    void startOn(std::shared_ptr<const Model> model, const std::optional<Recording>& recording = {});
    bool isOver() const;
    bool scouting() const;
    void catchUp();
    void tuneTo(std::shared_ptr<const Model> model);
    /// Logs the waiting interventions at a tick, which is the one on show or the next.
    void interveneAt(Tick tick);
    void seek(Tick tick);
    void play(double elapsed, const std::function<bool()>& outOfTime);
    bool mustStop() const;
    void pause();
    void takeStep();
    void bringGhostsAlong();
    double speed() const { return excerpt_ ? excerpt_->speed : speed_; }
    void measureSpeed(double elapsed, double simulated);

    std::optional<Take> present_;
    std::vector<Pinned> pinned_;
    std::uint64_t editions_ = 0;
    Recorder presentRecord_{kPresentRun, 0};
    /// A copy of the present timeline for snapshots, which is made when the first one needs it.
    mutable std::shared_ptr<const std::vector<TimelineEntry>> timeline_;
    std::vector<Trail> trails_;
    std::optional<Coda> coda_;
    bool looksAhead_ = false;
    std::optional<Scout> scout_; ///< made when it is first needed after a change of the timeline
    std::vector<Event> events_;  ///< of the last step
    std::vector<Intervention> waiting_;
    /// The last that was loaded or tuned to, even if the history has forgotten it.
    std::shared_ptr<const Model> latest_;

    Tick goal_ = 0; ///< where the picture must get to before anything else happens
    bool playing_ = false;
    std::optional<command::Replay> excerpt_;
    double speed_ = 1;
    double achievedShare_ = 1; ///< of the speed
    double lead_ = 0;
    std::uint64_t commandsDone_ = 0;
};

} // namespace trackyard
