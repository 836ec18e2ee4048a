#include "kinds/train/wreck.h"

#include "physics/friction.h"
#include "physics/ground.h"

namespace trackyard::train {
namespace {

constexpr double kFriction = 0.5;
constexpr double kReach = 0.6;         ///< m under the ballast, past which a point is beneath the track
constexpr double kDeepest = 0.04;      ///< m; the ground pushes no harder for more than this
constexpr double kGroundDamping = 0.6; ///< of critical
constexpr double kCreepSpeed = 0.1;    ///< m/s
constexpr double kSettleTime = 0.5;    ///< s

/// Its wheels, its sills and its roof.
std::array<Vec3, 12> hullOf(const Build& build) {
    std::array<Vec3, 12> points;
    std::size_t count = 0;
    for (const Side side : kSides) {
        for (const double across : {-0.5, 0.5}) {
            const double end = build.edges[side] - 0.5 * signOf(side);
            points.at(count++) = {build.supports[side].x, -build.comHeight, across * kGauge};
            points.at(count++) = {end, kBufferHeight - build.comHeight, across * kBodyWidth};
            points.at(count++) = {end, build.stock.height - build.comHeight, across * kBodyWidth};
        }
    }
    return points;
}

struct Scraping {
    Wrench wrench;
    double deckPower = 0; ///< W that a deck gives
    bool down = false;
    bool onDeck = false;
};

/// Each point bears a quarter of the mass, on a spring as stiff as the rails' joint.
Scraping scrape(Vehicle& vehicle, const Build& build, StepContext& context) {
    const Frame& pose = vehicle.body.pose;
    const double stiffness = build.inertia.mass / 4 * kJointFrequency * kJointFrequency;
    const double damping = 2 * kGroundDamping * build.inertia.mass / 4 * kJointFrequency;
    Foothold middle(context.around.surfaces, vehicle.ground);
    middle.follow(context.around.surfaces, pose.position);
    vehicle.ground = middle.location();
    Scraping all;
    for (const Vec3 point : hullOf(build)) {
        const Vec3 arm = pose.direction(point);
        Foothold near = middle;
        const Ground ground = groundUnder(context.around, near, pose.position + arm, kReach);
        if (ground.height >= 0) {
            continue;
        }
        const Vec3 velocity = vehicle.velocityAt(arm) - ground.velocity;
        const double rising = dot(velocity, ground.normal);
        const double giving = 1 + 4 * kStep * (damping + kStep * stiffness) * ground.inverseMass;
        const double load =
            std::max(0.0, stiffness * std::min(-ground.height, kDeepest) - damping * rising) / giving;
        // Until it slides, the point is held by the damper, which acts as a mass of c Δt would.
        const Vec3 rub = frictionImpulse(velocity, ground.normal, kStep * kFriction * load,
                                         [&](Vec3) { return giving / (kStep * damping); });
        const Vec3 force = load * ground.normal + (1 / kStep) * rub;
        all.wrench.add(arm, force);
        all.deckPower += dot(force, ground.velocity);
        all.down = true;
        if (ground.contactPoint) {
            context.contacts.loads.push_back({*ground.contactPoint, -force});
            all.onDeck = true;
        }
    }
    return all;
}

} // namespace

void derail(State& train, std::size_t index, const Surroundings& around, Ledger& ledger) {
    Vehicle& vehicle = train.vehicles[index];
    ledger.book(Loss::Impact, std::exchange(vehicle.stored, 0));
    for (AxleState& wheel : train.axlesOf(index)) {
        ledger.book(Loss::Impact, train.buildOf(index).wheelMass / 2 * wheel.speed * wheel.speed);
        wheel = {.distance = wheel.distance};
    }
    vehicle.motion = Motion::Derailed;
    vehicle.joints.items.fill({.danger = 2});
    vehicle.tractiveForce = vehicle.brakeForce = vehicle.resistance = vehicle.power = vehicle.stillFor = 0;
    vehicle.ground = withinTrack(around.surfaces, train.anchorsOf(index).front().place.at);
}

// Friction is viscous at the lowest speeds, so a wreck would creep for ever. One that has all but stopped is
// left lying until it is pulled or pushed harder than friction would hold.
void tumble(Vehicle& vehicle, const Build& build, StepContext& context) {
    RigidBody& body = vehicle.body;
    const double weight = build.inertia.mass * context.around.environment.gravity;
    if (vehicle.motion == Motion::Lying && norm(vehicle.wrench.force) <= kFriction * weight) {
        return;
    }
    vehicle.motion = Motion::Derailed;
    const Scraping ground = scrape(vehicle, build, context);
    const RigidBody before = body;
    accelerate(body, build.inertia,
               {vehicle.wrench.force + ground.wrench.force - weight * kUp,
                vehicle.wrench.torque + ground.wrench.torque});
    const double power = (dot(ground.wrench.force, before.velocity + body.velocity) +
                          dot(body.pose.localOf(ground.wrench.torque), before.spin + body.spin)) /
                         2;
    context.ledger().bookNet(Loss::Impact, kStep * (ground.deckPower - power));

    const double kinetic = kineticEnergy(body, build.inertia);
    const bool creeps = ground.down && kinetic < build.inertia.mass / 2 * kCreepSpeed * kCreepSpeed;
    vehicle.stillFor = creeps ? vehicle.stillFor + kStep : 0;
    if (vehicle.stillFor > kSettleTime && !ground.onDeck) {
        context.ledger().book(Loss::Impact, kinetic);
        body.velocity = body.spin = {};
        vehicle.motion = Motion::Lying;
    }
    drift(body, build.inertia);
}

} // namespace trackyard::train
