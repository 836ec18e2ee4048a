#pragma once

#include "kinds/car/spec.h"
#include <array>

namespace trackyard::car {

/// The speeds (rad/s) of the engine, the four rims and the body's pitch, or so much of each.
using Speeds = std::array<double, 6>;

enum Friction : std::uint8_t { Clutch, Mesh, Centre, FrontAxle, RearAxle, FirstBrake };
/// The clutch, the gears' friction, the centre, front and rear differentials, and then the brakes.
inline constexpr std::size_t kFrictions = FirstBrake + 4;

/// How one friction of the drivetrain is tied to those speeds.
struct Linkage {
    Speeds slip;            ///< its slip is this much of each
    Speeds response;        ///< each one's change for an impulse of 1 N·m·s
    double inverseMass = 0; ///< the same for its slip
    double mass = 0;
};

struct Linkages {
    std::array<Linkage, kFrictions> fixed; ///< with the clutch's in neutral
    std::vector<Linkage> clutches;         ///< for each gear, from reverse up
};

} // namespace trackyard::car
