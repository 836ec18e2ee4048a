#pragma once

#include "track/layout.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace trackyard {

enum class SpanKind : std::uint8_t { Plain, Loop, Booster, Gap };

/// One piece's part of the table. Both spans at a joint have a sample there, so curvature changes exactly at
/// it.
struct Span {
    SpanKind kind = SpanKind::Plain;
    double begin = 0;          ///< s, m
    double end = 0;            ///< s, m
    double spacing = 0;        ///< m between samples
    double inverseSpacing = 0; ///< 1/m
    std::size_t firstSample = 0;
    int segments = 0;        ///< one fewer than its samples
    double boosterSpeed = 0; ///< m/s

    bool solid() const { return kind != SpanKind::Gap; }
};

/// A place on one track. The span tells the two sides of a joint apart.
struct Station {
    std::size_t span = 0;
    double s = 0; ///< m
};

/// The part of the geometry that the forces on a point mass depend on.
struct Grade {
    Vec3 up;                    ///< the vertical's T, N and B parts: (sin θ, cos θ, 0) on an unbanked slope
    double normalCurvature = 0; ///< 1/m
    double sideCurvature = 0;   ///< 1/m
};

/// The table's size limit for a whole scene: 2 km of toy track or wire, or 125 km of road or rail.
inline constexpr std::size_t kMostSamples = 501'000;

/// A track's centre line, sampled by arc length.
class Track {
public:
    /// Throws an InputError, before any large allocation, if more than `mostSamples` would be needed.
    explicit Track(const TrackSpec& spec, std::size_t mostSamples = kMostSamples);

    /// Throws the same errors as the constructor, and otherwise tells how many samples it would make.
    static std::size_t samplesNeeded(const TrackSpec& spec, std::size_t mostSamples);

    SurfaceKind surface() const { return surface_; }
    int lanes() const { return lanes_; }
    double laneWidth() const { return scaleOf(surface_).laneWidth; }
    double halfWidth() const { return lanes_ * laneWidth() / 2; }
    double length() const { return spans_.back().end; }
    const std::optional<double>& finish() const { return finish_; }
    const std::vector<Span>& spans() const { return spans_; }
    std::span<const CurvePoint> samples(const Span& span) const;

    /// How far a lane's middle is to the right of the centre line. Lanes count from 1, from the left.
    double laneOffset(int lane) const { return (lane - (lanes_ + 1) / 2.0) * laneWidth(); }
    int laneAt(double offset) const;

    /// The station at `s`, kept within the track. A joint belongs to the later span unless that is a gap.
    Station stationAt(double s) const;
    /// The solid station nearest to a point, seen from the side.
    Station nearest(Vec2 point) const;

    CurvePoint pointAt(Station station) const;
    /// The frame of the path that runs `offset` to the right of the centre line.
    Frame laneFrame(Station station, double offset) const;

    /// What `pointAt` would give for these quantities, in a few nanoseconds.
    Grade gradeAt(const Span& span, double s) const {
        const auto [a, b, u] = segmentAt(span, s);
        const Vec3 up = mix(verticalIn(a.frame), verticalIn(b.frame), u);
        // A chord between two unit vectors is slightly short; one Newton step for 1/√x restores its length.
        return {(1.5 - 0.5 * dot(up, up)) * up, mix(a.normalCurvature, b.normalCurvature, u),
                mix(a.sideCurvature, b.sideCurvature, u)};
    }

private:
    struct Segment {
        const CurvePoint& from;
        const CurvePoint& to;
        double fraction;
    };

    static Vec3 verticalIn(const Frame& frame) { return {frame.tangent.y, frame.normal.y, frame.binormal.y}; }

    Segment segmentAt(const Span& span, double s) const {
        const double last = span.segments;
        const double x = std::min(last, std::max(0.0, (s - span.begin) * span.inverseSpacing)); // NaN gives 0
        const int index = std::min(static_cast<int>(x), span.segments - 1);
        const std::size_t sample = span.firstSample + static_cast<std::size_t>(index);
        return {samples_[sample], samples_[sample + 1], x - index};
    }

    void append(const PlacedPiece& piece);

    SurfaceKind surface_;
    int lanes_;
    std::optional<double> finish_;
    std::vector<Span> spans_;
    std::vector<CurvePoint> samples_;
};

} // namespace trackyard
