#include "run/run_loop.h"

#include "core/variant.h"
#include "world/tuning.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace trackyard {
namespace {

constexpr Tick kTicksBetweenClockChecks = 16;
constexpr double kSpeedAveragingTime = 0.5; ///< s

bool mustYield(Tick tick, const std::function<bool()>& outOfTime) {
    return tick % kTicksBetweenClockChecks == 0 && outOfTime();
}

} // namespace

void RunLoop::apply(Command command) {
    ++commandsDone_;
    std::visit(Overloaded{
                   [&](command::Load& load) {
                       channels_.clear();
                       subscription_ = commandsDone_;
                       startOn(std::move(load.model));
                   },
                   [&](command::Tune& tuning) { addEra(std::move(tuning.model)); },
                   [&](command::Restart) {
                       if (model_) {
                           startOn(eras_.back().model);
                       }
                   },
                   [&](command::Watch& watch) {
                       channels_ = std::move(watch.channels);
                       subscription_ = commandsDone_;
                       replayTo(goal_);
                   },
                   [&](command::Play) { playing_ = model_ != nullptr; },
                   [&](command::Pause) { pause(); },
                   [&](command::Step) { seek(goal_ + 1); },
                   [&](command::Seek to) { seek(to.tick); },
                   [&](command::SetSpeed to) {
                       speed_ = to.speed;
                       achievedShare_ = 1;
                   },
               },
               command);
}

void RunLoop::advance(double elapsed, const std::function<bool()>& outOfTime) {
    if (seeking()) {
        do {
            takeStep();
        } while (seeking() && !mustYield(state_.tick, outOfTime));
    } else if (playing_) {
        play(elapsed, outOfTime);
    }
}

Snapshot RunLoop::snapshot() const {
    Snapshot shot{.model = model_,
                  .state = state_,
                  .lead = lead_,
                  .speed = speed_,
                  .achievedSpeed = speed_ * achievedShare_,
                  .commandsDone = commandsDone_};
    if (lead_ > 0) {
        shot.previous = previous_;
    }
    if (divergence_ && state_.tick == divergence_->lastGoodTick) {
        shot.status = RunStatus::Diverged;
        shot.divergence = divergence_;
    } else if (playing_) {
        shot.status = RunStatus::Playing;
    } else if (model_ && isOver(*model_, state_)) {
        shot.status = RunStatus::Over;
    }
    return shot;
}

std::optional<TelemetryBlock> RunLoop::takeTelemetry() {
    if (block_.ticks == 0) {
        return std::nullopt;
    }
    return std::exchange(block_, {.subscription = subscription_, .firstTick = state_.tick + 1});
}

void RunLoop::startOn(std::shared_ptr<const Model> model) {
    model_ = std::move(model);
    eras_ = {{0, model_}};
    divergence_.reset();
    pause();
    replayTo(0);
}

void RunLoop::addEra(std::shared_ptr<const Model> model) {
    if (!model_) {
        return;
    }
    std::erase_if(eras_, [this](const Era& era) { return era.from > goal_; });
    eras_.push_back({goal_, std::move(model)});
    divergence_.reset();
    enterDueEras();
}

void RunLoop::enterDueEras() {
    for (; nextEra_ < eras_.size() && eras_[nextEra_].from <= state_.tick; ++nextEra_) {
        model_ = eras_[nextEra_].model;
        tune(*model_, state_);
    }
}

void RunLoop::seek(Tick tick) {
    pause();
    goal_ = std::clamp<Tick>(tick, 0, divergence_ ? divergence_->lastGoodTick : nearestTick(kLongestRun));
    if (goal_ < state_.tick) {
        replayTo(goal_);
    }
}

void RunLoop::replayTo(Tick tick) {
    if (!model_) {
        return;
    }
    model_ = eras_.front().model;
    nextEra_ = 1;
    state_ = model_->initial;
    goal_ = tick;
    lead_ = 0;
    block_ = {.subscription = subscription_};
    record();
}

void RunLoop::play(double elapsed, const std::function<bool()>& outOfTime) {
    const double shownBefore = static_cast<double>(state_.tick) - lead_;
    lead_ -= elapsed * speed_ / kStep;
    while (playing_ && lead_ < 0 && !isOver(*model_, state_)) {
        if (lead_ > -1) {
            previous_ = state_;
        }
        lead_ += 1;
        goal_ = state_.tick + 1;
        takeStep();
        if (lead_ < 0 && mustYield(state_.tick, outOfTime)) {
            lead_ = 0;
        }
    }
    measureSpeed(elapsed, (static_cast<double>(state_.tick) - lead_ - shownBefore) * kStep);
    if (lead_ <= 0 && isOver(*model_, state_)) {
        pause();
    }
}

void RunLoop::pause() {
    playing_ = false;
    lead_ = 0;
    achievedShare_ = 1;
}

void RunLoop::takeStep() {
    if (const auto divergence = step(*model_, state_, block_.events)) {
        divergence_ = divergence;
        pause();
        replayTo(divergence->lastGoodTick);
    } else {
        record();
    }
}

void RunLoop::record() {
    for (const Channel& channel : channels_) {
        block_.samples.push_back(channel.read(*model_, state_));
    }
    ++block_.ticks;
    enterDueEras(); // after the sample, which is the order in which they first happened
}

void RunLoop::measureSpeed(double elapsed, double simulated) {
    if (playing_ && elapsed > 0) {
        achievedShare_ =
            mix(achievedShare_, simulated / (elapsed * speed_), 1 - std::exp(-elapsed / kSpeedAveragingTime));
    }
}

} // namespace trackyard
