#pragma once

#include "track/track.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace trackyard {

/// How far (m) a body must sink into a face to touch it. A body that has just left a face is on it to within
/// rounding, and must not land again at once.
inline constexpr double kContactDepth = 1e-6;

/// A short straight move through space.
struct Chord {
    Vec3 from;
    Vec3 to;
};

/// Where a chord passes into a track's riding face.
struct FaceCrossing {
    double fraction = 0; ///< of the chord
    Station station;
    double offset = 0; ///< m to the right of the centre line
};

/// Where a chord runs into something that cannot be ridden on.
struct Obstruction {
    double fraction = 0; ///< of the chord
    Vec3 normal;         ///< out of the obstacle
};

/// Indexes a track's segments by grid cell, so that a flight tests only those near it.
class LandingGrid {
public:
    explicit LandingGrid(const Track& track);

    /// The first crossing from the riding side, within the track's width.
    /// `track` is the one that the grid was built from.
    std::optional<FaceCrossing> firstCrossing(const Track& track, const Chord& chord,
                                              std::optional<std::size_t> ignoredSpan) const;
    /// The first that it meets of the track's back, its sides and its open ends. A wire has none of these.
    std::optional<Obstruction> firstObstruction(const Track& track, const Chord& chord) const;
    /// Where it meets an open end less than `lip` (m) under the face, which a wheel rolls up onto.
    std::optional<FaceCrossing> firstLip(const Track& track, const Chord& chord, double lip) const;

private:
    /// A few consecutive segments of one span.
    struct Patch {
        Box bounds;
        std::size_t span = 0;
        std::size_t firstSegment = 0;
        std::size_t endSegment = 0;
    };
    struct Entry {
        std::uint32_t cell = 0;
        std::uint32_t patch = 0;

        friend auto operator<=>(Entry, Entry) = default;
    };

    void addPatches(const Track& track, std::size_t span);
    /// The earliest that `find` gives for the segments near a chord. It is given each one's span and index.
    template <class Find>
    auto firstNear(const Chord& chord, const Find& find) const;

    double cellSize_;
    Box bounds_;
    std::vector<Patch> patches_;
    std::vector<Entry> entries_; ///< sorted
};

} // namespace trackyard
