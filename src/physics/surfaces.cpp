#include "physics/surfaces.h"

#include <cmath>
#include <utility>

namespace trackyard {
namespace {

/// The progress (m) at which a race on a track with a finish line ends.
double raceLength(const Track& track) {
    return track.lastLap() * track.length() + *track.finish();
}

} // namespace

void Surfaces::add(Track track) {
    grids_.push_back(std::make_shared<const LandingGrid>(track));
    tracks_.push_back(std::move(track));
    switchesOf_.emplace_back();
}

void Surfaces::share(const Surfaces& other, std::size_t track, const TrackSpec& spec) {
    grids_.push_back(other.grids_[track]);
    tracks_.emplace_back(other.tracks_[track]).takeBoosters(spec);
    switchesOf_.emplace_back();
}

void Surfaces::add(const Switch& junction) {
    switchesOf_[junction.main].push_back(switches_.size());
    if (junction.branch != junction.main) {
        switchesOf_[junction.branch].push_back(switches_.size());
    }
    switches_.push_back(junction);
}

Grade Surfaces::grade(const Location& at) const {
    return stretch(at).gradeAt(at.station.s);
}

double Surfaces::middleOfLane(const Location& at, double offset) const {
    const Track& track = tracks_[at.track];
    return track.laneOffset(track.laneAt(offset));
}

Location Surfaces::onLapOf(Location at, const Location& other) const {
    const Track& track = tracks_[at.track];
    const bool sameCircuit = track.closed() && at.track == other.track;
    at.lap =
        sameCircuit ? static_cast<int>(std::lround((progress(other) - at.station.s) / track.length())) : 0;
    return at;
}

bool Surfaces::finishBetween(const Location& from, const Location& to) const {
    const Track& track = tracks_[to.track];
    return track.finish() && from.track == to.track && progress(from) < raceLength(track) &&
           raceLength(track) <= progress(to);
}

std::optional<Location> Surfaces::neighbour(const Location& at, Direction direction) const {
    const std::vector<Span>& spans = tracks_[at.track].spans();
    const bool forward = direction == Direction::Forward;
    const bool atEnd = at.station.span == (forward ? spans.size() - 1 : 0);
    if (atEnd && !tracks_[at.track].closed()) {
        return std::nullopt;
    }
    const std::size_t next = (at.station.span + (forward ? 1 : spans.size() - 1)) % spans.size();
    return Location{at.track,
                    {next, forward ? spans[next].begin : spans[next].end},
                    at.lap + (atEnd ? static_cast<int>(direction) : 0)};
}

std::optional<Location> Surfaces::beyond(const Location& at, Direction direction) const {
    const std::optional<Location> next = neighbour(at, direction);
    return next && span(*next).solid() ? next : std::nullopt;
}

std::optional<Location> Surfaces::acrossGap(const Location& at, Direction direction) const {
    const std::optional<Location> gap = neighbour(at, direction);
    return gap && !span(*gap).solid() ? beyond(*gap, direction) : std::nullopt;
}

Location Surfaces::ahead(Location at, double distance) const {
    const Track& track = tracks_[at.track];
    const double s = at.station.s + distance;
    if (s > span(at).begin && s < span(at).end) {
        at.station.s = s;
        return at;
    }
    const double laps = track.closed() ? std::floor(s / track.length()) : 0;
    return {at.track, track.stationAt(s - laps * track.length()), at.lap + static_cast<int>(laps)};
}

Location Surfaces::towards(const Location& at, Vec3 point) const {
    const Track& track = tracks_[at.track];
    const CurvePoint here = centre(at);
    const Vec3 away = point - here.frame.position;
    const double along = dot(away, here.frame.tangent);
    if (!track.closed()) {
        return ahead(at, along);
    }
    // Outside a curve, a point moves this many times as far as the place abreast of it. Far outside, whole
    // steps would overshoot by more each time, and count laps that were never driven.
    const double leverage =
        1 - dot(away, here.frame.direction({0, here.normalCurvature, here.sideCurvature}));
    return ahead(at, std::clamp(along / std::max(1.0, leverage), -track.length() / 4, track.length() / 4));
}

Vec3 Surfaces::carriedAside(const Location& takeoff, Station from, Station to) const {
    const Span& loop = span(takeoff);
    const auto share = [&](Station at) {
        return sideStepShare((at.s - loop.begin) / (loop.end - loop.begin));
    };
    return (share(to) - share(from)) * loop.sideStep;
}

std::optional<Touch> Surfaces::firstTouch(const Chord& chord, double floor,
                                          const std::optional<Location>& ignored) const {
    std::optional<Touch> first;
    // The floor is a little softer than a face, so that track which lies on the floor is met first.
    const double level = land_.heightAt(chord.to, floor) - 2 * kContactDepth;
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
        const auto crossing = grids_[track]->firstCrossing(tracks_[track], chord, ignoredSpan);
        if (crossing && (!first || crossing->fraction < first->fraction)) {
            first = Touch{crossing->fraction, Location{track, crossing->station}, crossing->offset};
        }
    }
    return first;
}

std::optional<Location> Surfaces::loopJustLeft(const Departure& departure, Vec3 position) const {
    constexpr double kClearance = 0.02; // m
    if (norm(position - departure.position) > kClearance) {
        return std::nullopt;
    }
    const Location& at = departure.location;
    const bool forward = departure.direction == Direction::Forward;
    std::optional<Location> last;
    if (at.station.s == (forward ? span(at).end : span(at).begin)) {
        last = at;
    } else if (at.station.s == (forward ? span(at).begin : span(at).end)) {
        last = beyond(at, forward ? Direction::Backward : Direction::Forward);
    }
    return last && span(*last).kind == SpanKind::Loop ? last : std::nullopt;
}

std::optional<double> Surfaces::throughFinishGate(const Location& at, const Chord& chord) const {
    const Track& track = tracks_[at.track];
    if (!track.finish() ||
        (track.closed() && std::abs(progress(at) - raceLength(track)) > track.length() / 2)) {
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
