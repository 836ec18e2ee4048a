#pragma once

#include <cmath>
#include <cstdint>

namespace trackyard {

/// Simulated time, counted in steps so that it never drifts.
using Tick = std::int64_t;

inline constexpr Tick kTicksPerSecond = 2000;
inline constexpr double kStep = 1.0 / kTicksPerSecond; ///< s
inline constexpr double kLongestRun = 86'400;          ///< s

constexpr double secondsAt(Tick tick) {
    return static_cast<double>(tick) / kTicksPerSecond;
}

inline Tick nearestTick(double seconds) {
    return std::llround(seconds * kTicksPerSecond);
}

} // namespace trackyard
