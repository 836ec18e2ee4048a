#include "kinds/train/crashes.h"

#include "kinds/train/air_brake.h"
#include "kinds/train/incidents.h"
#include "physics/pier_contact.h"

namespace trackyard::train {
namespace {

/// Only a wreck is moved out of an overlap. The rails hold the others.
void takeBlow(State& train, VehicleId id, const Impact& impact, StepContext& context) {
    Vehicle& vehicle = train.vehicles[id.vehicle];
    vehicle.turning = vehicle.body.pose.direction(vehicle.body.spin);
    if (impact.closingSpeed && vehicle.motion == Motion::Lying) {
        vehicle.motion = Motion::Derailed;
    }
    if (vehicle.motion == Motion::Derailed) {
        vehicle.body.pose.position = vehicle.body.pose.position + Vec3{impact.shift.x, 0, impact.shift.z};
    }
    const std::array<Figure, 4> figures{numberOf(id),
                                        Figure{impact.closingSpeed.value_or(0), Unit::MetrePerSecond}};
    const bool isFixed = impact.other == Collider::Role::Fixed;
    if (!isFixed && impact.closingSpeed > kCrashSpeed && !train.hasDerailed() &&
        train.result.outcome == Outcome::Running) {
        crash(train, id, {"Vehicle %1 hit the body of another at %2.", figures}, *impact.closingSpeed,
              context);
    } else if (isNews(impact, train.lastStruck, context.time)) {
        report(context, train, id, EventType::Collided,
               {isFixed ? "Vehicle %1 hit a pier or a truss at %2."
                        : "Vehicle %1 hit the body of another at %2.",
                figures})
            .impactSpeed = impact.closingSpeed;
    }
}

} // namespace

Collider colliderOf(State& train, VehicleId id) {
    const Build& build = train.buildOf(id.vehicle);
    return {id.rider,      &train.vehicles[id.vehicle].body,
            build.inertia, build.inertia.mass,
            build.hull(),  Collider::Role::Free,
            id.vehicle};
}

void crash(State& train, VehicleId id, const Cause& cause, double closing, StepContext& context) {
    for (Vehicle& vehicle : train.vehicles) { // the shock parts couplings faster than the pipe's wave runs
        vent(vehicle, context.time);
    }
    if (train.result.outcome == Outcome::Running) {
        train.result = {Outcome::Crashed, context.time, std::abs(meanSpeed(train))};
        report(context, train, id, EventType::Crashed, cause).impactSpeed = closing;
    }
}

void keepApart(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context) {
    for (const auto& [vehicle, other] : train.foulings) {
        State& theirs = *fleet.trainAt(other.rider);
        const Collider a = colliderOf(train, {rider, vehicle});
        const Collider b = colliderOf(theirs, other);
        const bool bothLie =
            train.vehicles[vehicle].motion == Motion::Lying && fleet[other].motion == Motion::Lying;
        if (const std::optional<Collision> collision = bothLie ? std::nullopt : collisionOf(a, b)) {
            context.bookBetween(rider, other.rider, Loss::Impact, resolve(*collision, a, b));
            takeBlow(train, {rider, vehicle}, collision->onFirst, context);
            takeBlow(theirs, other, collision->onSecond, context);
        }
    }
    for (std::uint32_t i = 0; i < train.vehicles.size(); ++i) {
        if (train.vehicles[i].motion == Motion::Derailed) {
            const Collider own = colliderOf(train, {rider, i});
            forEachPierHit(context.around, own, [&](const Collision& collision, const Collider& pier) {
                context.ledgers[rider].book(Loss::Impact, resolve(collision, own, pier));
                takeBlow(train, {rider, i}, collision.onFirst, context);
            });
        }
    }
}

} // namespace trackyard::train
