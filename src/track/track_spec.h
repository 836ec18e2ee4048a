#pragma once

#include "track/piece.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace trackyard {

enum class SurfaceKind : std::uint8_t { Toy, Wire, Road, Rail };

struct SurfaceScale {
    double laneWidth = 0;     ///< m
    double sampleSpacing = 0; ///< m, at most
};

SurfaceScale scaleOf(SurfaceKind surface);

struct TrackStart {
    Vec3 at;            ///< m
    double pitch = 0;   ///< degrees; positive climbs
    double heading = 0; ///< degrees left of +x
    double bank = 0;    ///< degrees; positive lowers the left side
};

enum class FinishRule : std::uint8_t {
    Auto, ///< at the track's end, except on a wire
    None,
};

/// A rule, or the line's `s` in metres.
using Finish = std::variant<FinishRule, double>;

/// A track as people edit and save it.
struct TrackSpec {
    std::string id;
    SurfaceKind surface = SurfaceKind::Toy;
    int lanes = 1;
    TrackStart start;
    Finish finish = FinishRule::Auto;
    std::vector<Piece> pieces;
};

inline constexpr int kMostLanes = 8;
inline constexpr std::size_t kMostPieces = 10'000; ///< in one track
inline constexpr Limits kDistanceLimits{0, 1e6};   ///< m along a track

Fields fields(TrackStart& start);
Fields fields(TrackSpec& track);

/// Checks every parameter of the track, its start and its pieces.
void validate(TrackSpec& track);

} // namespace trackyard
