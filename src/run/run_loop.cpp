#include "run/run_loop.h"

#include "core/variant.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace trackyard {
namespace {

constexpr Tick kTicksBetweenClockChecks = 16;
constexpr double kSpeedAveragingTime = 0.5; ///< s

bool mustYield(Tick count, const std::function<bool()>& outOfTime) {
    return count % kTicksBetweenClockChecks == 0 && outOfTime();
}

/// Whether the way to `tick` is back, or is shorter from a checkpoint than from where the playhead is.
bool mustJump(const History& history, const Playhead& playhead, Tick tick, Tick runUp = 0) {
    return tick < playhead.tick() || history.checkpointFor(tick - runUp).tick > playhead.tick();
}

} // namespace

void RunLoop::apply(Command command) {
    ++commandsDone_;
    if (auto* load = std::get_if<command::Load>(&command)) {
        presentRecord_.watch({}, commandsDone_);
        startOn(std::move(load->model), load->recording);
    } else if (const auto* to = std::get_if<command::SetSpeed>(&command)) {
        speed_ = to->speed;
        achievedShare_ = 1;
        if (coda_) {
            coda_->setSpeed(speed_);
        }
    } else if (const auto* ahead = std::get_if<command::LookAhead>(&command)) {
        looksAhead_ = ahead->wanted;
    } else if (present_) {
        applyToRun(command);
        if (!playing_) {
            interveneAt(goal_);
        }
    }
}

void RunLoop::applyToRun(Command& command) {
    std::visit(Overloaded{
                   [&](command::Tune& tuning) { tuneTo(std::move(tuning.model)); },
                   [&](command::Restart) { startOn(latest_); },
                   [&](const command::Intervene& order) { waiting_.push_back(order.intervention); },
                   [&](command::Watch& watch) {
                       presentRecord_.watch(std::move(watch.channels[kPresentRun]), commandsDone_);
                       for (auto& [take, record] : pinned_) {
                           record.watch(std::move(watch.channels[record.run()]), commandsDone_);
                       }
                   },
                   [&](command::Play) { playing_ = true; },
                   [&](command::Pause) { pause(); },
                   [&](command::Step step) { seek(goal_ + step.ticks); },
                   [&](command::Seek to) { seek(to.tick); },
                   [&](command::Replay excerpt) {
                       seek(excerpt.from);
                       excerpt_ = excerpt;
                       playing_ = true;
                   },
                   [&](const command::Pin& pin) {
                       pinned_.push_back({pin.recording ? Take(History(*pin.recording)) : *present_,
                                          {pin.id, pin.recording ? ++editions_ : presentRecord_.edition()}});
                       bringGhostsAlong();
                   },
                   [&](command::Unpin unpin) {
                       std::erase_if(pinned_,
                                     [&](const Pinned& own) { return own.record.run() == unpin.id; });
                   },
                   [](const command::Load&) {},
                   [](command::SetSpeed) {},
                   [](command::LookAhead) {},
               },
               command);
}

void RunLoop::advance(double elapsed, const std::function<bool()>& outOfTime) {
    if (seeking()) {
        do {
            takeStep();
        } while (seeking() && !mustYield(present_->shown.tick(), outOfTime));
    } else if (playing_) {
        play(elapsed, outOfTime);
    } else if (coda_) {
        coda_->advance(*present_->shown.model(), elapsed, outOfTime);
    }
    for (Tick count = 1; !seeking() && recording() && !mustYield(count, outOfTime); ++count) {
        catchUp();
    }
}

void RunLoop::catchUp() {
    const auto pinned = std::ranges::find_if(pinned_, &Pinned::behind);
    if (presentRecord_.behind(present_->history)) {
        presentRecord_.catchUp(present_->history);
    } else if (pinned != pinned_.end()) {
        pinned->record.catchUp(pinned->take.history);
    } else if (scout_) {
        scout_->advance();
    } else {
        scout_.emplace(present_->history);
    }
}

