#pragma once

#include "core/tick.h"

#include <cstddef>
#include <vector>

namespace trackyard::ui {

/// A curve of any length in bounded memory. Consecutive samples share a bucket that keeps their least and
/// greatest, so a spike of one step survives however far the curve is squeezed.
class Envelope {
public:
    struct Bucket {
        double first = 0;
        double least = 0;
        double most = 0;
        double last = 0;

        void absorb(const Bucket& later);
    };

    static constexpr std::size_t kMostBuckets = 4096;

    /// Adds the sample of the next tick, from tick 0.
    void append(double value);

    Tick samples() const { return samples_; }
    Tick ticksPerBucket() const { return ticksPerBucket_; }
    const std::vector<Bucket>& buckets() const { return buckets_; }
    /// All samples in one bucket.
    const Bucket& whole() const { return whole_; }

private:
    std::vector<Bucket> buckets_;
    Bucket whole_;
    Tick samples_ = 0;
    Tick ticksPerBucket_ = 1;
};

} // namespace trackyard::ui
