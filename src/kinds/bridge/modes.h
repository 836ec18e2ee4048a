// The ways in which a bridge folds, swings and buckles.
#pragma once

#include "kinds/bridge/statics.h"

namespace trackyard::bridge {

/// A way in which the nodes can move while no member changes its length, if there is one: then it is a
/// mechanism. The largest move is 1, and on the whole it is downwards.
std::optional<std::vector<Vec2>> foldingOf(const Structure& structure);

struct Mode {
    double frequency = 0; ///< rad/s
    /// The share of its stiffness that comes from stretching members, and not from their tension.
    double stretching = 1;
};

/// The slowest vibration about its rest that moves a real share of its mass up and down. Its frequency is
/// 0 if nothing resists it.
Mode lowestMode(const Structure& structure, const Equilibrium& rest);

struct Buckling {
    double nearness = 0;        ///< the present compression over that at which it buckles
    std::vector<double> shares; ///< of each member in bringing that about, on any one scale
};

/// In the plane.
Buckling bucklingOf(const Structure& structure, const Equilibrium& rest);

} // namespace trackyard::bridge
