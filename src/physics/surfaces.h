#pragma once

#include "physics/land.h"
#include "physics/roadside.h"
#include "track/landing_grid.h"
#include "track/lane_path.h"
#include "track/track.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace trackyard {

enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

constexpr Direction opposite(Direction direction) {
    return direction == Direction::Forward ? Direction::Backward : Direction::Forward;
}
constexpr double signOf(Direction direction) {
    return static_cast<double>(direction);
}

enum class Route : std::uint8_t { Main, Branch };

/// Where one end of a branch meets a main line.
struct Switch {
    std::size_t main = 0;
    double s = 0;                          ///< m along the main line
    Direction facing = Direction::Forward; ///< the way along it in which a train has the choice
    std::size_t branch = 0;
    Direction onward = Direction::Forward; ///< the way along the branch that leads away from the switch
    std::vector<double> throwAt;           ///< s
    Frame frame;                           ///< its tangent is the facing direction
};

/// The part of a switch that moves.
struct Points {
    Route route = Route::Main;
    Route wanted = Route::Main; ///< it differs while a train stands over them
    std::size_t throwsDone = 0;
};

/// Where a flight began.
struct Departure {
    Location location;
    Vec3 position;
    Direction direction = Direction::Forward;
};

/// The longest move through the air (m) to ask about at once. It keeps the box that is searched small.
inline constexpr double kLongestChord = 0.05;

/// Where a move through the air ends.
struct Touch {
    double fraction = 0;              ///< of the chord
    std::optional<Location> location; ///< on a riding face
    double offset = 0;                ///< m to the right of the centre line
    std::optional<Vec3> obstacle;     ///< the normal of one that it bounces off

    /// Or the top of a table, which ends a run in the same way.
    bool isFloor() const { return !location && !obstacle; }
};

/// All that a rider may ask about what is under it. Riders hold no track of their own, so a new kind of
/// surface changes the answers here and no rider.
class Surfaces {
public:
    void add(Track track);
    /// Adds one of another's tracks, and shares its tables. `spec` may differ from that one's as far as
    /// `sameShape` allows.
    void share(const Surfaces& other, std::size_t track, const TrackSpec& spec);
    const std::vector<Track>& tracks() const { return tracks_; }
    /// After both of its tracks.
    void add(const Switch& junction);
    const std::vector<Switch>& switches() const { return switches_; }
    /// The indices of those that a track is the main line or the branch of.
    const std::vector<std::size_t>& switchesOf(std::size_t track) const { return switchesOf_[track]; }
    /// Its frame is on the rails, and points back along them, at the trains.
    void addBufferStop(const Frame& stop) { bufferStops_.push_back(stop); }
    const std::vector<Frame>& bufferStops() const { return bufferStops_; }
    /// After all tracks.
    void raiseLand(double floor) { land_ = Land(tracks_, floor); }
    const Land& land() const { return land_; }
    /// After the land. `others` are the piers of bridges.
    void survey(double floor, std::span<const Pier> others) { roadside_ = Roadside(*this, floor, others); }
    const Roadside& roadside() const { return roadside_; }
    /// The solid parts of a room.
    void furnish(std::vector<Box> solids) { furniture_ = std::move(solids); }

    const Span& span(const Location& at) const { return tracks_[at.track].spans()[at.station.span]; }
    Stretch stretch(const Location& at) const { return tracks_[at.track].stretch(at.station.span); }
    Grade grade(const Location& at) const;
    CurvePoint centre(const Location& at) const { return tracks_[at.track].pointAt(at.station); }
    Frame lane(const Location& at, double offset) const {
        return tracks_[at.track].laneFrame(at.station, offset);
    }

    LanePath path(const Location& at, double offset) const { return {tracks_[at.track], span(at), offset}; }

    /// Metres from the track's start, with the laps.
    double progress(const Location& at) const { return at.lap * tracks_[at.track].length() + at.station.s; }
    /// `at`, on whichever lap puts it nearest to `other`.
    Location onLapOf(Location at, const Location& other) const;

    /// The `s` at which a rider on that location's track finishes, if there is a line and it counts on this
    /// lap. Its `nose` is so many metres ahead of its location, here and below.
    std::optional<double> finish(const Location& at, double nose) const {
        const Track& track = tracks_[at.track];
        return at.lap == track.lastLap() && track.finish()
                   ? std::optional(*track.finish() - track.leadOf(nose))
                   : std::nullopt;
    }
    /// `nose`, or 0 for a rider that would start with it over the line.
    double noseAtStart(const Location& at, double nose) const;
    /// Whether that line is at the very end, where riders are caught.
    bool endsAtFinish(const Location& at) const { return tracks_[at.track].endsAtFinish(); }
    /// Whether that line lies after `from` and not after `to`.
    bool finishBetween(const Location& from, const Location& to, double nose) const;

    /// The middle of the lane in which `offset` lies.
    double middleOfLane(const Location& at, double offset) const;

    /// Where riding goes on past that end of the location's span. Nothing, at a gap or at an open end.
    std::optional<Location> beyond(const Location& at, Direction direction) const;

    /// Where riding goes on after the one gap that is past that end of the span, if there is such a gap and
    /// track.
    std::optional<Location> acrossGap(const Location& at, Direction direction) const;

    /// So many metres further on, or back if negative: round a circuit, and no further than an open end.
    Location ahead(Location at, double distance) const;
    /// The same for a fraction of a millimetre, which is not made at all if it would pass a joint or the
    /// finish.
    Location nudged(const Location& at, double distance, double nose) const;
    /// One step from `at` towards the place that is abreast of `point`. It follows a flight along the track.
    Location towards(const Location& at, Vec3 point) const;

    /// How far a loop carries a flight that began in it sideways, as the place abreast of it goes from one
    /// station to another. So what drops inside a loop stays over its lane, and a side step changes no
    /// result.
    Vec3 carriedAside(const Location& takeoff, Station from, Station to) const;

    /// The first riding face or floor that the chord passes into. The span of `ignored` is left out.
    std::optional<Touch> firstTouch(const Chord& chord, double floor,
                                    const std::optional<Location>& ignored) const;

    /// The first that it meets of the tracks' backs and edges, and of the room. An open end that it meets
    /// less than `lip` (m) under the face counts as that face.
    std::optional<Touch> firstObstacle(const Chord& chord, double lip) const;

    /// A loop's two ends coincide, so a body that takes off from one is also on the other, which would catch
    /// it and send it round again. A real loop's ends lie side by side. This is the loop to ignore, for the
    /// first 2 cm of such a flight.
    std::optional<Location> loopJustLeft(const Departure& departure, Vec3 position) const;
    /// The fraction of the chord at which it passes forwards through the gate over the finish line.
    std::optional<double> throughFinishGate(const Location& at, const Chord& chord, double nose) const;

private:
    /// The near end of the next span, gap or not.
    std::optional<Location> neighbour(const Location& at, Direction direction) const;

    std::vector<Track> tracks_;
    std::vector<std::shared_ptr<const LandingGrid>> grids_;
    std::vector<Switch> switches_;
    std::vector<std::vector<std::size_t>> switchesOf_;
    std::vector<Frame> bufferStops_;
    Land land_;
    Roadside roadside_;
    std::vector<Box> furniture_;
};

inline constexpr double kGateHeightInLanes = 3;

} // namespace trackyard
