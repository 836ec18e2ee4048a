#include "track/landing_grid.h"

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

constexpr std::size_t kSegmentsPerPatch = 8;
constexpr int kBisections = 40;

/// How far (m) a track is solid behind its face. What flies is a point at its wheels' level, so this is the
/// height of a car as well as the thickness of the track.
double depthOf(const Track& track) {
    return track.laneWidth() / 2;
}

/// Calls `visit` with a key for each cell that `box` touches. Cells that share a key cost only time.
template <class Visit>
void forEachCell(const Box& box, double cellSize, const Visit& visit) {
    const auto cell = [cellSize](double x) { return static_cast<std::int64_t>(std::floor(x / cellSize)); };
    for (auto x = cell(box.low.x); x <= cell(box.high.x); ++x) {
        for (auto y = cell(box.low.y); y <= cell(box.high.y); ++y) {
            for (auto z = cell(box.low.z); z <= cell(box.high.z); ++z) {
                visit(static_cast<std::uint32_t>(x * 73'856'093 + y * 19'349'663 + z * 83'492'791));
            }
        }
    }
}

/// The space that belongs to one segment lies between the planes square to the track at its two samples.
/// Neighbours share a plane, so nothing can slip between them.
class Slab {
public:
    Slab(const Track& track, std::size_t span, std::size_t segment)
        : track_(track), span_(span), segment_(segment),
          near_(track.samples(track.spans()[span])[segment].frame),
          far_(track.samples(track.spans()[span])[segment + 1].frame) {}

    std::optional<FaceCrossing> crossing(const Chord& chord) const {
        Interval inside{0, 1};
        if (!clip(inside, pastNear(chord.from), pastNear(chord.to)) ||
            !clip(inside, beforeFar(chord.from), beforeFar(chord.to))) {
            return std::nullopt;
        }
        const auto above = [&](double fraction) { return locate(chord, fraction).height >= -kContactDepth; };
        if (!above(inside.least) || above(inside.most)) {
            return std::nullopt;
        }
        for (int i = 0; i < kBisections; ++i) {
            const double middle = (inside.least + inside.most) / 2;
            (above(middle) ? inside.least : inside.most) = middle;
        }
        const FaceCrossing found = locate(chord, inside.least).place;
        return std::abs(found.offset) <= track_.halfWidth() ? std::optional(found) : std::nullopt;
    }

    /// Clips the chord against the six sides of the solid in turn. The last that it comes in by is the one
    /// that it hits.
    std::optional<Obstruction> obstruction(const Chord& chord) const {
        Interval inside{0, 1};
        if (liesBesideItself() || !clip(inside, pastNear(chord.from), pastNear(chord.to)) ||
            !clip(inside, beforeFar(chord.from), beforeFar(chord.to))) {
            return std::nullopt;
        }
        const Located in = locate(chord, inside.least);
        const Located out = locate(chord, inside.most);
        std::optional<Vec3> normal = openEndMet(chord);
        Interval solid{0, 1};
        const auto side = [&](double atIn, double atOut, std::optional<Vec3> outward) {
            const double before = solid.least;
            const bool meets = clip(solid, atIn, atOut);
            normal = solid.least > before ? outward : normal;
            return meets;
        };
        const double half = track_.halfWidth();
        const bool meets = side(-kContactDepth - in.height, -kContactDepth - out.height, std::nullopt) &&
                           side(depthOf(track_) + in.height, depthOf(track_) + out.height, -near_.normal) &&
                           side(half - in.place.offset, half - out.place.offset, near_.binormal) &&
                           side(half + in.place.offset, half + out.place.offset, -near_.binormal);
        return meets && normal
                   ? std::optional(Obstruction{mix(inside.least, inside.most, solid.least), *normal})
                   : std::nullopt;
    }

    std::optional<FaceCrossing> lipMet(const Chord& chord, double lip) const {
        const std::optional<Obstruction> met = obstruction(chord);
        if (!met || met->normal != openEndMet(chord)) {
            return std::nullopt;
        }
        const Located at = locate(chord, met->fraction);
        return at.height > -lip ? std::optional(at.place) : std::nullopt;
    }

private:
    struct Located {
        FaceCrossing place;
        double height = 0; ///< m above the face
    };

    double pastNear(Vec3 p) const { return dot(p - near_.position, near_.tangent); }
    double beforeFar(Vec3 p) const { return dot(far_.position - p, far_.tangent); }

    /// The two halves of a loop with no side step cross in the model, where a real one's lie side by side.
    bool liesBesideItself() const {
        const Span& span = track_.spans()[span_];
        return span.kind == SpanKind::Loop && span.sideStep == Vec3{} && near_.normal.y > 0;
    }

    /// The outward normal, if the chord comes in by a plane past which the track does not go on.
    std::optional<Vec3> openEndMet(const Chord& chord) const {
        const std::vector<Span>& spans = track_.spans();
        const auto isOpen = [&](bool last, std::size_t next) {
            return (last && !track_.closed()) || !spans[next % spans.size()].solid();
        };
        if (segment_ == 0 && pastNear(chord.from) < 0 && isOpen(span_ == 0, span_ + spans.size() - 1)) {
            return -near_.tangent;
        }
        const bool atEnd = static_cast<int>(segment_) + 1 == spans[span_].segments;
        return atEnd && beforeFar(chord.from) < 0 && isOpen(span_ + 1 == spans.size(), span_ + 1)
                   ? std::optional(far_.tangent)
                   : std::nullopt;
    }

