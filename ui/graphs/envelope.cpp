#include "ui/graphs/envelope.h"

#include <algorithm>

namespace trackyard::ui {

void Envelope::Bucket::absorb(const Bucket& later) {
    least = std::min(least, later.least);
    most = std::max(most, later.most);
    last = later.last;
}

void Envelope::append(double value) {
    if (samples_ == ticksPerBucket_ * static_cast<Tick>(kMostBuckets)) {
        for (std::size_t i = 0; i < kMostBuckets / 2; ++i) {
            buckets_[i] = buckets_[2 * i];
            buckets_[i].absorb(buckets_[2 * i + 1]);
        }
        buckets_.resize(kMostBuckets / 2);
        ticksPerBucket_ *= 2;
    }
    const Bucket sample{value, value, value, value};
    if (samples_ == 0) {
        whole_ = sample;
    }
    if (samples_ % ticksPerBucket_ == 0) {
        buckets_.push_back(sample);
    }
    buckets_.back().absorb(sample);
    whole_.absorb(sample);
    ++samples_;
}

} // namespace trackyard::ui
