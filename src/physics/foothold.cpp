#include "physics/foothold.h"

namespace trackyard {

void Foothold::anchorAt(const Surfaces& surfaces, const Location& at) {
    constexpr double kLongestReach = 0.125; // m
    constexpr double kMostTilt = 0.005;     // rad by which the face may turn within the reach
    const Track& track = surfaces.tracks()[at.track];
    const double s = at.station.s;
    anchor_ = at;
    centre_ = surfaces.centre(at);
    halfWidth_ = track.halfWidthAt(s);
    span_ = {surfaces.span(at).begin, surfaces.span(at).end};
    const double reach = std::min(
        kLongestReach, kMostTilt / (std::abs(centre_.normalCurvature) + std::abs(centre_.twist) + 1e-9));
    reach_ = {std::max(-reach, span_.least - s), std::min(reach, span_.most - s)};
    if (!track.closed() && (s == 0 || s == track.length())) {
        centre_ = {centre_.frame};
        reach_ = s == 0 ? Interval{-kInfinity, 0} : Interval{0, kInfinity};
    }
}

} // namespace trackyard
