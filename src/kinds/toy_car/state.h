#pragma once

#include "kinds/toy_car/force_laws.h"
#include "physics/deck_ride.h"

#include <cstdint>

namespace trackyard::toy_car {

enum class Motion : std::uint8_t {
    Rolling,
    Flying,
    Parked,  ///< on the track: stalled, or caught at the finish
    Wrecked, ///< where it crashed
    OnFloor,
    OnDeck,  ///< carried by a bridge, whether it rolls, stands or lies wrecked
    Tipping, ///< on one of its two axles
};

/// The present flight, or the last one.
struct Flight {
    Vec3 position;
    Vec3 velocity;
    Location takeoff;
    Frame takeoffPose;
    double pitchRate = 0; ///< rad/s, nose up. For a point mass it only turns the picture
    double elapsed = 0;   ///< s

    // For a car with two axles, whose position is that of its centre of mass.
    Frame attitude;
    std::array<std::optional<Location>, 2> contacts; ///< of the front axle and the rear, where they are down
    AxleLoads loads;                                 ///< N, in the last sub-step
    double clearance = 5 * kContactDepth;            ///< m at which an axle counts as lifted
    Cause whyItTips;
};

/// What the last sub-step found out about the way ahead, so that plain steps need not work it out again.
/// An empty one allows no plain step. Whatever changes a car's properties or its environment must empty it.
struct CachedSegment {
    ForceLaws laws;
    std::optional<Grade> grade; ///< if one holds throughout
    double mark = 0;            ///< the s at which it ends
    double longestAdvance = 0;  ///< m
    double acceleration = 0;    ///< m/s² in the last step; it predicts the speed half way through the next
};

/// A point mass or a body on two axles, on a track's centre line or in flight.
struct State {
    Properties properties;
    Motion motion = Motion::Rolling;
    Location location;   ///< in flight, the place that is abreast of the car
    double offset = 0;   ///< m to the right of the centre line
    double velocity = 0; ///< m/s along the track; in flight, that at which the wheels still spin
    CachedSegment segment;
    double massRatio = 1; ///< the mass that a push along the track meets, over its own
    Flight flight;
    DeckRide ride;

    /// All lanes ride the centre line's hills, so that races are fair: a car in a raised lane has paid
    /// nothing for its extra height. This (m) is added to its height in the ledger, so that stepping between
    /// the centre line and the real lane, at a take-off or a landing, makes and destroys no energy.
    double heightShift = 0;

    Result result;
    bool ledByNose = true;        ///< false if that was over the finish at the start
    bool touched = false;         ///< by another, at the end of the last step
    double lastBlow = -kInfinity; ///< s, when another last changed its speed
    bool wrecked = false;
    Stance stance; ///< the latest, if it has two axles

    double nose() const { return ledByNose ? properties.overallLength() / 2 : 0; }
    Spin spin() const { return {properties.wheelMass(), velocity}; }
    /// Whether it moves as a free body, and not along the track.
    bool isFree() const {
        return motion == Motion::Flying || motion == Motion::Tipping || motion == Motion::OnFloor;
    }
    Grade felt(const Grade& grade) const { return properties.hasAxles() ? stance.felt(grade) : grade; }
};

/// Its rolling resistance with that of its track, or a wreck's friction.
inline double resistanceOf(const State& car, const Surfaces& surfaces) {
    constexpr double kWreckFriction = 1;
    return car.wrecked ? kWreckFriction
                       : car.properties.rolling * car.properties.axleLuck +
                             surfaces.tracks()[car.location.track].rolling();
}

/// A car at rest is taken to be about to move the way that gravity and a booster urge it.
[[gnu::always_inline]] inline ForceLaws lawsFor(const State& car, const Surroundings& around,
                                                const Location& at, double velocity) {
    const Span& span = around.surfaces.span(at);
    const bool boosted = span.kind == SpanKind::Booster;
    const double slip = boosted ? span.boosterSpeed - velocity : 0;
    const double gravity = around.environment.gravity;
    double urge = velocity;
    if (urge == 0) {
        urge = (slip > 0 ? kBoosterPull : 0) - gravity * car.felt(around.surfaces.grade(at)).up.x;
    }
    const double sense = urge < 0 ? -1 : 1;
    const double share = 1 / car.massRatio;
    return {sense,
            gravity,
            -sense * share * resistanceOf(car, around.surfaces),
            -sense * share * kWallFriction,
            -sense * share * dragFactor(car.properties, around.environment),
            boosted,
            slip,
            share,
            share * gravity};
}

} // namespace trackyard::toy_car
