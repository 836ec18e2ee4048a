#pragma once

#include "core/tick.h"
#include "physics/bumper.h"
#include <memory>
#include <vector>

namespace trackyard {

/// A bumper in space.
struct Ellipsoid {
    Vec3 centre;
    Vec3 axis;
    double reach = 0; ///< m along that
    double girth = 0; ///< m across it
};

struct RiderPair {
    std::size_t first = 0;
    std::size_t second = 0; ///< the greater

    friend auto operator<=>(const RiderPair&, const RiderPair&) = default;
};

/// Which riders with bumpers could meet before the next look.
struct Encounters {
    /// Two that are not on the same stretch of track, or of which one flies.
    struct NearPair {
        RiderPair riders;
        Tick due = 0; ///< until which they cannot meet
    };
    /// One that has several riders in it.
    struct Lane {
        std::vector<std::size_t> riders;
        Tick due = 0; ///< until which none of them can meet
    };
    /// Of a rider that touches others in its lane.
    struct Stillness {
        Tick touched = -2; ///< last
        Tick since = 0;    ///< that it has been still, and in touch
    };

    Tick nextLook = 0;
    std::vector<Lane> lanes;
    std::vector<NearPair> near;
    std::vector<Stillness> stillness; ///< one for each rider

    std::shared_ptr<const std::vector<Ellipsoid>> starts; ///< likewise
    std::vector<RiderPair> parted; ///< those that started in one place and have been apart, in order
};

} // namespace trackyard
