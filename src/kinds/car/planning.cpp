#include "kinds/car/planning.h"

#include "kinds/car/racer.h"
#include "physics/ground.h"
#include "world/step.h"

namespace trackyard::car {
namespace {

constexpr int kLooksAhead = 32;

double laneCurvature(const Grade& grade, double offset) {
    return grade.sideCurvature / std::max(0.2, 1 - offset * grade.sideCurvature);
}

/// The fastest that it may go in its lane, and still slow down for every turn, crest and speed limit ahead.
Plan planForLane(const State& car, const Surfaces& surfaces, Pace& pace, double horizon) {
    constexpr double kReactionTime = 0.15; // s that the pedal and the tires take to answer
    const double speed = norm(car.chassis.velocity);
    const auto lookoutAt = [&](int look) {
        const double distance = horizon * look * look / (kLooksAhead * kLooksAhead);
        const Location at = surfaces.ahead(car.location, distance);
        const Span& span = surfaces.span(at);
        const Grade grade = span.solid() ? surfaces.grade(at) : Grade{kUp};
        Lookout lookout = pace.lookoutOn(grade, laneCurvature(grade, car.laneOffset),
                                         std::min(span.grip.x, span.grip.y), span.speedLimit);
        lookout.distance = std::max(0.0, distance - kReactionTime * speed);
        return lookout;
    };
    Lookout further = lookoutAt(kLooksAhead);
    double allowed = std::min(further.cap, further.limit);
    for (int look = kLooksAhead - 1; look >= 0; --look) {
        const Lookout here = lookoutAt(look);
        allowed = pace.allowedAt(here, further, allowed);
        further = here;
    }
    Plan plan{std::sqrt(allowed)};
    for (const double seconds : {0.0, 0.1, 0.2, 0.3}) { // the mean, so that it eases into a turn
        plan.curvature -=
            laneCurvature(surfaces.grade(surfaces.ahead(car.location, seconds * car.forwardSpeed())),
                          car.laneOffset) /
            4;
    }
    return plan;
}

/// How far (m) a car that has finished can drive on.
double runOffOf(const State& car, const Track& track) {
    const auto ahead = std::span(track.spans()).subspan(car.location.station.span);
    const auto gap = std::ranges::find(ahead, SpanKind::Gap, &Span::kind);
    if (track.closed() && gap == ahead.end()) {
        return kInfinity;
    }
    const double end =
        gap != ahead.end() ? gap->begin : track.length() + (track.endsAtFinish() ? kApronAfter : 0);
    return end - car.foothold.s() - car.setup->hull.high.x;
}

void plan(State& car, const trackyard::State& world, std::span<const Collider> colliders,
          const StepContext& context) {
    constexpr double kLeastRunOut = 12; // m/s
    const Surroundings& around = context.around;
    const Style style = styleOf(car.setup->spec);
    Pace pace(*car.setup, around.environment, style);
    const double grip = std::min({car.wheels[0].ground.grip, car.wheels[1].ground.grip,
                                  car.races() ? car.driving.racecraft.line->leastGrip() : 1});
    const double horizon = pace.horizon(norm(car.chassis.velocity), grip);
    const Traffic traffic(car, world, colliders, around, horizon);
    const Following inLane{std::min(pace.brakingOn(grip), 0.6 / style.braking * pace.brakingOn(grip)), 0.6,
                           2};
    Plan& own = car.driving.plan;
    if (car.races()) {
        own = planRace(car, traffic, around, horizon, nearestTick(context.time));
    } else {
        own = planForLane(car, around.surfaces, pace, horizon);
        for (const Rival& rival : traffic.rivals()) {
            own.keepUnder(inLane.speedBehind(rival), rival.wait());
        }
    }
    traffic.giveWay(own, inLane);
    if (car.result.outcome == Outcome::Finished && traffic.isPursued()) {
        own.keepUnder(
            std::min(std::max(car.result.speed, kLeastRunOut),
                     inLane.speedWithin(runOffOf(car, around.surfaces.tracks()[car.location.track]))),
            Wait::None);
    } else if (!car.running()) {
        own = {.curvature = own.curvature, .wait = Wait::Parked};
    }
}

/// In m, in steps so that cars can share a line.
double marginOf(const Spec& spec) {
    constexpr double kStride = 0.45;
    return kStride * std::ceil(spec.body.width / 2 / kStride) + 0.45;
}

} // namespace

void findLines(trackyard::State& world, const Surfaces& surfaces) {
    for (BodyState& body : world.bodies) {
        auto* car = body.getIf<State>();
        if (car == nullptr || car->races() || car->setup->spec.driver != Driver::Racer) {
            continue;
        }
        const double margin = marginOf(car->setup->spec);
        const auto sharer = std::ranges::find_if(world.bodies, [&](const BodyState& each) {
            const auto* other = each.getIf<State>();
            return other != nullptr && other->races() && other->location.track == car->location.track &&
                   other->driving.racecraft.line->margin() == margin;
        });
        joinRace(*car, sharer != world.bodies.end() ? sharer->as<State>().driving.racecraft.line
                                                    : std::make_shared<const RacingLine>(
                                                          surfaces.tracks()[car->location.track], margin));
    }
}

void planAhead(trackyard::State& world, StepContext& context) {
    if (world.tick % kTicksPerPlan != 0) {
        return;
    }
    findLines(world, context.around.surfaces);
    const auto planAll = [&](std::span<const Collider> colliders) {
        for (BodyState& body : world.bodies) {
            if (auto* car = body.getIf<State>(); car != nullptr && car->drivesItself() && !car->asleep) {
                plan(*car, world, colliders, context);
            }
        }
    };
    withColliders(world, std::cref(planAll));
}

} // namespace trackyard::car
