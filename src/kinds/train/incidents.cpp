#include "kinds/train/incidents.h"

#include "kinds/train/placing.h"

namespace trackyard::train {
namespace {

constexpr double kStuckTime = 5;     ///< s
constexpr double kStillSpeed = 0.05; ///< m/s
constexpr Tick kTicksPerWatch = 200;

Cause causeOf(const State& train, VehicleId id, const Held& held, double gravity) {
    const Vehicle& vehicle = train.vehicles[id.vehicle];
    const Build& build = train.buildOf(id.vehicle);
    const auto limitAt = [&](double ratio) {
        return Figure{std::sqrt(gravity * ratio / held.curvature), Unit::MetrePerSecond};
    };
    const bool curved = held.curvature > 1e-4;
    const std::array<Figure, 4> plain{numberOf(id), speedOf(vehicle)};
    const Figure radius{1 / std::max(1e-4, held.curvature), Unit::Metre};
    switch (held.derailment) {
    case Derailment::Tipped:
        if (curved) {
            return {"Vehicle %1 tipped over at %2, in a curve of %3. On its own and without cant, it tips "
                    "there at %4.",
                    {plain[0], plain[1], radius, limitAt(kGauge / 2 / build.comHeight)}};
        }
        return {"Vehicle %1 tipped over at %2.", plain};
    case Derailment::Climbed:
        return {"A flange of vehicle %1 climbed the rail at %2. It was pushed sideways with more than %3 "
                "times its load.",
                {plain[0], plain[1], Figure{build.stock.derailing.flangeRatio}}};
    case Derailment::Lifted: return {"Vehicle %1 and its rails came apart, at %2.", plain};
    case Derailment::None:
    case Derailment::RanOut: break;
    }
    return {"Vehicle %1 had no rails left under it, at %2.", plain};
}

void conclude(State& train, Outcome outcome, double time) {
    train.result = {outcome, time, std::abs(meanSpeed(train))};
}

Event& reportOfTrain(const State& train, StepContext& context, EventType type, const Cause& cause) {
    Event& event = report(context, train, {static_cast<std::uint32_t>(context.body), 0}, type, cause);
    event.position = train.vehicles.front().body.pose.point(
        {train.buildOf(0).edges[Side::North], -train.buildOf(0).comHeight, 0});
    event.speed = std::abs(meanSpeed(train));
    return event;
}

void watchFinish(State& train, const Location& from, StepContext& context) {
    const Surfaces& surfaces = context.around.surfaces;
    if (train.vehicles.front().isOffTheRails() || !surfaces.finishBetween(from, train.head, 0)) {
        return;
    }
    const Track& track = surfaces.tracks()[from.track];
    const double line = track.lastLap() * track.length() + *track.finish();
    const double time = context.time + kStep * (line - surfaces.progress(from)) /
                                           (surfaces.progress(train.head) - surfaces.progress(from));
    conclude(train, Outcome::Finished, time);
    reportOfTrain(train, context, EventType::Finished,
                  {"Reached the finish at %1.", {Figure{train.result.speed, Unit::MetrePerSecond}}})
        .time = time;
}

/// It has stalled if its script's last line asks it to go, and it neither does nor is gaining speed that way.
void watchStall(State& train, StepContext& context) {
    const Controls& controls = train.controls;
    const double headway = std::copysign(1.0, controls.targetSpeed) * meanSpeed(train);
    const bool releasing =
        controls.airBrake == 0 && std::ranges::any_of(train.vehicles, [](const Vehicle& vehicle) {
            return vehicle.driver && vehicle.air.cylinder > 0; // it may yet go, once the brakes have come off
        });
    const bool tries = !train.cab && !train.vehicles[train.setup->leader].air.ventedAt && !releasing &&
                       train.cuesDone == train.setup->spec.controls.size() && controls.thrust > 0 &&
                       std::abs(controls.targetSpeed) > kStillSpeed;
    if (!tries || headway > kStillSpeed || headway > train.lastHeadway + kStillSpeed / 10 ||
        train.stuckFor == 0) {
        train.lastHeadway = headway;
        train.stuckFor = 0;
    }
    train.lastHeadway = std::min(train.lastHeadway, headway); // a new target may turn it round
    train.stuckFor += secondsAt(kTicksPerWatch);
    if (train.stuckFor > kStuckTime) {
        double pull = 0;
        double slope = 0;
        for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
            pull += train.vehicles[i].tractiveForce;
            slope += train.buildOf(i).inertia.mass * context.around.environment.gravity *
                     train.vehicles[i].body.pose.tangent.y;
        }
        conclude(train, Outcome::Stopped, context.time);
        reportOfTrain(train, context, EventType::Stopped,
                      {"Stalled. Its motors pull with %1, and the grade holds it back with %2.",
                       {forceFigure(std::abs(pull), 1e3),
                        forceFigure(std::copysign(1.0, controls.targetSpeed) * slope, 1e3)}});
    }
}

} // namespace

Event& report(StepContext& context, const State& train, VehicleId id, EventType type, const Cause& cause) {
    const RigidBody& body = train.vehicles[id.vehicle].body;
    return context.events.emplace_back(Event{.time = context.time,
                                             .body = id.rider,
                                             .type = type,
                                             .position = body.pose.position,
                                             .speed = norm(body.velocity),
                                             .cause = cause,
                                             .part = id.vehicle});
}

void reportDerailment(StepContext& context, const State& train, std::size_t index, const Held& held) {
    const VehicleId id{static_cast<std::uint32_t>(context.body), static_cast<std::uint32_t>(index)};
    report(context, train, id, EventType::Derailed,
           causeOf(train, id, held, context.around.environment.gravity));
}

Location headOf(const State& train, const Surroundings& around) {
    if (const Vehicle& first = train.vehicles.front(); first.isOffTheRails()) {
        return first.ground;
    }
    const AnchorState& anchor = train.anchors.front();
    return travel(around, anchor.place, anchor.behind + overhangOf(train.buildOf(0), Side::North)).at;
}

double meanSpeed(const State& train) {
    double momentum = 0;
    for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
        momentum += train.buildOf(i).inertia.mass * train.vehicles[i].speed();
    }
    return momentum / train.setup->mass;
}

void watch(State& train, StepContext& context) {
    const Location from = std::exchange(train.head, headOf(train, context.around));
    if (train.result.outcome == Outcome::Running) {
        watchFinish(train, from, context);
    }
    if (train.result.outcome != Outcome::Running || nearestTick(context.time) % kTicksPerWatch != 0) {
        return;
    }
    const auto rests = [&](const Vehicle& vehicle) {
        return vehicle.isOffTheRails() ? vehicle.stillFor > 0.4 : std::abs(vehicle.speed()) < kStillSpeed;
    };
    if (!train.hasDerailed()) {
        watchStall(train, context);
    } else if (!train.cab && std::ranges::all_of(train.vehicles, rests)) {
        conclude(train, Outcome::Derailed, context.time);
    }
}

} // namespace trackyard::train
