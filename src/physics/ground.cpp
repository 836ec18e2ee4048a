#include "physics/ground.h"

namespace trackyard {
namespace {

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

/// Whether a point is off the end of an open track, and of any apron there.
bool isPastEnd(const Track& track, const Foothold& hold) {
    return !track.closed() &&
           (hold.s() < -kApronBefore || hold.s() > track.length() + (track.endsAtFinish() ? kApronAfter : 0));
}

std::optional<Ground> roadUnder(const Surroundings& around, Foothold& hold, Vec3 point) {
    const Surfaces& surfaces = around.surfaces;
    hold.follow(surfaces, point);
    const Location near = hold.location();
    const Track& track = surfaces.tracks()[near.track];
    const Span& span = surfaces.span(near);
    const CurvePoint& here = hold.centre();
    const double offset = hold.offset();
    const double outside = std::max(0.0, std::abs(offset) - hold.halfWidth());
    const double onBank = std::max(0.0, outside - kVergeWidth);
    if (!span.solid() || onBank > kHighestEmbankment ||
        (onBank > 0 && !isEmbanked(here.frame, surfaces.land(), around.environment.floor))) {
        return std::nullopt;
    }
    const bool onLeft = span.grip.x == span.grip.y || offset < track.laneOffset(track.laneAt(offset));
    const double grip = onLeft ? span.grip.x : span.grip.y;
    if (span.kind == SpanKind::Deck) {
        return outside > 0 ? std::nullopt : deckUnder(around, span, point, grip);
    }
    if (isPastEnd(track, hold)) {
        return std::nullopt;
    }
    // The face is c(s) + z B(s). To second order it rises from the frame's plane by ½ κN a² + z twist a.
    const double along = hold.along();
    const double rise = along * (here.normalCurvature * along / 2 + offset * here.twist);
    const double slope =
        (here.normalCurvature * along + offset * here.twist) / std::max(0.3, 1 - offset * here.sideCurvature);
    constexpr double kVergeCurve = kVergeDrop / (kVergeWidth * kVergeWidth);
    const double drop = onBank > 0 ? kVergeDrop + onBank : kVergeCurve * outside * outside;
    const double fall =
        std::copysign(onBank > 0 ? 1 : 2 * kVergeCurve * outside, offset) - here.twist * along;
    const Vec3 normal = slope == 0 && fall == 0 ? kUp : normalised({-slope, 1, fall});
    return Ground{outside > 0 ? Paving::Verge : Paving::Road, normal.y * (hold.local().y - rise + drop),
                  here.frame.direction(normal), outside > 0 ? kGrassGrip : grip};
}

/// A verge may run into the floor. A road that lies under it has been dug in.
bool standsOver(const std::optional<Ground>& road, const Ground& other, double reach) {
    return road && road->height > -reach &&
           ((road->paving == Paving::Road && other.paving == Paving::Floor) || road->height < other.height);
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

[[gnu::flatten]] Ground groundUnder(const Surroundings& around, Foothold& hold, Vec3 point, double reach,
                                    const std::optional<Location>& neighbour) {
    Ground ground{.height = point.y - around.environment.floor, .grip = kGrassGrip};
    if (const Land& land = around.surfaces.land(); !land.valleys().empty()) {
        const Slope face = land.under(point, around.environment.floor);
        ground.normal = face.normal();
        ground.height = dot(point - face.point, ground.normal);
    }
    if (const std::optional<Ground> road = roadUnder(around, hold, point); standsOver(road, ground, reach)) {
        ground = *road;
    }
    if (neighbour) {
        constexpr double kFlush = 1e-3; // m; where two are level with each other, its own counts
        Foothold beside(around.surfaces, *neighbour);
        const std::optional<Ground> other = roadUnder(around, beside, point);
        if (standsOver(other, ground, reach) &&
            (other->height < ground.height - kFlush || other->paving < ground.paving)) {
            ground = *other;
        }
    }
    return ground;
}

Ground groundUnderWheel(const Surroundings& around, Foothold& hold, Vec3 centre, double radius,
                        const std::optional<Location>& neighbour) {
    Ground nearest = groundUnder(around, hold, centre, 0.3 * radius, neighbour);
    if (const Location near = hold.location(); !around.surfaces.span(near).solid()) {
        for (const Direction side : {Direction::Backward, Direction::Forward}) {
            const std::optional<Ground> edge = edgeNear(around.surfaces, near, side, centre, 2 * radius);
            nearest = edge && edge->height < nearest.height ? *edge : nearest;
        }
    }
    return nearest;
}

} // namespace trackyard
