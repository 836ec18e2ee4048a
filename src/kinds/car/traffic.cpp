#include "kinds/car/traffic.h"

namespace trackyard::car {
namespace {

constexpr double kLookBack = 40;   ///< m
constexpr double kWalkingPace = 1; ///< m/s

/// How far (m) a hull reaches from its centre of mass, either way along a direction.
double reachOf(const Frame& pose, const Box& hull, Vec3 direction) {
    return std::max(-hull.low.x, hull.high.x) * std::abs(dot(pose.tangent, direction)) +
           hull.high.y * std::abs(dot(pose.normal, direction)) +
           hull.high.z * std::abs(dot(pose.binormal, direction));
}

} // namespace

Wait Rival::wait() const {
    const bool queues = car != nullptr && car->running() && car->driving.plan.wait == Wait::Held;
    return queues || std::abs(speed) > 0.1 ? Wait::Held : Wait::Blocked;
}

// v T + v² / 2b = d
double Following::speedWithin(double distance) const {
    const double lag = braking * reaction;
    return std::sqrt(lag * lag + 2 * braking * std::max(0.0, distance - spare)) - lag;
}

double Following::speedBehind(const Rival& rival) const {
    return speedWithin(rival.gap +
                       rival.speed * std::abs(rival.speed) / (2 * std::max(braking, rival.braking)));
}

Traffic::Traffic(const State& car, const trackyard::State& world, std::span<const Collider> colliders,
                 const Surroundings& around, double horizon)
    : car_(car), world_(world), colliders_(colliders), around_(around),
      track_(around.surfaces.tracks()[car.location.track]), horizon_(horizon) {
    for (const Collider& collider : colliders) {
        const auto* other =
            collider.role == Collider::Role::Free ? world.bodies[collider.body].getIf<State>() : nullptr;
        if (other != nullptr && other != &car && other->location.track == car.location.track) {
            const bool keepsApart = other->setup->spec.driver == Driver::Auto && !car.races() &&
                                    std::abs(other->laneOffset - car.laneOffset) > 1;
            pursued_ = pursued_ || (other->running() && !keepsApart &&
                                    (track_.closed() || other->foothold.s() < car.foothold.s()));
            see(collider, other->foothold, other);
        } else if (other != &car &&
                   dot(collider.motion->velocity, collider.motion->velocity) < kWalkingPace * kWalkingPace) {
            seeWreck(collider);
        }
    }
}

double Traffic::aheadOf(double s) const {
    const double ahead = s - car_.foothold.s();
    return track_.closed() ? std::remainder(ahead, track_.length()) : ahead;
}

void Traffic::see(const Collider& collider, const Foothold& hold, const State* other) {
    const double ahead = aheadOf(hold.s());
    if (ahead > horizon_ || ahead < (car_.races() ? -kLookBack : 0) || std::abs(hold.local().y - 1) > 3) {
        return;
    }
    const RigidBody& body = *collider.motion;
    const Frame& own = car_.chassis.pose;
    const Box& hull = car_.setup->hull;
    const Vec3 right = hold.centre().frame.binormal;
    // On the inside of a turn they are nearer than their s says.
    const double apart =
        std::clamp(norm(body.pose.position - own.position), std::abs(ahead) / 2, std::abs(ahead));
    const Rival rival{.ahead = ahead,
                      .gap = apart - reachOf(body.pose, collider.hull, hold.forward()) -
                             (ahead > 0 ? hull.high.x : -hull.low.x),
                      .offset = hold.offset(),
                      .abreast = reachOf(body.pose, collider.hull, right) + hull.high.z,
                      .speed = dot(body.velocity, hold.forward()),
                      .drift = dot(body.velocity, right),
                      .braking = other != nullptr ? around_.environment.gravity *
                                                        other->setup->limitsOn(other->ground.grip).braking
                                                  : 1,
                      .car = other};
    if (!car_.races()) {
        const Interval swept{std::min(0.0, rival.drift), std::max(0.0, rival.drift)}; // m in the next second
        const double lane = car_.laneOffset - rival.offset;
        if (std::abs(lane - std::clamp(lane, swept.least, swept.most)) > rival.abreast + 0.3) {
            return;
        }
    }
    const auto distance = [](const Rival& each) { return std::abs(each.ahead); };
    if (count_ < rivals_.size()) {
        rivals_.at(count_++) = rival;
    } else if (Rival& furthest = *std::ranges::max_element(rivals_, {}, distance);
               distance(rival) < distance(furthest)) {
        furthest = rival;
    }
}

/// Something that belongs to another track may have come to rest on this one.
void Traffic::seeWreck(const Collider& collider) {
    const Vec3 position = collider.motion->pose.position;
    const Vec3 apart = position - car_.chassis.pose.position;
    if (norm(apart) < horizon_ && dot(apart, car_.foothold.forward()) > 0) {
        Foothold hold(around_.surfaces, around_.surfaces.ahead(car_.location, norm(apart)));
        hold.follow(around_.surfaces, position);
        if (std::abs(hold.local().x) < 1 || !track_.closed()) {
            see(collider, hold, nullptr);
        }
    }
}

/// `passage` (s) is from when this car would reach the crossing until it would be clear of it.
Wait Traffic::claimOn(const LevelCrossing& crossing, const Collider& collider, Interval passage) const {
    const RigidBody& body = *collider.motion;
    const auto* other = world_.bodies[collider.body].getIf<State>();
    const Vec3 local = crossing.other.localOf(body.pose.position - crossing.other.position);
    const bool onThisRoad =
        other != nullptr && other->location.track == car_.location.track &&
        std::abs(aheadOf(other->foothold.s())) < horizon_ &&
        std::abs(aheadOf(other->foothold.s()) - aheadOf(crossing.s)) < 1.5 * norm(local) + crossing.reach;
    if (onThisRoad || std::hypot(local.y, local.z) > crossing.reach + 2 + std::abs(local.x) / 3) {
        return Wait::None;
    }
    const double distance = std::abs(local.x) - track_.halfWidthAt(crossing.s) -
                            reachOf(body.pose, collider.hull, crossing.other.tangent) - 0.5;
    const double closing = -std::copysign(1.0, local.x) * dot(body.velocity, crossing.other.tangent);
    if (distance < 0) {
        return norm(body.velocity) > 0.1 ? Wait::Held : Wait::Blocked;
    }
    const double arrival = closing > 0 ? distance / closing : kInfinity;
    if (other == nullptr || !other->drivesItself()) {
        return arrival < passage.most ? Wait::Held : Wait::None;
    }
    // Of two drivers who give way, the first to arrive goes first. Where that is close, the first in the
    // scene does.
    constexpr double kClose = 1.5; // s
    const auto own = std::ranges::find(colliders_, &car_.chassis, &Collider::motion);
    const bool precedes = collider.body < own->body;
    const bool waits = other->running() && distance < 6 && closing > -0.1;
    return arrival < std::min(passage.most, passage.least + (precedes ? kClose : -kClose)) ||
                   (precedes && waits)
               ? Wait::Held
               : Wait::None;
}

void Traffic::giveWay(Plan& plan, const Following& following) const {
    constexpr double kMargin = 3; // s
    const double speed = std::max(0.0, car_.forwardSpeed());
    const double hardest = around_.environment.gravity * car_.setup->limitsOn(car_.ground.grip).braking;
    for (const LevelCrossing& crossing : around_.surfaces.roadside().crossingsOf(car_.location.track)) {
        const double distance = aheadOf(crossing.s) - crossing.reach - car_.setup->hull.high.x;
        if (distance > horizon_ || 2 * hardest * distance < speed * speed) { // it is too late to stop
            continue;
        }
        const double across = distance + 2 * crossing.reach + car_.setup->spec.body.length;
        const Interval passage{distance / std::max(3.0, speed), across / std::max(3.0, speed) + kMargin};
        for (const Collider& collider : colliders_) {
            if (const Wait wait =
                    collider.motion != &car_.chassis ? claimOn(crossing, collider, passage) : Wait::None;
                wait != Wait::None) {
                plan.keepUnder(following.speedWithin(distance), wait);
            }
        }
    }
}

} // namespace trackyard::car
