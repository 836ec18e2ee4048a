#include "physics/roadside.h"

#include "physics/ground.h"

namespace trackyard {
namespace {

constexpr double kMarkerSpacing = 8; ///< m

/// Whether two places are on the same stretch: as near along their track as they are across the land.
bool adjoin(const Surfaces& surfaces, const Location& a, const Location& b, double apart) {
    const Track& track = surfaces.tracks()[a.track];
    const double along = std::abs(a.station.s - b.station.s);
    return a.track == b.track && (track.closed() ? std::min(along, track.length() - along) : along) <
                                     1.3 * apart + 2 * kMarkerSpacing;
}

} // namespace

Roadside::Roadside(const Surfaces& surfaces, double floor, std::span<const Pier> others)
    : crossings_(surfaces.tracks().size()) {
    for (std::size_t track = 0; track < surfaces.tracks().size(); ++track) {
        mark(surfaces, track);
    }
    markerIndex_.sort();
    findCrossings(surfaces);
    for (const Track& track : surfaces.tracks()) {
        addPiers(surfaces, track, floor);
    }
    trackPiers_ = piers_.size();
    piers_.insert(piers_.end(), others.begin(), others.end());
    for (const auto& [axes, box, footing] : piers_) {
        pierIndex_.add({axes.point(box.centre()), norm(box.high - box.low) / 2});
    }
    pierIndex_.sort();
}

void Roadside::mark(const Surfaces& surfaces, std::size_t track) {
    const Track& own = surfaces.tracks()[track];
    const int count = own.isFullSize() ? static_cast<int>(std::ceil(own.length() / kMarkerSpacing)) : 0;
    for (int i = 0; i < count; ++i) {
        const Location at{track, own.stationAt(own.length() * (i + 0.5) / count)};
        const Marker& marker = markers_.emplace_back(Marker{at, surfaces.centre(at).frame});
        markerIndex_.add({marker.frame.position, own.halfWidthAt(at.station.s) + kVergeWidth +
                                                     kHighestEmbankment + kMarkerSpacing / 2});
    }
}

void Roadside::findCrossings(const Surfaces& surfaces) {
    constexpr double kLeastSine = 0.25; // of the angle between the two
    constexpr double kLevel = 1.5;      // m
    for (const Marker& own : markers_) {
        std::vector<LevelCrossing>& found = crossings_[own.at.track];
        if (surfaces.tracks()[own.at.track].surface() != SurfaceKind::Road) {
            continue;
        }
        markerIndex_.forEachNear({own.frame.position, 0}, [&](std::size_t index) {
            const auto& [at, frame] = markers_[index];
            const Vec3 apart = frame.position - own.frame.position;
            const double sine = dot(own.frame.tangent, frame.binormal);
            if (std::abs(sine) < kLeastSine || std::abs(apart.y) > kLevel || norm(apart) > kMarkerSpacing ||
                adjoin(surfaces, own.at, at, norm(apart))) {
                return;
            }
            const double ahead = dot(apart, frame.binormal) / sine;
            const double s = own.at.station.s + ahead;
            if (std::abs(ahead) < kMarkerSpacing && (found.empty() || std::abs(s - found.back().s) > 1.5)) {
                const double slant = std::abs(dot(own.frame.tangent, frame.tangent));
                const double reach = (surfaces.tracks()[at.track].halfWidthAt(at.station.s) +
                                      slant * surfaces.tracks()[own.at.track].halfWidthAt(s)) /
                                     std::abs(sine);
                found.push_back(
                    {s,
                     reach,
                     {own.frame.point({ahead, 0, 0}), frame.tangent, frame.normal, frame.binormal}});
            }
        });
    }
}

std::optional<Location> Roadside::neighbourOf(const Surfaces& surfaces, const Location& own,
                                              Vec3 point) const {
    constexpr double kVehicleReach = 4; // m
    std::optional<Location> nearest;
    double least = kInfinity;
    markerIndex_.forEachNear({point, kVehicleReach}, [&](std::size_t index) {
        const auto& [at, frame] = markers_[index];
        const double apart = norm(frame.position - point);
        const bool overhead = frame.position.y - point.y > kHighestEmbankment;
        if (apart < least && !overhead && !adjoin(surfaces, own, at, apart)) {
            least = apart;
            nearest = at;
        }
    });
    return nearest;
}

void Roadside::addPiers(const Surfaces& surfaces, const Track& track, double floor) {
    const double unit = track.laneWidth();
    const double spacing = std::max(5 * unit, track.length() / 500);
    const auto nearDeck = [&](double s) { // a bridge has piers of its own
        return track.spans()[track.stationAt(s - 1.5 * unit).span].kind == SpanKind::Deck ||
               track.spans()[track.stationAt(s + 1.5 * unit).span].kind == SpanKind::Deck;
    };
    double next = unit / 2;
    for (std::size_t index = 0; track.isFullSize() && index < track.spans().size(); ++index) {
        const Span& span = track.spans()[index];
        if (!span.rigid() || span.kind == SpanKind::Loop) {
            next = span.end + unit / 2;
            continue;
        }
        const bool endsInAir =
            index + 1 == track.spans().size() ? !track.closed() : !track.spans()[index + 1].solid();
        const double last = std::max(span.begin, span.end - unit / 2);
        while (next < (endsInAir ? last - unit : span.end)) {
            if (!nearDeck(next)) {
                addPiersAt(surfaces, track, {index, next}, floor);
            }
            next += spacing;
        }
        if (endsInAir && !nearDeck(last)) {
            addPiersAt(surfaces, track, {index, last}, floor);
        }
    }
}

/// One under each side, or beside it if there is track below.
void Roadside::addPiersAt(const Surfaces& surfaces, const Track& track, Station station, double floor) {
    constexpr double kTallest = 900; // m
    const Frame at = track.pointAt(station).frame;
    const double half = track.halfWidthAt(station.s);
    const double unit = track.laneWidth();
    if (at.normal.y < 0.7 || isEmbanked(at, surfaces.land(), floor)) {
        return;
    }
    for (const double side : {-1.0, 1.0}) {
        for (const double reach : {half / 2, half + 0.4 * unit}) {
            const Vec3 top = at.point({0, -0.09 * unit, side * reach}) -
                             0.2 * unit * (std::abs(at.tangent.y) + std::abs(at.binormal.y)) * kUp;
            const Vec3 foot{top.x, surfaces.land().heightAt(top, floor), top.z};
            if (const double height = top.y - foot.y;
                height > 0 && height < kTallest && !blocksTrack(surfaces, foot, height)) {
                const Vec3 across = normalised(cross(at.tangent, kUp));
                // It goes on under a sloping bank.
                piers_.push_back({{foot, cross(kUp, across), kUp, across},
                                  {unit * Vec3{-0.16, -0.1, -0.2}, {0.16 * unit, height, 0.2 * unit}}});
                break;
            }
        }
    }
}

bool Roadside::blocksTrack(const Surfaces& surfaces, Vec3 foot, double height) const {
    constexpr double kClearance = 1.1; // m from its middle
    constexpr double kHeadroom = 2;    // m
    bool blocks = false;
    markerIndex_.forEachNear({foot + height / 2 * kUp, height / 2}, [&](std::size_t index) {
        const auto& [at, frame] = markers_[index];
        const Vec3 local = frame.localOf(Vec3{foot.x, frame.position.y, foot.z} - frame.position);
        blocks = blocks ||
                 (frame.position.y < foot.y + height - kHeadroom &&
                  std::abs(local.x) < kMarkerSpacing / 2 + kClearance &&
                  std::abs(local.z) < surfaces.tracks()[at.track].halfWidthAt(at.station.s) + kClearance);
    });
    return blocks;
}

} // namespace trackyard