bool RunLoop::scouting() const {
    return looksAhead_ && present_ && (!scout_ || scout_->behind(present_->shown.tick()));
}

bool RunLoop::recording() const {
    return (present_ && presentRecord_.behind(present_->history)) ||
           std::ranges::any_of(pinned_, &Pinned::behind) || scouting();
}

Snapshot RunLoop::snapshot() const {
    Snapshot shot{.lead = lead_,
                  .speed = speed(),
                  .achievedSpeed = speed() * achievedShare_,
                  .commandsDone = commandsDone_};
    if (!present_) {
        return shot;
    }
    const auto& [history, shown, previous] = *present_;
    shot.model = shown.model();
    shot.state = shown.state();
    shot.previous = lead_ > 0 ? previous : State();
    shot.trails = trails_;
    shot.coda = coda_;
    shot.foreseen = scout_ ? scout_->events() : nullptr;
    shot.end = history.reach();
    timeline_ =
        timeline_ ? timeline_ : std::make_shared<const std::vector<TimelineEntry>>(history.timeline());
    shot.timeline = timeline_;
    shot.recording = recording();
    const auto copyOf = [this](const History& past) {
        return playing_ ? nullptr : std::make_shared<const History>(past);
    };
    shot.history = copyOf(history);
    for (std::size_t i = 1; i < history.timeline().size(); ++i) {
        const TimelineEntry& entry = history.timeline()[i];
        if (i == 1 || !entry.intervention || entry.from > history.timeline()[i - 1].from + kTicksPerSecond) {
            shot.tunings.push_back(entry.from);
        }
    }
    for (const auto& [take, record] : pinned_) {
        const State& now = take.shown.state();
        shot.ghosts.push_back({record.run(), take.shown.model(), now,
                               lead_ > 0 && take.previous.tick + 1 == now.tick ? take.previous : now,
                               copyOf(take.history), take.history.reach()});
    }
    if (history.divergence() && shown.tick() == history.end()) {
        shot.status = RunStatus::Diverged;
        shot.divergence = history.divergence();
    } else if (playing_) {
        shot.status = RunStatus::Playing;
    } else if (isOver()) {
        shot.status = RunStatus::Over;
    }
    return shot;
}

std::vector<TelemetryBlock> RunLoop::takeTelemetry() {
    std::vector<TelemetryBlock> blocks;
    const auto takeFrom = [&](Recorder& recorder) {
        if (std::optional<TelemetryBlock> block = recorder.take()) {
            blocks.push_back(std::move(*block));
        }
    };
    takeFrom(presentRecord_);
    std::ranges::for_each(pinned_, takeFrom, &Pinned::record);
    return blocks;
}

void RunLoop::startOn(std::shared_ptr<const Model> model, const std::optional<Recording>& recording) {
    latest_ = model;
    waiting_.clear();
    trails_ = emptyTrails(*model);
    timeline_ = recording ? recording->timeline : nullptr;
    scout_.reset();
    present_.emplace(recording ? History(*recording) : History(std::move(model)));
    extendTrails(trails_, *present_->shown.model(), present_->shown.state(), {});
    presentRecord_.restart(++editions_);
    seek(0);
}

void RunLoop::tuneTo(std::shared_ptr<const Model> model) {
    interveneAt(goal_);
    latest_ = model;
    timeline_.reset();
    scout_.reset();
    coda_.reset();
    present_->history.tune(goal_, std::move(model));
    present_->shown.applyDueEntries(present_->history);
    presentRecord_.restart(++editions_);
}

void RunLoop::interveneAt(Tick tick) {
    if (waiting_.empty()) {
        return;
    }
    timeline_.reset();
    scout_.reset();
    coda_.reset();
    History& history = present_->history;
    if (tick <=
        history.end()) { // at the very end of a run nothing recorded is lost, so a drag costs no replay
        presentRecord_.restart(++editions_);
    }
    if (const auto next = std::ranges::upper_bound(history.timeline(), tick, {}, &TimelineEntry::from);
        (next - 1)->model != latest_) {
        history.tune(tick, latest_); // or the run would go on without an edit that the scene has
    }
    for (const Intervention& intervention : std::exchange(waiting_, {})) {
        history.intervene(tick, intervention);
    }
    present_->shown.applyDueEntries(history);
}

