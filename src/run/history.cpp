#include "run/history.h"

#include "world/tuning.h"

#include <algorithm>

namespace trackyard {
namespace {

constexpr std::size_t kFewestCheckpoints = 4;

} // namespace

std::optional<Tick> Recording::lastIntervention() const {
    for (std::size_t i = timeline ? timeline->size() : 0; i-- > 0;) {
        if ((*timeline)[i].intervention) {
            return (*timeline)[i].from;
        }
    }
    return std::nullopt;
}

History::History(std::shared_ptr<const Model> model, std::size_t budget)
    : timeline_{{0, std::move(model)}},
      checkpoints_{std::make_shared<const State>(timeline_[0].model->initial)},
      mostCheckpoints_(std::max(kFewestCheckpoints, budget / bytesOf(*checkpoints_[0]))) {}

History::History(const Recording& recording) : History(recording.timeline->front().model) {
    timeline_ = *recording.timeline;
    recordedEnd_ = recording.end;
}

const State& History::checkpointFor(Tick tick) const {
    return *checkpoints_[static_cast<std::size_t>(std::clamp<Tick>(tick, 0, end_) / spacing_)];
}

void History::tune(Tick tick, std::shared_ptr<const Model> model) {
    forgetAfter(tick);
    timeline_.push_back({tick, std::move(model)});
}

void History::intervene(Tick tick, const Intervention& intervention) {
    forgetAfter(tick);
    timeline_.push_back({tick, timeline_.back().model, intervention});
}

void History::forgetAfter(Tick tick) {
    while (timeline_.back().from > tick) {
        timeline_.pop_back();
    }
    end_ = std::min(end_, tick);
    recordedEnd_ = std::min(recordedEnd_, tick);
    checkpoints_.resize(static_cast<std::size_t>(end_ / spacing_) + 1);
    divergence_.reset();
}

void History::extend(const State& state) {
    end_ = state.tick;
    if (end_ % spacing_ != 0) {
        return;
    }
    checkpoints_.push_back(std::make_shared<const State>(state));
    if (checkpoints_.size() > mostCheckpoints_) {
        spacing_ *= 2;
        std::erase_if(checkpoints_,
                      [this](const auto& checkpoint) { return checkpoint->tick % spacing_ != 0; });
    }
}

Playhead::Playhead(const History& history, Tick tick) : state_(history.checkpointFor(tick)) {
    const std::vector<TimelineEntry>& timeline = history.timeline();
    while (nextEntry_ < timeline.size() && timeline[nextEntry_].from < state_.tick) {
        ++nextEntry_;
    }
    model_ = timeline[nextEntry_ - 1].model;
    applyDueEntries(history);
}

bool Playhead::advance(History& history, std::vector<Event>& events) {
    if (const auto divergence = step(*model_, state_, events)) {
        // The state is half stepped. A replay gives the same bits, and costs less than a copy before every
        // step.
        history.divergence_ = divergence;
        *this = Playhead(history, divergence->lastGoodTick);
        for (std::vector<Event> repeated;
             tick() < divergence->lastGoodTick && !step(*model_, state_, repeated);) {
            applyDueEntries(history);
        }
        return false;
    }
    if (state_.tick > history.end()) {
        history.extend(state_);
    }
    applyDueEntries(history);
    return true;
}

void Playhead::applyDueEntries(const History& history) {
    for (const std::vector<TimelineEntry>& timeline = history.timeline();
         nextEntry_ < timeline.size() && timeline[nextEntry_].from <= state_.tick; ++nextEntry_) {
        const TimelineEntry& entry = timeline[nextEntry_];
        model_ = entry.model;
        entry.intervention ? intervene(*model_, state_, *entry.intervention) : tune(*model_, state_);
    }
}

std::optional<Recording> withLooksOf(const Recording& recording, const Model& edited) {
    const auto dressed = [&](Scene scene) {
        for (std::size_t i = 0; i < std::min(scene.riders.size(), edited.scene.riders.size()); ++i) {
            const Rider& own = edited.scene.riders[i];
            std::tie(scene.riders[i].vehicle.name, scene.riders[i].vehicle.paint) =
                std::tie(own.vehicle.name, own.vehicle.paint);
        }
        return scene;
    };
    const Scene& last = recording.timeline->back().model->scene;
    Scene wanted = edited.scene;
    for (std::size_t i = 0; i < std::min(last.riders.size(), wanted.riders.size()); ++i) {
        wanted.riders[i].ownKeys = last.riders[i].ownKeys; // which only say what a file spells out
    }
    if (dressed(last) == last || !sameRun(dressed(last), wanted)) {
        return std::nullopt;
    }
    std::vector<TimelineEntry> timeline = *recording.timeline;
    for (std::size_t i = 0; i < timeline.size(); ++i) {
        const std::shared_ptr<const Model>& own = (*recording.timeline)[i].model;
        const bool shared = i > 0 && own == (*recording.timeline)[i - 1].model;
        const bool latest = own == recording.timeline->back().model;
        timeline[i].model = shared ? timeline[i - 1].model
                                   : std::make_shared<const Model>(
                                         compile(latest ? edited.scene : dressed(own->scene), own.get()));
    }
    return Recording{std::make_shared<const std::vector<TimelineEntry>>(std::move(timeline)), recording.end};
}

} // namespace trackyard
