// Toy cars and balls meet in a lane, at a crossing or in the air. A look now and then finds which of them
// could, so riders that race side by side cost next to nothing.

#include "world/bumping.h"

#include "world/blows.h"

namespace trackyard {
namespace {

constexpr Tick kTicksBetweenLooks = 100;

/// A rider with its place in space.
struct Placed : Bumping {
    Frame pose;
    Vec3 velocity;

    Ellipsoid solid() const {
        return {pose.point({0, bumper.rise, 0}), pose.tangent, bumper.reach, bumper.girth};
    }
    double radius() const { return std::max(bumper.reach, bumper.girth); }
    /// The velocity that it gains from each N·s along `normal`. Its track takes the rest.
    Vec3 response(Vec3 normal) const {
        return (1 / bumper.mass) * (bumper.flies() ? normal : dot(normal, pose.tangent) * pose.tangent);
    }
};

std::optional<Placed> placed(const State& state, const Surroundings& around, std::size_t rider) {
    const BodyState& body = state.bodies[rider];
    const std::optional<Bumper> own = riderKindOf(body).bumperOf(body);
    if (!own) {
        return std::nullopt;
    }
    const Kinematics motion = riderKindOf(body).motionOf(body, around);
    return Placed{
        {rider, *own}, motion.pose, own->flies() ? motion.velocity : own->velocity * motion.pose.tangent};
}

/// Whether two ride the same stretch of a track, where only those in one lane meet.
bool shareStretch(const Placed& a, const Placed& b, const Surfaces& surfaces) {
    if (a.bumper.flies() || b.bumper.flies() || a.bumper.location.track != b.bumper.location.track) {
        return false;
    }
    const Track& track = surfaces.tracks()[a.bumper.location.track];
    const double along = std::abs(a.bumper.location.station.s - b.bumper.location.station.s);
    return (track.closed() ? std::min(along, track.length() - along) : along) <
           1.3 * norm(a.pose.position - b.pose.position) + a.radius() + b.radius();
}

/// Tracks that lie in one another, as a flat loop's two ends do, stand for ones that lie side by side.
bool pathsCross(const Placed& a, const Placed& b) {
    return a.bumper.flies() || b.bumper.flies() || std::abs(dot(a.pose.tangent, b.pose.binormal)) > 0.2;
}

void findLanes(Encounters& encounters, const Surfaces& surfaces, std::span<const Placed> all) {
    struct InLane {
        std::pair<std::size_t, int> lane;
        std::size_t rider = 0;
    };
    thread_local std::vector<InLane> riding; // kept only for its memory
    riding.clear();
    for (const Placed& own : all) {
        if (const std::size_t track = own.bumper.location.track; !own.bumper.flies()) {
            riding.push_back({{track, surfaces.tracks()[track].laneAt(own.bumper.offset)}, own.rider});
        }
    }
    std::ranges::sort(riding, {}, [](const InLane& own) { return std::pair(own.lane, own.rider); });
    encounters.lanes.clear();
    for (auto first = riding.begin(); first != riding.end();) {
        const auto end = std::ranges::upper_bound(riding, first->lane, {}, &InLane::lane);
        if (end - first > 1) {
            std::ranges::transform(first, end, std::back_inserter(encounters.lanes.emplace_back().riders),
                                   &InLane::rider);
        }
        first = end;
    }
}

void look(State& state, const Surroundings& around) {
    thread_local std::vector<Placed> all; // kept only for its memory
    all.clear();
    double fastest = 0;
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        if (const std::optional<Placed> own = placed(state, around, rider)) {
            all.push_back(*own);
            fastest = std::max(fastest, norm(own->velocity));
        }
    }
    Encounters& encounters = state.encounters;
    encounters.nextLook = state.tick + kTicksBetweenLooks;
    findLanes(encounters, around.surfaces, all);