void RunLoop::seek(Tick tick) {
    pause();
    coda_.reset();
    History& history = present_->history;
    goal_ = std::clamp<Tick>(tick, 0, history.divergence() ? history.end() : nearestTick(kLongestRun));
    const Tick runUp = trails_.empty() ? 0 : kTrailTicks; // so that they are there on arrival
    if (mustJump(history, present_->shown, goal_, runUp)) {
        present_->shown = Playhead(history, goal_ - runUp);
        trails_ = emptyTrails(*present_->shown.model());
        extendTrails(trails_, *present_->shown.model(), present_->shown.state(), {});
    }
    bringGhostsAlong();
}

void RunLoop::play(double elapsed, const std::function<bool()>& outOfTime) {
    const Playhead& shown = present_->shown;
    const double shownBefore = static_cast<double>(shown.tick()) - lead_;
    lead_ -= elapsed * speed() / kStep;
    while (playing_ && lead_ < 0 && !mustStop()) {
        if (lead_ > -1) {
            present_->previous = shown.state();
            for (auto& [take, record] : pinned_) {
                take.previous = take.shown.state();
            }
        }
        lead_ += 1;
        goal_ = shown.tick() + 1;
        interveneAt(goal_);
        takeStep();
        if (lead_ < 0 && mustYield(shown.tick(), outOfTime)) {
            lead_ = 0;
        }
    }
    measureSpeed(elapsed, (static_cast<double>(shown.tick()) - lead_ - shownBefore) * kStep);
    if (lead_ <= 0 && mustStop()) {
        coda_ = isOver() ? Coda::after(*shown.model(), shown.state(), speed()) : std::nullopt;
        pause();
        interveneAt(goal_);
    }
}

/// Not while the timeline has more to come, as when a wreck is put back on the rails.
bool RunLoop::isOver() const {
    return present_->shown.over() && present_->history.timeline().back().from <= present_->shown.tick();
}

bool RunLoop::mustStop() const {
    return isOver() || (excerpt_ && present_->shown.tick() >= excerpt_->until);
}

void RunLoop::pause() {
    playing_ = false;
    excerpt_.reset();
    lead_ = 0;
    achievedShare_ = 1;
}

void RunLoop::takeStep() {
    Playhead& shown = present_->shown;
    if (shown.tick() == 0) { // no step leads to it
        presentRecord_.offer(shown, {});
    }
    events_.clear();
    if (!shown.advance(present_->history, events_)) {
        pause();
        goal_ = shown.tick();
        return;
    }
    presentRecord_.offer(shown, events_);
    extendTrails(trails_, *shown.model(), shown.state(), events_);
    bringGhostsAlong();
}

/// A run that was pinned before its end goes on as it would have. After its end, the ghost stays there.
void RunLoop::bringGhostsAlong() {
    const Tick tick = present_->shown.tick();
    const auto canGoOn = [](const Take& take) {
        return take.shown.tick() < take.history.reach() || !(take.shown.over() || take.history.divergence());
    };
    for (auto& [take, record] : pinned_) {
        if (mustJump(take.history, take.shown, tick)) {
            take.shown = Playhead(take.history, tick);
        }
        while (take.shown.tick() < tick && canGoOn(take)) {
            events_.clear();
            take.shown.advance(take.history, events_);
        }
    }
}

void RunLoop::measureSpeed(double elapsed, double simulated) {
    if (playing_ && elapsed > 0) {
        achievedShare_ = mix(achievedShare_, simulated / (elapsed * speed()),
                             1 - std::exp(-elapsed / kSpeedAveragingTime));
    }
}

} // namespace trackyard
