#pragma once

#include "world/channel.h"

#include <array>

namespace trackyard {

inline constexpr std::size_t kSectors = 3; ///< of equal length

/// One lap, or on an open track the whole run, by distance.
struct LapRecord {
    struct Sample {
        double s = 0;    ///< m
        double time = 0; ///< s since the lap began, when the rider first got there
        double value = 0;
    };

    double began = 0;            ///< s on the run's clock
    double length = 0;           ///< m, of a whole lap
    std::vector<Sample> samples; ///< at least one, in order of s and of time
    bool ended = false;

    /// Nothing outside the stretch that it has covered.
    std::optional<Sample> at(double s) const;
    std::optional<Sample> atTime(double time) const;
    /// The channel's, or else not a number.
    double valueAt(std::optional<double> s) const;
    std::optional<double> time() const { return ended ? std::optional(samples.back().time) : std::nullopt; }
    /// The sectors that it has ended add up to its time.
    std::optional<double> sectorTime(std::size_t index) const;
    /// Whether it covers a stretch, but for the few metres of a starting grid. Only then can it be the best
    /// there.
    bool covers(Interval stretch) const;
    Interval sector(std::size_t index) const;
};

/// One rider's laps, with one channel's value along each.
class LapLog {
public:
    static constexpr std::size_t kMostLaps = 100;

    LapLog(const Model& model, std::size_t rider);

    /// What `take` needs.
    static std::vector<Channel> channels(const Model& model, std::size_t rider, Channel logged);
    /// Their values at the next tick. Tick 0 starts afresh.
    void take(Tick tick, const double* values);
    const std::vector<LapRecord>& laps() const { return laps_; }

private:
    struct Point {
        double progress = 0;
        double time = 0;
        double value = 0;
    };

    void reach(const Point& point);

    bool closed_;
    double length_; ///< m
    double finish_; ///< m of progress, or infinity
    std::vector<LapRecord> laps_;
    Point last_;
    std::int64_t nextMark_ = 0; ///< counted through all laps
};

} // namespace trackyard
