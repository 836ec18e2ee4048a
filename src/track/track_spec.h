#pragma once

#include "track/curve.h"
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
    double pieceScale = 1;    ///< how many times larger than toy track's its usual pieces are
};

SurfaceScale scaleOf(SurfaceKind surface);

struct TrackStart {
    Vec3 at;            ///< m
    double pitch = 0;   ///< degrees; positive climbs
    double heading = 0; ///< degrees left of +x
    double bank = 0;    ///< degrees; positive lowers the left side

    friend bool operator==(const TrackStart&, const TrackStart&) = default;
};

enum class FinishRule : std::uint8_t {
    Auto, ///< at the track's end, except on a wire
    None,
    End,
};

/// In lane widths. A toy track that ends at its finish is drawn with this much more, on which the finishers
/// slow down.
inline constexpr double kRunOutLength = 12;

/// A rule, or the line's `s` in metres.
using Finish = std::variant<FinishRule, double>;

/// The part of a rider that has to reach the finish line.
enum class Judging : std::uint8_t { Middle, Nose };

enum class BufferStops : std::uint8_t { None, Start, End, Both };

/// Where one end of a railway track meets another track.
struct SwitchSpec {
    std::string track;           ///< the other one's id
    double s = 0;                ///< m along that
    bool reversed = false;       ///< the two run opposite ways there
    bool thrown = false;         ///< at the start it is set for this track, and not for the other
    std::vector<double> throwAt; ///< s: the times at which it changes over, in order

    /// Where and how this track must lie to meet the other. The scene fills it in, so that a track can be
    /// laid out on its own.
    TrackStart meeting;
    friend bool operator==(const SwitchSpec&, const SwitchSpec&) = default;
};

/// A track as people edit and save it.
struct TrackSpec {
    std::string id;
    SurfaceKind surface = SurfaceKind::Toy;
    int lanes = 1;
    TrackStart start;
    Finish finish = FinishRule::Auto;
    int laps = 0; ///< with one or more it is a circuit, whose end leads back into its start
    std::vector<Piece> pieces;
    std::optional<CurveSpec> curve; ///< in place of pieces; the start's position shifts it

    BufferStops bufferStops = BufferStops::None;
    std::optional<SwitchSpec> leaves; ///< it sets the start
    std::optional<SwitchSpec> joins;  ///< the end is led to it, as a circuit's is to its start

    double rolling = 0; ///< resistance over the track's push, which it adds to each toy car's
    Judging judging = Judging::Middle;

    bool stopsAtStart() const {
        return !closed() && !leaves &&
               (bufferStops == BufferStops::Start || bufferStops == BufferStops::Both);
    }
    bool stopsAtEnd() const { return !closed() && !joins && bufferStops >= BufferStops::End; }
    /// Whether it is a curve through points that are seen from above.
    bool hasPlan() const { return curve && !curve->plan.empty(); }
    bool needsWayHome() const { return (laps > 0 || joins) && !curve; }
    bool closed() const { return laps > 0 || (curve && curve->closed); }

    friend bool operator==(const TrackSpec&, const TrackSpec&) = default;
};

/// What the joints and walls of sectional track add, from one published timed strip.
inline constexpr double kHomeTrackRolling = 0.045;

inline constexpr int kMostLanes = 8;
inline constexpr int kMostLaps = 999;
inline constexpr std::size_t kMostPieces = 10'000; ///< in one track
inline constexpr Interval kDistanceLimits{0, 1e6}; ///< m along a track

Fields fields(TrackStart& start);
Fields fields(SwitchSpec& spec);
Fields fields(TrackSpec& track);

/// Whether they differ in nothing but their boosters' speeds and their resistance.
bool sameShape(TrackSpec a, TrackSpec b);

/// The s of the finish line on a track of this length, if it has one. Throws an InputError if it is past the
/// end.
std::optional<double> finishOf(const TrackSpec& spec, double length);
/// The metres of run-out after a track of this length, or 0 if it has none.
double runOutOf(const TrackSpec& spec, double length);

/// Checks every parameter of the track, its start, and its pieces or its curve.
void validate(TrackSpec& track);

} // namespace trackyard
