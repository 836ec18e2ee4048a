#pragma once

#include "kinds/ball/spec.h"
#include "physics/deck_ride.h"

namespace trackyard::ball {

enum class Motion : std::uint8_t {
    Riding,
    Flying,
    Held,   ///< on the track, by the user's hand
    Caught, ///< at a finish at the track's end
    OnFloor,
    OnDeck,  ///< carried by a bridge
    Resting, ///< against others
};

/// A point mass in a lane of a track, or in flight.
struct State {
    Properties properties;
    double longestSubStep = 0; ///< s
    double radius = 0;         ///< m
    double usualRadius = 0;    ///< m, for its track
    double rise = 0; ///< the share of its radius that it stands over the track's line: none on a wire
    bool againstStop = false; ///< it lies at an end of its track
    bool ledByNose = true;    ///< false if that was over the finish at the start
    Motion motion = Motion::Riding;
    Location location;   ///< in flight, the place that is abreast of the ball
    double offset = 0;   ///< m to the right of the centre line
    double velocity = 0; ///< m/s along the track; in flight, that of the take-off, at which it still spins

    Vec3 flightPosition;
    Vec3 flightVelocity;
    Departure departure;
    double flightTime = 0; ///< s
    DeckRide ride;

    Result result;

    double nose() const { return ledByNose ? radius : 0; }
    Spin spin() const { return {properties.mass * properties.spinShare(), velocity}; }
    bool offTrack() const { return motion == Motion::Flying || motion == Motion::OnFloor; }
};

} // namespace trackyard::ball
