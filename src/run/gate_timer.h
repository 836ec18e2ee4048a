#pragma once

#include "world/channel.h"

#include <span>

namespace trackyard {

/// One rider's way through one gate.
struct Passage {
    std::size_t gate = 0;
    std::size_t rider = 0;
    double time = 0;  ///< s
    double speed = 0; ///< m/s

    friend bool operator==(const Passage&, const Passage&) = default;
};

/// Finds the passages through light gates, in either direction, between the steps of a run. It needs only the
/// values of its channels, so a gate that is put down after a run reads it all the same.
class GateTimer {
public:
    static constexpr std::size_t kMostPassages = 10'000;

    GateTimer() = default;
    GateTimer(const Model& model, std::span<const Gate> gates);

    const std::vector<Channel>& channels() const { return channels_; }
    /// Their values at the next tick. Tick 0 starts afresh.
    void take(Tick tick, const double* values);
    /// In order of time. Any after the most are left out.
    const std::vector<Passage>& passages() const { return passages_; }

private:
    struct Beam {
        std::size_t gate = 0;
        std::size_t track = 0;
        double s = 0;
        std::optional<double> period; ///< m: the length of a closed track
    };
    struct Sample {
        double track = 0;
        double progress = 0; ///< m; not a number while it is too far off the track to break a beam
        double speed = 0;
    };

    std::vector<Beam> beams_;
    std::vector<Channel> channels_;
    std::vector<Sample> last_; ///< for each rider
    std::vector<Passage> passages_;
};

} // namespace trackyard
