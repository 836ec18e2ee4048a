#pragma once

#include "kinds/car/setup.h"

namespace trackyard::car {

/// What the two tires of an axle can do under their loads.
struct AxleGrip {
    double capacity = 0;  ///< N to the side
    double stiffness = 0; ///< N/rad

    void add(const Setup& setup, const Corner& corner, double load, double grip);
    /// The slip angle (rad) at which it pushes with this force (N), or as hard as it can.
    double angleFor(double force) const;
};

/// On a level road with this grip, on Earth and without downforce. They leave a margin against tipping, and
/// against a spin.
GripLimits gripLimits(const Setup& setup, double grip);

/// Extra steering (rad) for each g of a turn. An axle whose preload holds as much as its tires can transmit
/// pushes the car straight on.
double lockedAxleUndersteer(const Setup& setup);

enum class Yielding : std::uint8_t { Front, Rear, Tips };

/// How a car corners in a steady turn on a dry road.
struct Balance {
    double limit = 0; ///< g
    Yielding yielding = Yielding::Front;
    double gradient = 0; ///< degrees of extra steering for each g, from 30% to 70% of the limit
};

Balance balanceOf(const Setup& setup);

} // namespace trackyard::car
