#include "run/series.h"

#include <algorithm>
#include <bit>

namespace trackyard {
namespace {

constexpr std::size_t kFanOut = 8;
constexpr Tick kRecentTicks = Tick{1} << 15U; ///< at least this many of the last are in a recent series

/// A trace has three series, and each one's pyramid adds a seventh, in vectors that grow by doubling.
std::size_t bucketsFor(std::size_t traces) {
    constexpr std::size_t kBytesPerBucket = 3 * sizeof(Summary) * 8 / 7;
    constexpr std::size_t kFewestBuckets = 16;
    return std::bit_floor(std::clamp(Trace::kBudget / kBytesPerBucket / std::max<std::size_t>(1, traces),
                                     kFewestBuckets, Series::kMostBuckets));
}

} // namespace

void Summary::absorb(const Summary& later) {
    if (count == 0) {
        *this = later;
    } else if (later.count > 0) {
        *this = {first,           std::min(least, later.least), std::max(most, later.most), later.last,
                 sum + later.sum, count + later.count};
    }
}

void Series::append(double value) {
    if ((ticks_.size() & (grain_ - 1)) == 0) { // the grain is a power of two
        if (levels_[0].size() == mostBuckets_) {
            mergePairs();
        }
        growPyramid();
        levels_[0].emplace_back();
    }
    if (std::isfinite(value)) {
        levels_[0].back().absorb({value, value, value, value, value, 1});
    }
    ++ticks_.to;
}

void Series::mergePairs() {
    std::vector<Summary>& buckets = levels_[0];
    buckets.resize(buckets.size() + buckets.size() % 2);
    for (std::size_t i = 0; i < buckets.size() / 2; ++i) {
        buckets[i] = buckets[2 * i];
        buckets[i].absorb(buckets[2 * i + 1]);
    }
    buckets.resize(buckets.size() / 2);
    levels_.resize(1);
    grain_ *= 2;
}

void Series::limitTo(std::size_t buckets) {
    mostBuckets_ = buckets;
    while (levels_[0].size() > buckets) {
        mergePairs();
        levels_[0].shrink_to_fit();
    }
}

void Series::growPyramid() {
    for (std::size_t level = 0; levels_[level].size() >= kFanOut; ++level) {
        levels_.resize(std::max(levels_.size(), level + 2));
        const std::vector<Summary>& below = levels_[level];
        for (std::vector<Summary>& above = levels_[level + 1];
             (above.size() + 1) * kFanOut <= below.size();) {
            Summary group;
            for (const Summary& member : std::span(below).subspan(above.size() * kFanOut, kFanOut)) {
                group.absorb(member);
            }
            above.push_back(group);
        }
    }
}

Summary Series::over(TickRange range) const {
    const auto bucketFrom = [this](Tick tick) {
        return static_cast<std::size_t>(
            (std::clamp(tick, ticks_.from, ticks_.to) - ticks_.from + grain_ - 1) / grain_);
    };
    Summary summary;
    for (std::size_t bucket = bucketFrom(range.from), end = bucketFrom(range.to); bucket < end;) {
        std::size_t level = 0;
        std::size_t width = 1;
        while (level + 1 < levels_.size() && bucket % (width * kFanOut) == 0 &&
               bucket + width * kFanOut <= end && bucket / (width * kFanOut) < levels_[level + 1].size()) {
            ++level;
            width *= kFanOut;
        }
        summary.absorb(levels_[level][bucket / width]);
        bucket += width;
    }
    return summary;
}

void Trace::shareWith(std::size_t traces) {
    whole_.limitTo(bucketsFor(traces));
    for (Series& series : recent_) {
        series.limitTo(whole_.mostBuckets());
    }
}

void Trace::append(double value) {
    if (const Tick tick = whole_.ticks().to; tick > 0 && tick % kRecentTicks == 0) {
        recent_.erase(recent_.begin(), recent_.end() - std::min<std::ptrdiff_t>(1, std::ssize(recent_)));
        recent_.emplace_back(tick, whole_.mostBuckets());
    }
    whole_.append(value);
    for (Series& series : recent_) {
        series.append(value);
    }
}

const Series& Trace::finest(TickRange range) const {
    const Series* best = &whole_;
    const auto consider = [&](const Series& series) {
        if (series.grain() < best->grain() && series.ticks().from <= std::max<Tick>(0, range.from) &&
            series.ticks().to >= std::min(range.to, whole_.ticks().to)) {
            best = &series;
        }
    };
    std::ranges::for_each(recent_, consider);
    if (detail_) {
        consider(*detail_);
    }
    return *best;
}

std::vector<Slice> slicesOf(const Series& series, TickRange range, int columns) {
    const Tick grain = series.grain();
    const Tick width = grain * std::max<Tick>(1, (range.size() / std::max(1, columns) + grain - 1) / grain);
    const auto [begin, end] = series.ticks();
    std::vector<Slice> parts;
    // They are counted from the series' start, so that panning does not make the line shimmer.
    for (Tick tick = begin + std::max<Tick>(0, range.from - begin) / width * width;
         tick < std::min(range.to, end); tick += width) {
        if (const Summary summary = series.over({tick, tick + width}); summary.count > 0) {
            parts.push_back({tick, summary});
        }
    }
    return parts;
}

} // namespace trackyard
