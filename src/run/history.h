#pragma once

#include "world/intervention.h"
#include "world/step.h"

#include <memory>
#include <vector>

namespace trackyard {

/// A model, and the tick from which it holds. One that begins with an intervention keeps the model before it.
struct TimelineEntry {
    Tick from = 0;
    std::shared_ptr<const Model> model;
    std::optional<Intervention> intervention;
};

/// All that it takes to make a run again: what was loaded, and what was changed and done in it.
struct Recording {
    std::shared_ptr<const std::vector<TimelineEntry>> timeline;
    Tick end = 0;

    /// The last tick at which a hand did something, if one did.
    std::optional<Tick> lastIntervention() const;
};

/// The same with the names and the paint that the riders have in `edited`. Nothing, unless those are all that
/// it changes.
std::optional<Recording> withLooksOf(const Recording& recording, const Model& edited);

/// All that it takes to go back to any tick of a run: its models, and checkpoints to replay from. When those
/// outgrow their budget, every other one goes. A copy shares them.
class History {
public:
    static constexpr std::size_t kUsualBudget = std::size_t{32} << 20U; ///< bytes

    explicit History(std::shared_ptr<const Model> model, std::size_t budget = kUsualBudget);

    explicit History(const Recording& recording);

    /// The furthest tick that has been reached.
    Tick end() const { return end_; }
    /// The same, or where the recording that it was made from ends, if that is further.
    Tick reach() const { return divergence_ ? end_ : std::max(end_, recordedEnd_); }
    /// The loaded model, and then each tuning and intervention, in order.
    const std::vector<TimelineEntry>& timeline() const { return timeline_; }
    /// If there is one, the run cannot go past `end`.
    const std::optional<Divergence>& divergence() const { return divergence_; }
    std::size_t checkpoints() const { return checkpoints_.size(); }
    /// The latest at or before a tick. It is as the step left it, without any tuning at its own tick.
    const State& checkpointFor(Tick tick) const;

    /// From `tick` on, the run has the parameters of another model of the same course. What came after is
    /// forgotten.
    void tune(Tick tick, std::shared_ptr<const Model> model);
    /// The same for an intervention.
    void intervene(Tick tick, const Intervention& intervention);

private:
    friend class Playhead;

    void forgetAfter(Tick tick);
    void extend(const State& state);

    std::vector<TimelineEntry> timeline_;
    std::vector<std::shared_ptr<const State>> checkpoints_; ///< at every multiple of `spacing_`
    std::size_t mostCheckpoints_;
    Tick spacing_ = 200; ///< at first; it doubles whenever the checkpoints are thinned
    Tick end_ = 0;
    Tick recordedEnd_ = 0;
    std::optional<Divergence> divergence_;
};

/// A state on its way through a history. Whichever checkpoint it sets out from, it has the same bits at a
/// tick.
class Playhead {
public:
    /// At the latest checkpoint that is not after `tick`.
    Playhead(const History& history, Tick tick);

    const std::shared_ptr<const Model>& model() const { return model_; }
    const State& state() const { return state_; }
    Tick tick() const { return state_.tick; }
    bool over() const { return isAllOver(*model_, state_); }

    /// One step, which extends the history if it is the first to get there. If it diverges, the history says
    /// so, the playhead stays where it was, and this returns false.
    bool advance(History& history, std::vector<Event>& events);
    /// Takes up any tunings up to its tick that it does not have yet.
    void applyDueEntries(const History& history);

private:
    State state_;
    std::shared_ptr<const Model> model_;
    std::size_t nextEntry_ = 1;
};

} // namespace trackyard
