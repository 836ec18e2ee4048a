#pragma once

#include "physics/broad_phase.h"
#include "physics/location.h"

namespace trackyard {

class Surfaces;

/// A block of concrete, or the side of a truss, that nothing moves.
struct Pier {
    struct Footing {
        std::size_t deck = 0;
        std::size_t plank = 0;
    };
    Frame axes;
    Box box;                        ///< in those axes
    std::optional<Footing> footing; ///< the plank with which the side of a truss falls
};

/// Where another road or a railway crosses a road on the level.
struct LevelCrossing {
    double s = 0;     ///< m along the road
    double reach = 0; ///< m before and after that, which the other one's traffic sweeps
    Frame other;      ///< on the other one's centre line
};

/// What a vehicle may meet on or beside the roads and the railways: other tracks, and piers.
class Roadside {
public:
    Roadside() = default;
    Roadside(const Surfaces& surfaces, double floor, std::span<const Pier> others);

    /// The nearest place, other than near `own`, whose road, verge or embankment may be under a point.
    std::optional<Location> neighbourOf(const Surfaces& surfaces, const Location& own, Vec3 point) const;
    std::span<const LevelCrossing> crossingsOf(std::size_t track) const { return crossings_[track]; }

    /// Those that the tracks themselves stand on.
    std::span<const Pier> trackPiers() const { return std::span(piers_).first(trackPiers_); }
    template <class Work>
    void forEachPierNear(const BroadPhase::Bound& bound, const Work& work) const {
        pierIndex_.forEachNear(bound, [&](std::size_t pier) { work(piers_[pier]); });
    }

private:
    struct Marker {
        Location at;
        Frame frame;
    };

    void mark(const Surfaces& surfaces, std::size_t track);
    void findCrossings(const Surfaces& surfaces);
    void addPiers(const Surfaces& surfaces, const Track& track, double floor);
    void addPiersAt(const Surfaces& surfaces, const Track& track, Station station, double floor);
    bool blocksTrack(const Surfaces& surfaces, Vec3 foot, double height) const;

    std::vector<Marker> markers_; ///< every few metres along each track
    BroadPhase markerIndex_;
    std::vector<std::vector<LevelCrossing>> crossings_;
    std::vector<Pier> piers_;
    std::size_t trackPiers_ = 0;
    BroadPhase pierIndex_;
};

} // namespace trackyard
