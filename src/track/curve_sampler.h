#pragma once

#include "track/layout.h"
#include "track/outline.h"

namespace trackyard {

/// Tight curves get closer samples, so that the frame turns by at most this much (rad) from one to the next.
inline constexpr double kMostTurnPerSegment = 0.04;

/// A stretch of a curve with evenly spaced samples.
struct CurvePart {
    double begin = 0; ///< s, m
    double end = 0;
    double segments = 0; ///< a whole number, which may be far too large
};

/// Turns a track's curve into samples by arc length.
class CurveSampler {
public:
    /// The track must have a curve. Throws an InputError under "curve" if that cannot be ridden.
    explicit CurveSampler(const TrackSpec& track);

    const Outline& outline() const { return outline_; }
    const std::vector<CurvePart>& parts() const { return parts_; }
    double sampleCount() const;
    /// Those of each part in turn, with both of its ends.
    std::vector<CurvePoint> samples() const;

private:
    void divide(double widestSpacing);

    Outline outline_;
    std::vector<CurvePart> parts_;
    Vec3 origin_;
    bool closed_;
};

} // namespace trackyard
