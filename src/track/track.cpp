#include "track/track.h"

#include "core/input_error.h"
#include "core/piecewise.h"
#include "core/variant.h"
#include "track/curve_sampler.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

double segmentsFor(const PlacedPiece& piece, SurfaceKind surface) {
    return std::ceil(
        std::max(piece.length / scaleOf(surface).sampleSpacing, piece.turning() / kMostTurnPerSegment));
}

InputError tooMuchTrack(const std::string& path) {
    return InputError(
        fmt::format("the total length of track passes the limit here: a scene holds 2 km of toy track or "
                    "wire, or 125 km of road or rail ({} samples, of which tight curves take more)",
                    kMostSamples),
        path);
}

std::size_t samplesIn(const CurveSampler& curve, std::size_t mostSamples) {
    if (curve.sampleCount() > static_cast<double>(mostSamples)) {
        throw tooMuchTrack("curve");
    }
    return static_cast<std::size_t>(curve.sampleCount());
}

SpanKind kindOf(const PieceShape& shape) {
    return std::visit(Overloaded{[](const Loop&) { return SpanKind::Loop; },
                                 [](const Booster&) { return SpanKind::Booster; },
                                 [](const Gap&) { return SpanKind::Gap; },
                                 [](const auto&) { return SpanKind::Plain; }},
                      shape);
}

std::size_t samplesIn(std::span<const PlacedPiece> layout, SurfaceKind surface, std::size_t mostSamples) {
    double samples = 0;
    for (std::size_t i = 0; i < layout.size(); ++i) {
        samples += segmentsFor(layout[i], surface) + 1;
        if (const auto* crossing = std::get_if<Crossing>(&layout[i].shape)) {
            samples += 2 * static_cast<double>(crossing->road.size());
        }
        if (samples > static_cast<double>(mostSamples)) {
            throw tooMuchTrack(fmt::format("pieces.{}", i));
        }
    }
    const auto solid = [](const PlacedPiece& piece) {
        return piece.length > 0 && kindOf(piece.shape) != SpanKind::Gap;
    };
    if (std::ranges::none_of(layout, solid)) {
        throw InputError("a track needs at least one piece to ride on", "pieces");
    }
    return static_cast<std::size_t>(samples);
}

} // namespace

std::size_t Track::samplesNeeded(const TrackSpec& spec, std::size_t mostSamples) {
    if (spec.curve) {
        return samplesIn(CurveSampler(spec), mostSamples);
    }
    return samplesIn(layOut(spec).pieces, spec.surface, mostSamples);
}

Track::Track(const TrackSpec& spec)
    : surface_(spec.surface), lanes_(spec.lanes), laps_(spec.laps), closed_(spec.closed()),
      judging_(spec.judging), rolling_(spec.rolling) {
    const auto table = std::make_shared<Table>();
    if (spec.curve) {
        const CurveSampler curve(spec);
        samplesIn(curve, kMostSamples);
        table->samples = curve.samples();
        const std::vector<double>& widths = spec.curve->widths;
        for (std::size_t i = 0; surface_ == SurfaceKind::Road && !widths.empty() &&
                                static_cast<double>(i) <= curve.outline().function.range.most;
             ++i) {
            table->widths.push_back(
                {curve.outline().distanceAt(static_cast<double>(i)), widths[i % widths.size()]});
        }
        for (const auto& [begin, end, segments] : curve.parts()) {
            addSpan({.begin = begin,
                     .end = end,
                     .spacing = (end - begin) / segments,
                     .gradesPerMetre = segments / (end - begin),
                     .segments = static_cast<int>(segments)},
                    *table);
        }
    } else {
        const Layout layout = layOut(spec);
        keepsClear_ = layout.clear;
        table->samples.reserve(samplesIn(layout.pieces, spec.surface, kMostSamples));
        for (const PlacedPiece& piece : layout.pieces) {
            if (std::holds_alternative<Crossing>(piece.shape)) {
                appendDeck(piece, *table);
            } else if (piece.length > 0) {
                append(piece, *table);
            }
        }
    }
    table_ = table;
    samples_ = table->samples;
    grades_ = table->grades;
    finish_ = finishOf(spec, length());
    hasRunOut_ = runOutOf(spec, length()) > 0;
}

void Track::retune(const TrackSpec& spec) {
    rolling_ = spec.rolling;
    auto span = spans_.begin();
    for (const Piece& piece : spec.pieces) {
        if (const auto* booster = std::get_if<Booster>(&piece.shape)) {
            span = std::ranges::find(span, spans_.end(), SpanKind::Booster, &Span::kind);
            (span++)->boosterSpeed = booster->speed;
        }
    }
}

void Track::append(const PlacedPiece& piece, Table& table) {
    const double segments = segmentsFor(piece, surface_);
    const auto* booster = std::get_if<Booster>(&piece.shape);
    const bool evenGrade = piece.pitchRate == 0 && piece.bankRate == 0;
    for (int i = 0; i <= segments; ++i) {
        table.samples.push_back(piece.pointAt(piece.length * (i / segments)));
    }
    addSpan({.kind = kindOf(piece.shape),
             .begin = piece.s,
             .end = piece.s + piece.length,
             .spacing = piece.length / segments,
             .gradesPerMetre = evenGrade ? 0 : segments / piece.length,
             .segments = static_cast<int>(segments),
             .boosterSpeed = booster ? booster->speed : 0,
             .grip = piece.grip,
             .speedLimit = piece.speedLimit,
             .sideStep = piece.sideStep,
             .uniform = piece.bankRate == 0},
            table);
}

