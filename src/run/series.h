#pragma once

#include "core/parameter.h"
#include "core/tick.h"

#include <optional>
#include <vector>

namespace trackyard {

/// Consecutive samples, less any that are not finite.
struct Summary {
    double first = 0;
    double least = 0;
    double most = 0;
    double last = 0;
    double sum = 0;
    Tick count = 0;

    void absorb(const Summary& later);
};

/// Ticks from `from` up to, but not including, `to`.
struct TickRange {
    Tick from = 0;
    Tick to = 0;

    Tick size() const { return to - from; }
};

/// A sample for every tick, in bounded memory. When it is full, neighbouring buckets merge and keep their
/// least and greatest, so a spike of one step survives. A pyramid over the buckets makes any summary cheap.
class Series {
public:
    static constexpr std::size_t kMostBuckets = 1U << 14U;

    /// `buckets` is a power of two.
    explicit Series(Tick begin = 0, std::size_t buckets = kMostBuckets)
        : ticks_{begin, begin}, mostBuckets_(buckets) {}

    void append(double value);
    /// Merges buckets until there are no more than so many, which is a power of two.
    void limitTo(std::size_t buckets);

    TickRange ticks() const { return ticks_; }
    /// Ticks in a bucket.
    Tick grain() const { return grain_; }
    std::size_t mostBuckets() const { return mostBuckets_; }
    /// The first tick of the bucket that holds `tick`. A summary from there has that tick's own value as its
    /// `first`.
    Tick snapped(Tick tick) const { return tick - (tick - ticks_.from) % grain_; }
    /// Of the buckets that start in the range. So ranges that follow each other share none, and miss none.
    Summary over(TickRange range) const;

private:
    void mergePairs();
    void growPyramid();

    TickRange ticks_;
    std::size_t mostBuckets_;
    Tick grain_ = 1;
    std::vector<std::vector<Summary>> levels_{
        1}; ///< the buckets, and then whole groups of eight of the level below
};

/// A whole run's series, with finer ones of its last seconds and of one stretch that was replayed for a
/// closer look.
class Trace {
public:
    /// The more traces there are, the fewer buckets each has, so that together they stay within this (bytes).
    static constexpr std::size_t kBudget = std::size_t{96} << 20U;

    /// From now on it is one of so many.
    void shareWith(std::size_t traces);

    void append(double value);
    void setDetail(std::optional<Series> detail) { detail_ = std::move(detail); }

    const Series& whole() const { return whole_; }
    /// The finest series that has all that there is of the range.
    const Series& finest(TickRange range) const;

private:
    Series whole_;
    std::vector<Series> recent_; ///< two that overlap, the older first
    std::optional<Series> detail_;
};

/// `range` in at most about `columns` parts, each with the tick at which it starts.
struct Slice {
    Tick tick = 0;
    Summary summary;
};
std::vector<Slice> slicesOf(const Series& series, TickRange range, int columns);

} // namespace trackyard
