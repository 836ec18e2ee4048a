#include "ui/document/comparison.h"

namespace trackyard::ui {

const Splits* Comparison::splitsOf(RunId run, std::size_t rider) const {
    const auto found = std::ranges::find_if(
        records_, [&](const Record& own) { return own.run == run && own.rider == rider; });
    return found == records_.end() ? nullptr : &found->splits;
}

Tick Comparison::read(RunId run) const {
    const auto found = std::ranges::find(records_, run, &Record::run);
    return found == records_.end() ? nearestTick(kLongestRun) : found->bookmark.read();
}

std::optional<Interval> Comparison::common(RunId pinned, std::size_t rider) const {
    const Splits* now = splitsOf(kPresentRun, rider);
    const Splits* then = splitsOf(pinned, rider);
    if (now == nullptr || then == nullptr) {
        return std::nullopt;
    }
    const Interval both{std::max(now->reach().least, then->reach().least),
                        std::min(now->reach().most, then->reach().most)};
    return both.least < both.most ? std::optional(both) : std::nullopt;
}

std::optional<double> Comparison::gain(RunId pinned, std::size_t rider, double progress) const {
    const Splits* now = splitsOf(kPresentRun, rider);
    const Splits* then = splitsOf(pinned, rider);
    return now != nullptr && then != nullptr ? timeGained(*now, *then, progress) : std::nullopt;
}

command::Watch Comparison::subscribe(std::span<const ShownRun> runs) {
    const std::vector<Record> old = std::exchange(records_, {});
    const Scene& present = runs.front().model->scene;
    command::Watch watch;
    for (const ShownRun& run : runs.size() > 1 ? runs : runs.first(0)) {
        for (std::size_t rider = 0; rider < std::min(present.riders.size(), kMostRiders); ++rider) {
            if (const auto other = counterpartOf(present, rider, run.model->scene)) {
                const auto kept = std::ranges::find_if(old, [&](const Record& own) {
                    return runs.front().continues && own.run == run.continues && own.rider == rider;
                });
                records_.push_back(kept != old.end() ? *kept : Record{.rider = rider});
                records_.back().run = run.id;
                watch.channels[run.id].push_back(distanceChannel(*other));
            }
        }
    }
    return watch;
}

void Comparison::take(const Samples& samples) {
    std::size_t column = 0;
    for (auto& [run, rider, splits, bookmark] : records_) {
        if (run != samples.block.run) {
            continue;
        }
        const TickRange fresh = bookmark.advance(samples);
        if (fresh.from == 0) {
            splits = {};
        }
        for (Tick tick = fresh.from; tick < fresh.to; ++tick) {
            splits.append(samples.row(tick)[column]);
        }
        ++column;
    }
}

} // namespace trackyard::ui
