#include "ui/scenery/run_out.h"

#include "ui/scenery/chunk.h"

namespace trackyard::ui {

Frame runOutAt(const Track& track, double floor, double distance) {
    if (distance < 0) {
        return track.pointAt(track.stationAt(track.length() + distance)).frame;
    }
    const Frame end = track.pointAt(track.stationAt(track.length())).frame;
    const Vec3 level{end.tangent.x, 0, end.tangent.z};
    if (end.normal.y < 0.3) { // it is too far from upright to ease
        return {end.point({distance, 0, 0}), end.tangent, end.normal, end.binormal};
    }
    // The slope falls off evenly, so the height is a parabola. It must be level before it meets the floor.
    const double slope = end.tangent.y / norm(level);
    const double room = slope < 0 ? 2 * std::max(0.0, end.position.y - floor) / -slope : kInfinity;
    const double easing = std::clamp(room, 1e-6, 4 * track.laneWidth());
    const double eased = std::min(distance, easing);
    const Vec3 forward = normalised(level);
    return frameAlong(end.position + distance * forward + slope * eased * (1 - eased / (2 * easing)) * kUp,
                      forward + slope * (1 - eased / easing) * kUp, mix(end.normal, kUp, eased / easing));
}

double distanceRunOut(const Track& track, double speed, double elapsed) {
    constexpr double kBraking = 8; // m/s²
    const double room = (kRunOutLength - 1.2) * track.laneWidth();
    const double stop = room * -std::expm1(-speed * speed / (2 * kBraking * room)); // the faster go further
    const double share = stop > 0 ? std::min(1.0, speed * elapsed / (2 * stop)) : 1;
    return stop * share * (2 - share);
}

} // namespace trackyard::ui
