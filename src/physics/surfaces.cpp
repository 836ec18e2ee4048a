#include "physics/surfaces.h"

#include <cmath>
#include <utility>

namespace trackyard {
namespace {

/// The progress (m) at which a race on a track with a finish line ends.
double raceLength(const Track& track) {
    return track.lastLap() * track.length() + *track.finish();
}

/// A top is as soft as the floor, so that track which lies on it is met first.
std::optional<Touch> touchOf(Box box, const Chord& chord) {
    box.high.y -= 2 * kContactDepth;
    Touch touch{.fraction = -1};
    double leaving = 1;
    for (const Vec3 axis : {Vec3{1, 0, 0}, kUp, Vec3{0, 0, 1}}) {
        const double from = dot(chord.from, axis);
        const double move = dot(chord.to, axis) - from;
        if (move == 0 && (from <= dot(box.low, axis) || from >= dot(box.high, axis))) {
            return std::nullopt;
        }
        if (move != 0) {
            const auto [in, out] =
                std::minmax({(dot(box.low, axis) - from) / move, (dot(box.high, axis) - from) / move});
            touch = in > touch.fraction ? Touch{.fraction = in, .obstacle = move > 0 ? -axis : axis} : touch;
            leaving = std::min(leaving, out);
        }
    }
    touch.obstacle = touch.obstacle == kUp ? std::nullopt : touch.obstacle;
    return touch.fraction >= 0 && touch.fraction < leaving ? std::optional(touch) : std::nullopt;
}

} // namespace

void Surfaces::add(Track track) {
    grids_.push_back(std::make_shared<const LandingGrid>(track));
    tracks_.push_back(std::move(track));
    switchesOf_.emplace_back();
}

void Surfaces::share(const Surfaces& other, std::size_t track, const TrackSpec& spec) {
    grids_.push_back(other.grids_[track]);
    tracks_.emplace_back(other.tracks_[track]).retune(spec);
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

double Surfaces::noseAtStart(const Location& at, double nose) const {
    const Track& track = tracks_[at.track];
    return track.finish() && *track.finish() - nose > (track.lastLap() == 0 ? at.station.s : 0) ? nose : 0;
}

bool Surfaces::finishBetween(const Location& from, const Location& to, double nose) const {
    const Track& track = tracks_[to.track];
    if (!track.finish() || from.track != to.track) {
        return false;
    }
    const double line = raceLength(track) - track.leadOf(nose);
    return progress(from) < line && line <= progress(to);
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

Location Surfaces::nudged(const Location& at, double distance, double nose) const {
    Location to = at;
    to.station.s += distance;
    const bool within = to.station.s > span(at).begin && to.station.s < span(at).end;
    return within && !finishBetween(at, to, nose) ? to : at;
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

std::optional<Touch> Surfaces::firstObstacle(const Chord& chord, double lip) const {
    std::optional<Touch> first;
    const auto consider = [&first](const std::optional<Touch>& touch) {
        first = touch && (!first || touch->fraction < first->fraction) ? touch : first;
    };
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        if (const auto met = grids_[track]->firstObstruction(tracks_[track], chord)) {
            const auto face = grids_[track]->firstLip(tracks_[track], chord, lip);
            consider(face ? Touch{face->fraction, Location{track, face->station}, face->offset}
                          : Touch{.fraction = met->fraction, .obstacle = met->normal});
        }
    }
    for (const Box& solid : furniture_) {
        consider(touchOf(solid, chord));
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

std::optional<double> Surfaces::throughFinishGate(const Location& at, const Chord& chord, double nose) const {
    const Track& track = tracks_[at.track];
    if (!track.finish() ||
        (track.closed() && std::abs(progress(at) - raceLength(track)) > track.length() / 2)) {
        return std::nullopt;
    }
    const Frame gate = track.pointAt(track.stationAt(*track.finish() - track.leadOf(nose))).frame;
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
