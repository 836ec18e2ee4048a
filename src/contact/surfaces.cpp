#include "contact/surfaces.h"

#include <cmath>
#include <utility>

namespace trackyard {

void Surfaces::add(Track track) {
    grids_.emplace_back(track);
    tracks_.push_back(std::move(track));
}

Grade Surfaces::grade(const Location& at) const {
    return stretch(at).gradeAt(at.station.s);
}

double Surfaces::middleOfLane(const Location& at, double offset) const {
    const Track& track = tracks_[at.track];
    return track.laneOffset(track.laneAt(offset));
}

std::optional<Location> Surfaces::beyond(const Location& at, Direction direction) const {
    const std::vector<Span>& spans = tracks_[at.track].spans();
    const bool forward = direction == Direction::Forward;
    if (at.station.span == (forward ? spans.size() - 1 : 0)) {
        return std::nullopt;
    }
    const std::size_t next = forward ? at.station.span + 1 : at.station.span - 1;
    if (!spans[next].solid()) {
        return std::nullopt;
    }
    return Location{at.track, {next, forward ? spans[next].begin : spans[next].end}};
}

Location Surfaces::towards(const Location& at, Vec3 point) const {
    const Frame frame = centre(at).frame;
    return {at.track, tracks_[at.track].stationAt(at.station.s + dot(point - frame.position, frame.tangent))};
}

std::optional<Touch> Surfaces::firstTouch(const Chord& chord, double floor,
                                          const std::optional<Location>& ignored) const {
    std::optional<Touch> first;
    // The floor is a little softer than a face, so that track which lies on the floor is met first.
    const double level = floor - 2 * kContactDepth;
    if (chord.from.y < level) {
        first = Touch{.fraction = 0};
    } else if (chord.to.y < level) {
        first = Touch{.fraction = (chord.from.y - level) / (chord.from.y - chord.to.y)};
    }
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        std::optional<std::size_t> ignoredSpan;
        if (ignored && ignored->track == track) {
            ignoredSpan = ignored->station.span;
        }
        const auto crossing = grids_[track].firstCrossing(tracks_[track], chord, ignoredSpan);
        if (crossing && (!first || crossing->fraction < first->fraction)) {
            first = Touch{crossing->fraction, Location{track, crossing->station}, crossing->offset};
        }
    }
    return first;
}

std::optional<double> Surfaces::throughFinishGate(const Location& at, const Chord& chord) const {
    const Track& track = tracks_[at.track];
    if (!track.finish()) {
        return std::nullopt;
    }
    const Frame gate = track.pointAt(track.stationAt(*track.finish())).frame;
    const double before = dot(chord.from - gate.position, gate.tangent);
    const double after = dot(chord.to - gate.position, gate.tangent);
    if (before >= 0 || after < 0) {
        return std::nullopt;
    }
    const double fraction = before / (before - after);
    const Vec3 inGate = mix(chord.from, chord.to, fraction) - gate.position;
    const double height = dot(inGate, gate.normal);
    const bool inside = std::abs(dot(inGate, gate.binormal)) <= track.halfWidth() &&
                        height >= -kContactDepth && height <= kGateHeightInLanes * track.laneWidth();
    return inside ? std::optional(fraction) : std::nullopt;
}

} // namespace trackyard
