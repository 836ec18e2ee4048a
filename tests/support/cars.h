#pragma once

// Short ways to put a powered car on a road.

#include "kinds/car/spec.h"
#include "support/scenes.h"

namespace trackyard::test {

/// From the shipped garage.
car::Spec garageCar(const std::string& id);

/// It follows these controls.
car::Spec scripted(car::Spec spec, std::vector<car::Cue> controls);

/// One car "a", 10 m along a road without a finish, in a vacuum, with the floor far below.
Scene onRoad(const car::Spec& spec, std::vector<Piece> pieces, double speed = 0, int lanes = 1);

Piece straightWith(double length, Vec2 grip);

/// The hardest (m/s²) that it brakes as the pedal is slowly pressed, and that it corners at a steady speed.
Vec2 measuredLimits(const car::Spec& spec);
/// The cornering limit (m/s²) without a driver: the steering is held while the throttle opens slowly. Only
/// stretches in which the car keeps its speed count.
double fixedSteerLimitOf(const car::Spec& spec);
/// The same in its best second, as it coasts from 20 m/s and the steering is wound on.
double rampSteerLimitOf(const car::Spec& spec);

/// The mean of a channel's history between two times.
double meanOf(const std::vector<double>& history, Interval seconds);
/// Its least and its greatest there.
Interval rangeOf(const std::vector<double>& history, Interval seconds);

} // namespace trackyard::test