    const double stride = (fastest + kMostGain / 2) * secondsAt(kTicksBetweenLooks);
    const auto bound = [stride](const Placed& own) {
        return BroadPhase::Bound{own.pose.position, own.radius() + own.bumper.rise + stride};
    };
    BroadPhase& broadPhase = state.contacts.broadPhase;
    for (const Placed& own : all) {
        broadPhase.add(bound(own));
    }
    broadPhase.sort();
    encounters.near.clear();
    for (const Placed& own : all) {
        broadPhase.forEachNear(bound(own), [&](std::size_t index) {
            if (const Placed& other = all[index];
                other.rider > own.rider && !shareStretch(own, other, around.surfaces)) {
                encounters.near.push_back({{own.rider, other.rider}});
            }
        });
    }
    broadPhase.clear();
}

/// An overlap is undone by speed, but by no more than the two met with, so that it makes no energy.
void strike(State& state, StepContext& context, const Placed& a, const Placed& b, const Separation& apart) {
    const auto& [gap, normal] = apart;
    const double closing = dot(a.velocity - b.velocity, normal);
    const double inverseMass = dot(a.response(normal) + b.response(normal), normal);
    const double parting =
        closing > kLeastBounce ? restitutionOf(a, b) * closing : std::min(closing, -gap / kStep);
    const double impulse = (closing + parting) / inverseMass;
    std::array<Knocked, 2> knocks;
    for (const auto& [own, other, sign] : {std::tuple{&a, &b, -1.0}, {&b, &a, 1.0}}) {
        const Vec3 change = sign * impulse * own->response(normal);
        const double along = dot(change, own->pose.tangent);
        reportBlow(state, context, own->rider, other->rider,
                   own->bumper.flies() ? Blow{closing, norm(own->velocity), norm(own->velocity + change)}
                                       : Blow{closing, own->bumper.velocity, own->bumper.velocity + along});
        knocks.at(sign > 0 ? 1 : 0) = {own->rider, {along, change}};
    }
    deliver(state, context, knocks);
    for (Encounters::Lane& lane : state.encounters.lanes) {
        lane.due = 0; // either may now be faster than its lane allowed for
    }
}

/// Returns the tick until which they cannot meet.
Tick bumpInSpace(State& state, StepContext& context, RiderPair pair) {
    const std::optional<Placed> a = placed(state, context.around, pair.first);
    const std::optional<Placed> b = placed(state, context.around, pair.second);
    if (!a || !b) {
        return state.encounters.nextLook;
    }
    const double stride = kStep * (norm(a->velocity) + norm(b->velocity) + kMostGain);
    if (const double clear = norm(a->solid().centre - b->solid().centre) - a->radius() - b->radius();
        clear > stride) {
        return state.tick + static_cast<Tick>(clear / stride);
    }
    if (!pathsCross(*a, *b) || shareStretch(*a, *b, context.around.surfaces)) {
        return 0;
    }
    const Separation apart = separationOf(a->solid(), b->solid());
    const double closing = dot(a->velocity - b->velocity, apart.normal);
    if (apart.gap < stride && areSolid(state.encounters, pair.first, pair.second, apart.gap) &&
        closing > 1e-9 && apart.gap < closing * kStep) {
        strike(state, context, *a, *b, apart);
    }
    return state.tick + static_cast<Tick>(apart.gap / stride);
}

/// Not inlined, so that a step in which none are near saves no registers.
[[gnu::noinline]] void bumpThoseNear(State& state, StepContext& context) {
    if (std::exchange(state.contacts.lanesChanged, false) || state.tick >= state.encounters.nextLook) {
        look(state, context.around);
    }
    for (Encounters::NearPair& pair : state.encounters.near) {
        if (state.tick >= pair.due) {
            pair.due = bumpInSpace(state, context, pair.riders);
        }
    }
    for (Encounters::Lane& lane : state.encounters.lanes) {
        if (state.tick >= lane.due) {
            lane.due = bumpInLane(state, context, lane.riders);
        }
    }
}

} // namespace

bool hasBumping(const Scene& scene) {
    return std::ranges::count_if(scene.riders,
                                 [](const Rider& rider) { return rider.vehicle.can(Ability::Bumps); }) > 1;
}

void startBumping(const Model& model, State& state) {
    std::vector<Ellipsoid> starts;
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        const std::optional<Placed> own = placed(state, surroundings(model, state), rider);
        starts.push_back(own ? own->solid() : Ellipsoid());
    }
    state.encounters.stillness.resize(starts.size());
    state.encounters.starts = std::make_shared<const std::vector<Ellipsoid>>(std::move(starts));
}

void bump(State& state, StepContext& context) {
    const Encounters& encounters = state.encounters;
    if (state.contacts.lanesChanged || state.tick >= encounters.nextLook || !encounters.near.empty() ||
        !encounters.lanes.empty()) {
        bumpThoseNear(state, context);
    }
}

} // namespace trackyard
