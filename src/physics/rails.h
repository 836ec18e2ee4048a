// What a train may ask of the rails: where they lead through the switches, and where they are.
#pragma once

#include "physics/context.h"

namespace trackyard {

inline constexpr double kGauge = 1.435; ///< m
/// Rails go straight on for so many metres past a finish at their end, so that a train can brake.
inline constexpr double kRunOut = 2000;

/// A place on the rails, and a way to face. Past an open end, its s is outside the track.
struct RailPlace {
    Location at;
    Direction north = Direction::Forward;
};

/// A switch that was passed from behind. The wheels push its points over to the route that they came by.
struct Trailed {
    std::size_t index = 0;
    Route route = Route::Main;
};

/// So many metres to the north, or to the south if negative, through the switches as they are set.
RailPlace travel(const Surroundings& around, RailPlace from, double distance,
                 std::vector<Trailed>* trailed = nullptr);

/// The same place, or the open end that it is past.
Location withinTrack(const Surfaces& surfaces, Location at);

/// The same in place, and quick for the short move of one step.
inline void advance(const Surroundings& around, RailPlace& place, double distance,
                    std::vector<Trailed>& trailed) {
    const Span& span = around.surfaces.span(place.at);
    const double s = place.at.station.s + signOf(place.north) * distance;
    if (s > span.begin && s < span.end && around.surfaces.switchesOf(place.at.track).empty()) {
        place.at.station.s = s;
    } else {
        place = travel(around, place, distance, &trailed);
    }
}

/// The track's centre line as it was drawn, in axes that face north. Past an open end it goes straight on.
///
/// It is a Taylor series about the nearest sample, which takes a third of the time of Track::pointAt. In a
/// curve of 100 m, neighbouring series differ by under 0.1 µm where they meet. All of a straight is read from
/// its first sample. Otherwise each anchor of a long train has a page of the track's table to itself, and
/// that is more pages than a core can keep track of.
inline CurvePoint railAt(const Surfaces& surfaces, const RailPlace& place) {
    const Span& span = surfaces.span(place.at);
    const double along = place.at.station.s - span.begin;
    const auto samples = surfaces.tracks()[place.at.track].samples(span);
    const double sense = signOf(place.north);
    if (const CurvePoint& first = samples.front();
        span.gradesPerMetre == 0 && first.sideCurvature == 0 && first.normalCurvature == 0) {
        const Frame& from = first.frame;
        return {
            {from.position + along * from.tangent, sense * from.tangent, from.normal, sense * from.binormal}};
    }
    const int index = segmentAt(along / span.spacing + 0.5, span.segments + 1).index;
    const CurvePoint& sample = samples[static_cast<std::size_t>(index)];
    const double past = along - index * span.spacing;
    const double bent = along < 0 || place.at.station.s > span.end ? 0 : 1;
    const double pitch = bent * past * sample.normalCurvature;
    const double yaw = bent * past * sample.sideCurvature;
    const double roll = bent * past * sample.twist;
    const auto& [position, tangent, normal, binormal] = sample.frame;
    const Vec3 turn = pitch * normal + yaw * binormal;
    return {{position + past * (tangent + 0.5 * turn), sense * (tangent + turn),
             normal - pitch * tangent - roll * binormal, sense * (binormal - yaw * tangent + roll * normal)},
            bent * sample.normalCurvature,
            sense * bent * sample.sideCurvature,
            bent * sample.twist};
}

/// Whether rails were laid there. A deck may since have broken.
inline bool hasRails(const Surfaces& surfaces, const Location& at) {
    const Track& track = surfaces.tracks()[at.track];
    const double s = at.station.s;
    return surfaces.span(at).solid() && s >= 0 &&
           (s <= track.length() || (track.endsAtFinish() && s <= track.length() + kRunOut));
}

/// The rails under one wheelset, against the line that was drawn.
struct RailHead {
    double rise = 0;                          ///< m
    double slope = 0;                         ///< its gain for each metre to the north
    double speed = 0;                         ///< m/s upwards
    double inverseMass = 0;                   ///< 1/kg
    std::optional<ContactPoint> contactPoint; ///< set on a deck
};

/// For a wheelset that is `offset` metres north of a place with this frame. Nothing where there are no rails,
/// or where a deck has broken or fallen.
std::optional<RailHead> railHeadAt(const Surroundings& around, const RailPlace& place, const Frame& frame,
                                   double offset);

/// Whether a switch only joins a branch to the very end of a track, so that there is nothing to choose.
inline bool isPlainJoint(const Surfaces& surfaces, const Switch& junction) {
    const Track& main = surfaces.tracks()[junction.main];
    return !main.closed() &&
           (junction.facing == Direction::Forward ? main.length() - junction.s : junction.s) < 1e-3;
}

} // namespace trackyard
