#include "physics/ground.h"

#include <utility>

namespace trackyard {
namespace {

/// A point in the axes of the track's frame at the place that it is nearly abreast of.
struct Abreast {
    CurvePoint here;
    Vec3 local;
    double along = 0; ///< m of s from there to the point
};

Abreast follow(const Surfaces& surfaces, Location& near, Vec3 point) {
    Abreast found;
    for (int i = 0; i < 4; ++i) {
        found.here = surfaces.centre(near);
        found.local = found.here.frame.localOf(point - found.here.frame.position);
        // Inside a curve, the place abreast of a point moves further than the point does.
        found.along = found.local.x / std::max(0.3, 1 - found.local.y * found.here.normalCurvature -
                                                        found.local.z * found.here.sideCurvature);
        const Location from = std::exchange(near, surfaces.ahead(near, std::clamp(found.along, -20.0, 20.0)));
        if (near.station.span == from.station.span && std::abs(near.station.s - from.station.s) < 0.25) {
            break;
        }
    }
    return found;
}

/// A deck has no verges. One that has fallen is part of the floor, and one that hangs is no ground at all.
std::optional<Ground> deckUnder(const Surroundings& around, const Span& span, Vec3 point, double grip) {
    constexpr double kLeastUpright = 0.3;
    const Deck& deck = around.decks[span.deck];
    const std::optional<ContactPoint> contactPoint = deck.contactPointUnder(span.plank, deck.inPlane(point));
    if (!contactPoint) {
        return std::nullopt;
    }
    const Plank plank = deck.plank(contactPoint->plank);
    if (plank.normal().y < kLeastUpright || deck.hasFallen(*contactPoint, around.environment.floor)) {
        return std::nullopt;
    }
    return Ground{Paving::Road,
                  plank.heightOf(deck.inPlane(point)),
                  deck.direction(plank.normal()),
                  grip,
                  contactPoint,
                  deck.direction(plank.velocityAt(contactPoint->fraction)),
                  plank.inverseMassAt(contactPoint->fraction)};
}

std::optional<Ground> roadUnder(const Surroundings& around, Location& near, Vec3 point) {
    const Surfaces& surfaces = around.surfaces;
    const Track& track = surfaces.tracks()[near.track];
    auto [here, local, along] = follow(surfaces, near, point);
    const Span& span = surfaces.span(near);
    const double outside = std::max(0.0, std::abs(local.z) - track.halfWidth());
    if (!span.solid() || outside > kVergeWidth) {
        return std::nullopt;
    }
    const bool onLeft = local.z < track.laneOffset(track.laneAt(local.z));
    const double grip = onLeft ? span.grip.x : span.grip.y;
    if (span.kind == SpanKind::Deck) {
        return outside > 0 ? std::nullopt : deckUnder(around, span, point, grip);
    }
    if (const bool atStart = near.station.s == 0;
        !track.closed() && (atStart || near.station.s == track.length())) {
        const double apron = track.endsAtFinish() ? kApronAfter : 0;
        if (atStart ? local.x < -kApronBefore : local.x > apron) {
            return std::nullopt;
        }
        here.normalCurvature = here.twist = 0;
    }
    // The face is c(s) + z B(s). To second order it rises from the frame's plane by ½ κN a² + z twist a.
    const double rise = along * (here.normalCurvature * along / 2 + local.z * here.twist);
    const double slope = (here.normalCurvature * along + local.z * here.twist) /
                         std::max(0.3, 1 - local.z * here.sideCurvature);
    constexpr double kVergeCurve = kVergeDrop / (kVergeWidth * kVergeWidth);
    const Vec3 normal = normalised({-slope, 1, std::copysign(2 * kVergeCurve * outside, local.z)});
    return Ground{outside > 0 ? Paving::Verge : Paving::Road,
                  normal.y * (local.y - rise + kVergeCurve * outside * outside), here.frame.direction(normal),
                  outside > 0 ? kGrassGrip : grip};
}

/// The end of the road on one side of the gap that `near` is in, if the point is over it and within `reach`
/// (m).
std::optional<Ground> edgeNear(const Surfaces& surfaces, const Location& near, Direction side, Vec3 point,
                               double reach) {
    const std::optional<Location> edge = surfaces.beyond(near, side);
    if (!edge || !surfaces.span(*edge).rigid()) {
        return std::nullopt;
    }
    const Frame frame = surfaces.centre(*edge).frame;
    const Vec3 local = frame.localOf(point - frame.position);
    const double distance = std::hypot(local.x, local.y);
    if (local.y <= 0 || distance > reach || std::abs(local.z) > surfaces.tracks()[near.track].halfWidth()) {
        return std::nullopt;
    }
    const Vec2 grip = surfaces.span(*edge).grip;
    return Ground{Paving::Road, distance, frame.direction({local.x / distance, local.y / distance, 0}),
                  std::min(grip.x, grip.y)};
}

} // namespace

Ground groundUnder(const Surroundings& around, Location& near, Vec3 point, double reach) {
    Ground level{.height = point.y - around.environment.floor, .grip = kGrassGrip};
    if (const Land& land = around.surfaces.land(); !land.valleys().empty()) {
        const Slope face = land.under(point, around.environment.floor);
        level.normal = face.normal();
        level.height = dot(point - face.point, level.normal);
    }
    const std::optional<Ground> road = roadUnder(around, near, point);
    const bool stands =
        road && road->height > -reach && (road->paving == Paving::Road || road->height < level.height);
    return stands ? *road : level;
}

Ground groundUnderWheel(const Surroundings& around, Location& near, Vec3 centre, double radius) {
    Ground nearest = groundUnder(around, near, centre, 0.3 * radius);
    if (!around.surfaces.span(near).solid()) {
        for (const Direction side : {Direction::Backward, Direction::Forward}) {
            const std::optional<Ground> edge = edgeNear(around.surfaces, near, side, centre, 2 * radius);
            nearest = edge && edge->height < nearest.height ? *edge : nearest;
        }
    }
    return nearest;
}

} // namespace trackyard
