#pragma once

#include "track/track.h"

namespace trackyard {

struct PathPoint {
    Vec3 position;
    Vec3 slope; ///< d position / ds: the tangent, to within the table's error
};

/// One span's lane as a smooth function of s, with its exact derivative. A force that is resolved along that
/// derivative does exactly the work that its potential gives up, whatever the table's own error.
class LanePath {
public:
    LanePath(const Track& track, const Span& span, double offset)
        : samples_(track.samples(span).data()), begin_(span.begin), spacing_(span.spacing),
          perMetre_(1 / span.spacing), lastSegment_(span.segments - 1), offset_(offset) {}

    /// Past either end, the last cubic goes on, so that a trial step that overshoots meets no kink.
    PathPoint at(double s) const {
        const double count = (s - begin_) * perMetre_;
        const int index = static_cast<int>(std::min(std::max(0.0, count), lastSegment_)); // NaN gives 0
        const double u = count - index;
        const Frame& a = samples_[index].frame;
        const Frame& b = samples_[index + 1].frame;
        // The cubic Hermite curve of Track::pointAt.
        const Vec3 chord = b.position - a.position;
        const Vec3 out = spacing_ * a.tangent - chord;
        const Vec3 in = spacing_ * b.tangent - chord;
        PathPoint point{a.position + u * chord + (u * (1 - u) * (1 - u)) * out - (u * u * (1 - u)) * in,
                        perMetre_ * (chord + ((1 - u) * (1 - 3 * u)) * out - (u * (2 - 3 * u)) * in)};
        if (offset_ != 0) {
            point.position = point.position + offset_ * mix(a.binormal, b.binormal, u);
            point.slope = point.slope + (offset_ * perMetre_) * (b.binormal - a.binormal);
        }
        return point;
    }

private:
    const CurvePoint* samples_;
    double begin_;
    double spacing_;
    double perMetre_;
    double lastSegment_;
    double offset_;
};

} // namespace trackyard
