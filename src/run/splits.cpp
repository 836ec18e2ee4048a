#include "run/splits.h"

#include <cmath>

namespace trackyard {
namespace {

constexpr std::size_t kMostSplits = 1U << 14U;

} // namespace

void Splits::append(double progress) {
    const double now = secondsAt(ticks_++);
    if (times_.empty()) {
        times_ = {now};
        start_ = furthest_ = progress;
    }
    const auto nextSplit = [this] { return start_ + static_cast<double>(times_.size()) * spacing_; };
    while (nextSplit() <= progress && std::isfinite(progress)) {
        times_.push_back(mix(now - kStep, now, (nextSplit() - last_) / (progress - last_)));
        if (times_.size() == kMostSplits) {
            for (std::size_t i = 0; i < kMostSplits / 2; ++i) {
                times_[i] = times_[2 * i];
            }
            times_.resize(kMostSplits / 2);
            spacing_ *= 2;
        }
    }
    if (progress > furthest_) {
        furthest_ = progress;
        furthestTime_ = now;
    }
    last_ = progress;
}

std::optional<double> Splits::timeAt(double progress) const {
    if (times_.empty() || progress < start_ || progress > furthest_) {
        return std::nullopt;
    }
    const std::size_t index =
        std::min(static_cast<std::size_t>((progress - start_) / spacing_), times_.size() - 1);
    const double from = start_ + static_cast<double>(index) * spacing_;
    const bool last = index + 1 == times_.size();
    const double length = last ? furthest_ - from : spacing_;
    return length > 0
               ? mix(times_[index], last ? furthestTime_ : times_[index + 1], (progress - from) / length)
               : times_[index];
}

std::optional<double> timeGained(const Splits& present, const Splits& pinned, double progress) {
    const std::optional<double> now = present.timeAt(progress);
    const std::optional<double> before = pinned.timeAt(progress);
    return now && before ? std::optional(*before - *now) : std::nullopt;
}

std::optional<std::size_t> counterpartOf(const Scene& present, std::size_t rider, const Scene& pinned) {
    const Rider& own = present.riders[rider];
    auto found = std::ranges::find(pinned.riders, own.id, &Rider::id);
    if (found == pinned.riders.end()) {
        found = std::ranges::find_if(pinned.riders, [&](const Rider& other) {
            return other.lane == own.lane && trackOf(other, pinned) == trackOf(own, present);
        });
    }
    return found == pinned.riders.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - pinned.riders.begin());
}

} // namespace trackyard
