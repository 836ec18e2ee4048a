#pragma once

#include "core/tick.h"
#include "kinds/car/racing_line.h"

namespace trackyard::car {

inline constexpr Tick kTicksPerPlan = 40;
inline constexpr Tick kTicksPerReaction = 10;

/// Why a driver who could go on does not.
enum class Wait : std::uint8_t {
    None,
    Held,    ///< by traffic that will move on
    Blocked, ///< by something that stands still
    Parked,  ///< its run is over
};

/// What the automatic driver or the racer means to do. It is made afresh fifty times a second.
struct Plan {
    double speed = 0;        ///< m/s
    double acceleration = 0; ///< m/s², at which that speed changes as the car goes on
    double curvature = 0;    ///< 1/m of its way just ahead, to the left
    Wait wait = Wait::None;

    /// Lowers the speed to this, if it is lower.
    void keepUnder(double most, Wait reason) {
        if (most < speed) {
            speed = most;
            acceleration = 0;
            wait = reason;
        }
    }
};

/// A racer's way along the road.
struct Racecraft {
    std::shared_ptr<const RacingLine> line; ///< null unless it is a racer
    Path path;                              ///< that it steers for now
    Path wanted;                            ///< that this moves over to
};

enum class Manoeuvre : std::uint8_t { None, Stopping, TurningRound, Reversing };

struct Recovery {
    Manoeuvre manoeuvre = Manoeuvre::None;
    double since = 0; ///< s for which that has lasted
    double lock = 0;  ///< 1 if it turns round to the left, and −1 to the right
    int escapes = 0;  ///< how often it has backed out of something since it last got going
};

} // namespace trackyard::car
