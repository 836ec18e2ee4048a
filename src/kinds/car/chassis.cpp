// The hull's corners meet the ground by sequential impulses (physics/friction.h). Each sweep sets
//     Pₙ′ = max(0, Pₙ + (parting speed − vₙ) / w)

#include "kinds/car/chassis.h"

#include "core/tick.h"
#include "physics/collision.h"
#include "physics/friction.h"

#include <utility>

namespace trackyard::car {
namespace {

constexpr double kHullFriction = 0.5;
constexpr int kHullSweeps = 8;

/// Its floor ends at the axles, and its roof is shorter than its waist.
std::array<Vec3, 12> hullPoints(const Setup& setup) {
    const Box& hull = setup.hull;
    std::array<Vec3, 12> points;
    for (std::size_t wheel = 0; wheel < kWheels; ++wheel) {
        const double end = isFront(wheel) ? hull.high.x : hull.low.x;
        const double side = wheel % 2 == 0 ? hull.low.z : hull.high.z;
        points[3 * wheel] = {setup.corners[wheel].mount.x, hull.low.y, 0.8 * side};
        points[3 * wheel + 1] = {end, mix(hull.low.y, hull.high.y, 0.45), side};
        points[3 * wheel + 2] = {mix(hull.centre().x, end, 0.5), hull.high.y, 0.8 * side};
    }
    return points;
}

} // namespace

std::optional<double> scrape(Chassis& chassis, const Setup& setup, const Ground& ground) {
    struct Touch {
        Vec3 point;
        double gap = 0;
        double normalImpulse = 0; ///< N·s so far
        Vec3 friction;
    };
    const Vec3 up = chassis.pose.localOf(ground.normal);
    const double reach = kStep * (std::abs(dot(chassis.velocity, ground.normal)) +
                                  setup.spec.body.length * norm(chassis.spin)) +
                         1e-3;
    const Vec3 half = 0.5 * (setup.hull.high - setup.hull.low);
    if (ground.height + dot(setup.hull.centre(), up) -
            dot(half, {std::abs(up.x), std::abs(up.y), std::abs(up.z)}) >
        reach) {
        return std::nullopt;
    }
    std::array<Touch, 12> all;
    std::size_t count = 0;
    double hardest = 0;
    for (const Vec3 corner : hullPoints(setup)) {
        if (const double gap = ground.height + dot(corner, up); gap < reach) {
            all[count] = {chassis.pose.point(corner), gap};
            hardest = std::max(hardest,
                               dot(ground.velocity - chassis.velocityAt(all[count++].point), ground.normal));
        }
    }
    bool touched = false;
    Vec3 groundVelocity = ground.velocity; // a deck gives way to the blows
    const auto hit = [&](Vec3 point, Vec3 impulse) {
        applyImpulse(chassis, setup.sprung(), point, impulse);
        groundVelocity = groundVelocity - ground.inverseMass * impulse;
    };
    const auto inverseMassOfBoth = [&](Vec3 point, Vec3 direction) {
        return inverseMassAt(chassis, setup.sprung(), point, direction) + ground.inverseMass;
    };
    for (int sweep = 0; sweep < kHullSweeps; ++sweep) {
        for (auto& [point, gap, normalImpulse, friction] : std::span(all).first(count)) {
            const double wanted =
                partingSpeed(gap) - dot(chassis.velocityAt(point) - groundVelocity, ground.normal);
            const double lastNormal = std::exchange(
                normalImpulse,
                std::max(0.0, normalImpulse + wanted / inverseMassOfBoth(point, ground.normal)));
            hit(point, (normalImpulse - lastNormal) * ground.normal);
            touched = touched || normalImpulse > 0;

            const Vec3 lastFriction = std::exchange(
                friction,
                frictionImpulse(
                    chassis.velocityAt(point) - groundVelocity, ground.normal, kHullFriction * normalImpulse,
                    [&](Vec3 along) { return inverseMassOfBoth(point, along); }, friction));
            hit(point, friction - lastFriction);
        }
    }
    return touched ? std::optional(hardest) : std::nullopt;
}

} // namespace trackyard::car
