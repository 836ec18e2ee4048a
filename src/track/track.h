#pragma once

#include "track/grade.h"
#include "track/layout.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace trackyard {

enum class SpanKind : std::uint8_t { Plain, Loop, Booster, Gap, Deck };

/// One piece's part of the table, or a stretch of a curve. Both spans at a joint have a sample there, so
/// curvature changes exactly at it.
struct Span {
    SpanKind kind = SpanKind::Plain;
    double begin = 0;   ///< s, m
    double end = 0;     ///< s, m
    double spacing = 0; ///< m between samples
    /// 0 where one grade holds throughout, as on a straight or in an evenly banked turn.
    double gradesPerMetre = 0;
    std::size_t firstSample = 0;
    std::size_t firstGrade = 0;
    int segments = 0;              ///< one fewer than its samples
    double boosterSpeed = 0;       ///< m/s
    Vec2 grip{1, 1};               ///< left and right
    double speedLimit = kInfinity; ///< m/s
    Vec3 sideStep;                 ///< m, of a loop
    bool uniform = false;          ///< it curves and twists at the same rate all along

    std::size_t deck = 0;  ///< of a deck's span: its bridge
    std::size_t plank = 0; ///< and which of that bridge's road members it is, as it was drawn

    bool solid() const { return kind != SpanKind::Gap; }
    /// Whether the table says where it is. A deck moves.
    bool rigid() const { return solid() && kind != SpanKind::Deck; }
};

struct SegmentPlace {
    int index = 0;
    double fraction = 0;
};

/// Splits a count of segments into its whole and fractional parts. One outside the span is taken to its
/// nearer end.
inline SegmentPlace segmentAt(double count, int segments) {
    const double inside = std::min(std::max(0.0, count), static_cast<double>(segments)); // NaN gives 0
    const int index = std::min(static_cast<int>(inside), segments - 1);
    return {index, inside - index};
}

/// A place on one track. The span tells the two sides of a joint apart.
struct Station {
    std::size_t span = 0;
    double s = 0; ///< m
};

/// One span with its grades: all that a point mass needs from one joint to the next.
struct Stretch {
    const Span& span;
    const GradeSegment* grades;

    Grade gradeAt(double s) const {
        if (span.gradesPerMetre == 0) {
            return grades->start();
        }
        const auto [index, u] = segmentAt((s - span.begin) * span.gradesPerMetre, span.segments);
        return grades[index].at(u);
    }
};

/// The table's size limit for a whole scene: 2 km of toy track or wire, or 125 km of road or rail.
inline constexpr std::size_t kMostSamples = 501'000;

/// A track's centre line, sampled by arc length. Copies share the table.
class Track {
public:
    /// Throws an InputError, before any large allocation, if more than kMostSamples would be needed.
    explicit Track(const TrackSpec& spec);

    /// Throws the same errors as the constructor, and otherwise tells how many samples it would make.
    static std::size_t samplesNeeded(const TrackSpec& spec, std::size_t mostSamples);

    /// Takes the boosters' speeds and the resistance from a track of the same shape.
    void retune(const TrackSpec& spec);

    SurfaceKind surface() const { return surface_; }
    int lanes() const { return lanes_; }
    double laneWidth() const { return scaleOf(surface_).laneWidth; }
    /// Of its lanes.
    double halfWidth() const { return lanes_ * laneWidth() / 2; }
    /// With any shoulders that a road has beside them.
    double halfWidthAt(double s) const;
    bool hasShoulders() const { return !table_->widths.empty(); }
    /// Whether it is a road or a railway.
    bool isFullSize() const { return surface_ >= SurfaceKind::Road; }
    double length() const { return spans_.back().end; }
    bool closed() const { return closed_; }
    /// False if it has a way home that runs through it.
    bool keepsClear() const { return keepsClear_; }
    /// The lap, counted from 0, on which the finish line counts.
    int lastLap() const { return std::max(0, laps_ - 1); }
    const std::optional<double>& finish() const { return finish_; }
    bool endsAtFinish() const { return !closed() && finish_ == length(); }
    bool hasRunOut() const { return hasRunOut_; }
    /// How far (m) short of the line a rider's middle is when it finishes, if its nose is so far ahead of
    /// that.
    double leadOf(double nose) const { return judging_ == Judging::Nose ? nose : 0; }
    /// What it adds to a toy car's rolling resistance.
    double rolling() const { return rolling_; }
    const std::vector<Span>& spans() const { return spans_; }
    std::span<const CurvePoint> samples(const Span& span) const {
        return samples_.subspan(span.firstSample, static_cast<std::size_t>(span.segments) + 1);
    }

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

    Stretch stretch(std::size_t span) const { return {spans_[span], &grades_[spans_[span].firstGrade]}; }

private:
    struct Table {
        std::vector<CurvePoint> samples;
        std::vector<GradeSegment> grades;
        std::vector<Vec2> widths; ///< m, against s
    };

    void append(const PlacedPiece& piece, Table& table);
    void appendDeck(const PlacedPiece& piece, Table& table);
    /// Finishes a span whose samples are in the table.
    void addSpan(Span span, Table& table);

    SurfaceKind surface_;
    int lanes_;
    int laps_;
    bool closed_;
    Judging judging_;
    double rolling_;
    bool keepsClear_ = true;
    bool hasRunOut_ = false;
    std::optional<double> finish_;
    std::vector<Span> spans_;
    std::shared_ptr<const Table> table_;
    std::span<const CurvePoint>
        samples_; ///< these two are the table's, so that a step need not go through it
    std::span<const GradeSegment> grades_;
};

} // namespace trackyard
