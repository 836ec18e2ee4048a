#pragma once

#include "track/track.h"

namespace trackyard {

/// A place on one of the scene's tracks.
struct Location {
    std::size_t track = 0;
    Station station;
    int lap = 0; ///< how often a circuit's end has been passed forwards, less how often backwards
};

} // namespace trackyard
