#pragma once

#include "experiment/effort.h"

namespace trackyard::test {

/// One thread's work, which is cancelled at a share of it.
class CancelledAt {
public:
    explicit CancelledAt(double at)
        : effort_{1, stop_.get_token(), [this, at](double share) {
                      if (share >= at) {
                          stop_.request_stop();
                      }
                  }} {}

    const experiment::Effort& effort() const { return effort_; }

private:
    std::stop_source stop_;
    experiment::Effort effort_;
};

} // namespace trackyard::test
