#pragma once

#include "kinds/toy_car/state.h"

namespace trackyard::toy_car {

/// Every force on a toy car, in N, in the world's axes.
struct Forces {
    Vec3 weight;
    Vec3 reaction; ///< of the track or the floor
    Vec3 rolling;  ///< with the friction that spins up the wheels
    Vec3 drag;
    Vec3 wall; ///< its side force and its rubbing
    Vec3 booster;
    Vec3 hold; ///< whatever else keeps a car still: the catcher at the finish, or a wreck's grip

    double normalForce = 0; ///< the size of `reaction`
    double sideForce = 0;   ///< the walls' side force, positive to the right
    AxleLoads axles;

    Vec3 net() const { return weight + reaction + rolling + drag + wall + booster + hold; }
};

Forces forces(const State& car, const Surroundings& around);

} // namespace trackyard::toy_car
