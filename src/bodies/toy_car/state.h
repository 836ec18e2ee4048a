#pragma once

#include "bodies/toy_car/spec.h"
#include "contact/context.h"

#include <cstdint>

namespace trackyard::toy_car {

enum class Motion : std::uint8_t {
    Rolling,
    Flying,
    Parked,  ///< on the track: stalled, or caught at the finish
    Wrecked, ///< where it crashed
    OnFloor,
};

/// The present flight, or the last one.
struct Flight {
    Vec3 position;
    Vec3 velocity;
    Location takeoff;
    Frame takeoffPose;
    double pitchRate = 0; ///< rad/s, nose up; it turns the picture and has no effect on the path
    double elapsed = 0;   ///< s
};

/// A point mass on a track's centre line, or in flight.
struct State {
    Properties properties;
    Motion motion = Motion::Rolling;
    Location location;   ///< in flight, the place that is abreast of the car
    double offset = 0;   ///< m to the right of the centre line
    double velocity = 0; ///< m/s along the track; in flight, that at which the wheels still spin
    Flight flight;

    /// All lanes ride the centre line's hills, so that races are fair: a car in a raised lane has paid
    /// nothing for its extra height. This (m) is added to its height in the ledger, so that stepping between
    /// the centre line and the real lane, at a take-off or a landing, makes and destroys no energy.
    double heightShift = 0;

    Result result;
};

} // namespace trackyard::toy_car
