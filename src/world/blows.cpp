// Two ellipsoids with the shape matrices Σ, whose centres are d apart, touch where the greatest over λ of
//     dᵀ (Σ₁ / λ + Σ₂ / (1 − λ))⁻¹ d
// is 1. That is Perram and Wertheim's contact function. The greatest is where λ is the first one's share of
// their two half widths along the normal, which a few rounds find.

#include "world/blows.h"

#include "world/rider_kind.h"

namespace trackyard {

Separation separationOf(const Ellipsoid& a, const Ellipsoid& b) {
    const Vec3 apart = b.centre - a.centre;
    if (norm(apart) < 1e-9) {
        return {-(a.girth + b.girth), kUp};
    }
    const auto stretched = [](const Ellipsoid& own, Vec3 v) { // Σ v
        return own.girth * own.girth * v +
               (own.reach * own.reach - own.girth * own.girth) * dot(own.axis, v) * own.axis;
    };
    Vec3 scaled = apart;
    for (int i = 0; i < 4; ++i) {
        const double ofA = std::sqrt(dot(scaled, stretched(a, scaled)));
        const double share = ofA / (ofA + std::sqrt(dot(scaled, stretched(b, scaled))));
        const auto row = [&](Vec3 v) {
            return (1 / share) * stretched(a, v) + (1 / (1 - share)) * stretched(b, v);
        };
        const Vec3 x = row({1, 0, 0});
        const Vec3 y = row({0, 1, 0});
        const Vec3 z = row({0, 0, 1});
        scaled = (1 / dot(x, cross(y, z))) *
                 (apart.x * cross(y, z) + apart.y * cross(z, x) + apart.z * cross(x, y));
    }
    const Vec3 normal = normalised(scaled);
    return {dot(apart, normal) * (1 - 1 / std::sqrt(dot(apart, scaled))), normal};
}

bool areSolid(Encounters& encounters, std::size_t a, std::size_t b, double gap) {
    const RiderPair pair{std::min(a, b), std::max(a, b)};
    const Ellipsoid& one = (*encounters.starts)[a];
    const Ellipsoid& other = (*encounters.starts)[b];
    const double apart = norm(one.centre - other.centre);
    const bool together = apart < one.girth + other.girth ||
                          (apart < one.reach + other.reach && separationOf(one, other).gap < -1e-6);
    const auto place = std::ranges::lower_bound(encounters.parted, pair);
    if (!together || (place != encounters.parted.end() && *place == pair)) {
        return true;
    }
    if (gap >= 0) {
        encounters.parted.insert(place, pair);
    }
    return gap >= 0;
}

void reportBlow(const State& state, StepContext& context, std::size_t rider, std::size_t other,
                const Blow& blow) {
    constexpr double kLeastReported = 0.05; // m/s
    if (blow.closing < kLeastReported) {
        return;
    }
    const auto speed = [](double value) { return Figure{value, Unit::MetrePerSecond}; };
    const BodyState& own = state.bodies[rider];
    context.events.push_back(
        {.time = context.time + kStep,
         .body = rider,
         .type = EventType::Collided,
         .position = riderKindOf(own).motionOf(own, context.around).pose.position,
         .speed = std::abs(blow.before),
         .impactSpeed = blow.closing,
         .cause = {"Met a rider of %1 times its own mass at a closing speed of %2, and went from %3 to %4.",
                   {Figure{riderKindOf(state.bodies[other]).massOf(state.bodies[other]) /
                           riderKindOf(own).massOf(own)},
                    speed(blow.closing), speed(blow.before), speed(blow.after)}},
         .other = other});
}

void deliver(State& state, StepContext& context, std::span<const Knocked> knocks) {
    double lost = 0;
    for (const auto& [rider, knock] : knocks) {
        BodyState& body = state.bodies[rider];
        context.body = rider;
        const auto unbooked = [&] {
            return context.ledger().unbooked(body.kind().energyIn(body, context.around).total());
        };
        lost += unbooked();
        riderKindOf(body).takeKnock(body, knock, context);
        lost -= unbooked();
    }
    for (const Knocked& each : knocks) {
        context.ledgers[each.rider].bookNet(Loss::Impact, lost / static_cast<double>(knocks.size()));
    }
}

} // namespace trackyard