    /// Narrows `range` to where a linear function, with these values at 0 and 1, is not negative.
    static bool clip(Interval& range, double atStart, double atEnd) {
        if (atStart < 0 && atEnd < 0) {
            return false;
        }
        if (atStart < 0) {
            range.least = std::max(range.least, atStart / (atStart - atEnd));
        } else if (atEnd < 0) {
            range.most = std::min(range.most, atStart / (atStart - atEnd));
        }
        return range.least < range.most;
    }

    Located locate(const Chord& chord, double fraction) const {
        const Vec3 p = mix(chord.from, chord.to, fraction);
        const double thickness = pastNear(p) + beforeFar(p);
        const double u = thickness > 0 ? pastNear(p) / thickness : 0;
        const Span& span = track_.spans()[span_];
        const double s = span.begin + (static_cast<double>(segment_) + u) * span.spacing;
        const Station station{span_, std::clamp(s, span.begin, span.end)};
        const Frame frame = track_.pointAt(station).frame;
        return {{fraction, station, dot(p - frame.position, frame.binormal)},
                dot(p - frame.position, frame.normal)};
    }

    const Track& track_;
    std::size_t span_;
    std::size_t segment_;
    const Frame& near_;
    const Frame& far_;
};

} // namespace

LandingGrid::LandingGrid(const Track& track)
    : cellSize_(std::max(4 * track.halfWidth(), 32 * scaleOf(track.surface()).sampleSpacing)) {
    for (std::size_t span = 0; span < track.spans().size(); ++span) {
        if (track.spans()[span].rigid()) {
            addPatches(track, span);
        }
    }
    for (std::uint32_t patch = 0; patch < patches_.size(); ++patch) {
        const Box& box = patches_[patch].bounds;
        bounds_.add(box.low);
        bounds_.add(box.high);
        forEachCell(box, cellSize_, [&](std::uint32_t cell) { entries_.push_back({cell, patch}); });
    }
    std::ranges::sort(entries_);
}

void LandingGrid::addPatches(const Track& track, std::size_t span) {
    // The face bulges between samples by far less than this.
    const double margin = 0.05 * scaleOf(track.surface()).sampleSpacing + 0.001 * track.halfWidth();
    const auto samples = track.samples(track.spans()[span]);
    for (std::size_t first = 0; first + 1 < samples.size(); first += kSegmentsPerPatch) {
        const std::size_t end = std::min(first + kSegmentsPerPatch, samples.size() - 1);
        Box box;
        for (std::size_t i = first; i <= end; ++i) {
            for (const double height : {0.0, -depthOf(track)}) {
                box.add(samples[i].frame.point({0, height, -track.halfWidth()}));
                box.add(samples[i].frame.point({0, height, track.halfWidth()}));
            }
        }
        patches_.push_back({box.padded(margin), span, first, end});
    }
}

template <class Find>
auto LandingGrid::firstNear(const Chord& chord, const Find& find) const {
    Box swept;
    swept.add(chord.from);
    swept.add(chord.to);
    decltype(find(0U, 0U)) first;
    if (!swept.overlaps(bounds_)) {
        return first;
    }
    const auto test = [&](const Patch& patch) {
        for (std::size_t segment = patch.firstSegment; segment < patch.endSegment; ++segment) {
            if (const auto found = find(patch.span, segment);
                found && (!first || found->fraction < first->fraction)) {
                first = found;
            }
        }
    };
    forEachCell(swept, cellSize_, [&](std::uint32_t cell) {
        for (const Entry& entry : std::ranges::equal_range(entries_, cell, {}, &Entry::cell)) {
            if (const Patch& patch = patches_[entry.patch]; patch.bounds.overlaps(swept)) {
                test(patch);
            }
        }
    });
    return first;
}

std::optional<FaceCrossing> LandingGrid::firstCrossing(const Track& track, const Chord& chord,
                                                       std::optional<std::size_t> ignoredSpan) const {
    return firstNear(chord, [&](std::size_t span, std::size_t segment) {
        return span == ignoredSpan ? std::nullopt : Slab(track, span, segment).crossing(chord);
    });
}

std::optional<Obstruction> LandingGrid::firstObstruction(const Track& track, const Chord& chord) const {
    if (track.surface() == SurfaceKind::Wire) {
        return std::nullopt;
    }
    return firstNear(chord, [&](std::size_t span, std::size_t segment) {
        return Slab(track, span, segment).obstruction(chord);
    });
}

std::optional<FaceCrossing> LandingGrid::firstLip(const Track& track, const Chord& chord, double lip) const {
    return firstNear(chord, [&](std::size_t span, std::size_t segment) {
        return Slab(track, span, segment).lipMet(chord, lip);
    });
}

} // namespace trackyard
