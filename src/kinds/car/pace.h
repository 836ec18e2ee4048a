#pragma once

#include "core/environment.h"
#include "kinds/car/racing_line.h"
#include "kinds/car/setup.h"

namespace trackyard::car {

/// How hard a driver goes.
struct Style {
    double cornering = 1; ///< the share of the tires' limit
    double braking = 1;
    double unloading =
        1;            ///< how far it allows for the inner wheels, which lose load in a turn and lock first
    double crest = 1; ///< the share of its weight that it lets a crest take off the tires
};

Style styleOf(const Spec& spec);

/// What one place ahead asks of the tires.
struct Lookout {
    double distance = 0;      ///< m
    double limit = kInfinity; ///< m²/s²: the square of the fastest that they hold there
    double cap = kInfinity;   ///< m²/s²: the same for any speed limit
    double braking = 0;       ///< m/s² that they could slow the car by, if it went straight on the level
    double unloading = 0;     ///< the share of their load that the inner wheels lose at `limit`
    double push = 1;          ///< the road's at rest, over the weight
    double pressing = 0;      ///< s²/m²: what that gains with the square of the speed
    double climb = 0;         ///< m/s² that gravity takes
    double swing = 0;         ///< 1/m²: how fast the curvature changes, if the driver allows for that
};

/// The speeds that one driver allows in one car.
class Pace {
public:
    Pace(const Setup& setup, const Environment& environment, const Style& style);

    /// In m/s², going straight on the level.
    double brakingOn(double grip) const;
    /// How far (m) it must look ahead at this speed, if the road has no less grip than this.
    double horizon(double speed, double grip) const;
    /// `curvature` (1/m) is to the right.
    Lookout lookoutOn(const Grade& grade, double curvature, double grip, double speedLimit);
    /// The square of the fastest that it may pass `here` at, to be down to `allowed` at the `further` place.
    double allowedAt(const Lookout& here, const Lookout& further, double allowed) const;

private:
    const Setup& setup_;
    double gravity_;
    Style style_;
    double heaviness_; ///< what the tires keep of their friction under this planet's gravity
    double downforce_; ///< 1/m: the road's push for each kg and each m²/s², as far as both axles gain from it
    double drag_;      ///< 1/m
    double grip_ = -1; ///< that `limits_` are for
    GripLimits limits_;
};

/// The speed (m/s) that a racer who is alone expects at each node of its line, on a flying lap.
std::vector<double> speedsAlong(const RacingLine& line, const Setup& setup, const Environment& environment);

} // namespace trackyard::car