void Track::appendDeck(const PlacedPiece& piece, Table& table) {
    std::size_t count = 0;
    for (const PlacedPiece& plank : piece.planks()) {
        if (count > 0) {
            spans_.back().end = plank.s; // the same but for rounding
        }
        append(plank, table);
        spans_.back().kind = SpanKind::Deck;
        spans_.back().deck = std::get<Crossing>(piece.shape).deck;
        spans_.back().plank = count++;
    }
    spans_.back().end = piece.s + piece.length;
}

void Track::addSpan(Span span, Table& table) {
    span.firstSample =
        spans_.empty() ? 0 : spans_.back().firstSample + static_cast<std::size_t>(spans_.back().segments) + 1;
    span.firstGrade = table.grades.size();
    const auto points =
        std::span(table.samples).subspan(span.firstSample, static_cast<std::size_t>(span.segments) + 1);
    for (std::size_t i = 1; i < (span.gradesPerMetre == 0 ? 2 : points.size()); ++i) {
        table.grades.emplace_back(points[i - 1], points[i]);
    }
    spans_.push_back(span);
}

double Track::halfWidthAt(double s) const {
    const std::vector<Vec2>& widths = table_->widths;
    if (widths.empty()) {
        return halfWidth();
    }
    const auto to = std::ranges::upper_bound(widths.begin() + 1, widths.end() - 1, s, {}, &Vec2::x);
    return std::max(halfWidth(), valueAt(std::span(to - 1, 2), s) / 2);
}

int Track::laneAt(double offset) const {
    return std::clamp(static_cast<int>(std::floor((offset + halfWidth()) / laneWidth())) + 1, 1, lanes_);
}

Station Track::stationAt(double s) const {
    s = std::clamp(s, 0.0, length());
    auto span = std::ranges::upper_bound(spans_, s, {}, &Span::begin) - 1;
    if (!span->solid() && s == span->begin && span != spans_.begin()) {
        --span;
    }
    return {static_cast<std::size_t>(span - spans_.begin()), s};
}

Station Track::nearest(Vec2 point) const {
    const auto fromPoint = [point](const CurvePoint& sample) {
        return Vec3{sample.frame.position.x - point.x, sample.frame.position.y - point.y, 0};
    };
    Station best;
    double leastSquare = kInfinity;
    double bound = kInfinity; // from a coarse first look, so that the search can leap over what is far away
    for (const Span& span : spans_) {
        for (std::size_t i = 0; span.solid() && i < samples(span).size(); i += 256) {
            bound = std::min(bound, norm(fromPoint(samples(span)[i])));
        }
    }
    for (std::size_t index = 0; index < spans_.size(); ++index) {
        const Span& span = spans_[index];
        const auto points = samples(span);
        for (std::size_t i = 0; span.solid() && i + 1 < points.size(); ++i) {
            const Vec3 start = fromPoint(points[i]);
            const Vec3 chord = fromPoint(points[i + 1]) - start;
            const double u =
                chord == Vec3{} ? 0 : std::clamp(-dot(start, chord) / dot(chord, chord), 0.0, 1.0);
            const Vec3 miss = start + u * chord;
            if (dot(miss, miss) < leastSquare) {
                leastSquare = dot(miss, miss);
                best = {index, std::min(span.end, span.begin + (static_cast<double>(i) + u) * span.spacing)};
            }
            i += static_cast<std::size_t>(std::max(0.0, (norm(start) - bound) / span.spacing - 2));
        }
    }
    return best;
}

CurvePoint Track::pointAt(Station station) const {
    const Span& span = spans_[station.span];
    const auto [index, u] = segmentAt((station.s - span.begin) / span.spacing, span.segments);
    const CurvePoint& a = samples_[span.firstSample + static_cast<std::size_t>(index)];
    const CurvePoint& b = samples_[span.firstSample + static_cast<std::size_t>(index) + 1];

    // Cubic Hermite interpolation: the chord, plus the bulge that the two tangents ask for.
    const Vec3 chord = b.frame.position - a.frame.position;
    const Vec3 bulge =
        (1 - u) * (span.spacing * a.frame.tangent - chord) - u * (span.spacing * b.frame.tangent - chord);
    const Vec3 position = a.frame.position + u * chord + (span.solid() ? u * (1 - u) : 0) * bulge;
    return {.frame = frameAlong(position, mix(a.frame.tangent, b.frame.tangent, u),
                                mix(a.frame.normal, b.frame.normal, u)),
            .normalCurvature = mix(a.normalCurvature, b.normalCurvature, u),
            .sideCurvature = mix(a.sideCurvature, b.sideCurvature, u),
            .twist = mix(a.twist, b.twist, u)};
}

Frame Track::laneFrame(Station station, double offset) const {
    const CurvePoint centre = pointAt(station);
    Frame lane = centre.frame;
    lane.position = centre.frame.point({0, 0, offset});
    if (offset * centre.twist != 0) {
        // The lane is c + offset × B, so it runs along (1 − offset κB) T + offset × twist × N. The first
        // factor is kept positive for an inner lane that is further from the centre line than the turn's
        // radius.
        const Vec3 along{std::max(0.1, 1 - offset * centre.sideCurvature), offset * centre.twist, 0};
        lane.tangent = normalised(centre.frame.direction(along));
        lane.normal = cross(lane.binormal, lane.tangent);
    }
    return lane;
}

} // namespace trackyard
