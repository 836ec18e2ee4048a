// A car with two axles that is in the air, or on one of them: a rigid body that is free to pitch. Before each
// sub-step, an axle that is down gets the impulse that makes it end on its face, if that is a push. That is
// the SHAKE rule of molecular dynamics. It takes no energy from a contact that lasts, and all of a blow's.

#include "kinds/toy_car/causes.h"
#include "kinds/toy_car/motion.h"
#include "kinds/toy_car/toy_car.h"

namespace trackyard::toy_car {
namespace {

constexpr double kLongestTumble = 0.01; ///< m in a sub-step
constexpr double kLeastHop = 0.003;     ///< m; a lower one, as a landing is taken up, is no new flight
constexpr std::array<std::size_t, 2> kAxles{0, 1};

Frame pitchedBy(const Frame& attitude, double angle) {
    const Vec3 forward = attitude.direction({std::cos(angle), std::sin(angle), 0});
    return {{}, forward, cross(attitude.binormal, forward), attitude.binormal};
}

/// From the centre of mass to where an axle's wheels touch.
Vec3 armTo(const Properties& car, const Frame& attitude, std::size_t axle) {
    return attitude.direction({((axle == 0 ? 1 : 0) - car.frontShare) * car.wheelbase, -car.comHeight, 0});
}

/// The move that an axle makes if nothing touches the car.
Chord moveOf(const State& car, const Arc& arc, std::size_t axle, double duration) {
    const Flight& flight = car.flight;
    return {flight.position + armTo(car.properties, flight.attitude, axle),
            flight.position + arc.displacement(flight.velocity, duration) +
                armTo(car.properties, pitchedBy(flight.attitude, flight.pitchRate * duration), axle)};
}

struct OverFace {
    Location at;
    Frame face;
    double height = 0; ///< m
};

/// Nothing if the point is not over the track, near a place on it.
std::optional<OverFace> overFace(const Surfaces& surfaces, Location at, Vec3 point) {
    constexpr double kRounding = 1e-4; // m
    for (int i = 0; i < 3; ++i) {
        at = surfaces.towards(at, point);
    }
    const Frame face = surfaces.centre(at).frame;
    const Vec3 local = face.localOf(point - face.position);
    const bool over = surfaces.span(at).solid() && std::abs(local.x) < kRounding &&
                      std::abs(local.z) <= surfaces.tracks()[at.track].halfWidth() + kRounding;
    return over ? std::optional(OverFace{at, face, local.y}) : std::nullopt;
}

/// The lane's walls turn the car to run along them.
void guide(State& car, const Frame& face) {
    Flight& flight = car.flight;
    const Vec3 right = std::copysign(1.0, dot(flight.attitude.binormal, face.binormal)) * face.binormal;
    const Vec3 forward = normalised(flight.attitude.tangent - dot(flight.attitude.tangent, right) * right);
    flight.attitude = {{}, forward, cross(right, forward), right};
    flight.velocity = flight.velocity - dot(flight.velocity, right) * right;
}

/// An axle that is down, in one sub-step.
struct Support {
    Vec3 normal;
    double lever = 0;   ///< m, of a push there, which lifts the nose if it is positive
    double needed = 0;  ///< m/s more out of the face, to end on it
    double impulse = 0; ///< m/s, over the car's mass
};

/// Pushes on those axles that would otherwise sink into their faces. Returns whether both are.
bool support(State& car, StepContext& context, const Arc& arc, double duration) {
    const Properties& own = car.properties;
    Flight& flight = car.flight;
    std::array<Support, 2> supports;
    std::optional<Frame> lane;
    for (const std::size_t axle : kAxles) {
        std::optional<Location>& contact = flight.contacts.at(axle);
        const Chord move = moveOf(car, arc, axle, duration);
        const auto now = contact ? overFace(context.around.surfaces, *contact, move.from) : std::nullopt;
        const auto then = now ? overFace(context.around.surfaces, now->at, move.to) : std::nullopt;
        contact = now && now->height < flight.clearance ? std::optional(now->at) : std::nullopt;
        if (contact && then) {
            const Vec3 normal = now->face.normal;
            supports.at(axle) = {normal,
                                 dot(cross(move.from - flight.position, normal), flight.attitude.binormal),
                                 (std::min(0.0, now->height) - then->height) / duration};
            lane = supports.at(axle).needed > 0 ? now->face : lane;
        }
    }
    const auto yield = [&](const Support& a, const Support& b) {
        return dot(a.normal, b.normal) + a.lever * b.lever / own.gyration();
    };
    for (int sweep = 0; sweep < 20 && lane; ++sweep) {
        for (const std::size_t axle : kAxles) {
            Support& each = supports.at(axle);
            const Support& other = supports.at(1 - axle);
            each.impulse =
                each.normal == Vec3{}
                    ? 0
                    : std::max(0.0, (each.needed - yield(each, other) * other.impulse) / yield(each, each));
        }
    }
    flight.loads = {own.mass * supports[0].impulse / duration, own.mass * supports[1].impulse / duration};
    const double before = kineticOf(car);
    for (const Support& each : supports) {
        flight.velocity = flight.velocity + each.impulse * each.normal;
        flight.pitchRate += each.impulse * each.lever / own.gyration();
    }
    if (lane) {
        guide(car, *lane);
    }
    context.ledger().bookNet(Loss::Impact, before - kineticOf(car));
    return supports[0].impulse > 0 && supports[1].impulse > 0;
}

/// Puts it back on the track, if its axles are on one stretch of it. It keeps its momentum along that.
void settle(State& car, StepContext& context, double time) {
    const Surfaces& surfaces = context.around.surfaces;
    const Properties& own = car.properties;
    const Flight& flight = car.flight;
    const Location front = flight.contacts[0].value();
    const Location rear = surfaces.onLapOf(flight.contacts[1].value(), front);
    const double apart = surfaces.progress(rear) - surfaces.progress(front);
    const Location middle = surfaces.onLapOf(surfaces.ahead(front, apart / 2), car.location);
    if (front.track != rear.track || std::abs(apart) > 1.3 * own.wheelbase ||
        !surfaces.span(middle).solid() || edgeWithin(surfaces, middle, 0.49 * apart) ||
        edgeWithin(surfaces, middle, -0.49 * apart)) {
        return;
    }
    const Frame axes = surfaces.centre(middle).frame;
    const double sense = std::copysign(1.0, dot(flight.attitude.binormal, axes.binormal));
    changeOver(car, context, Loss::Impact, [&] {
        car.stance = stanceAt(own, surfaces, middle);
        car.massRatio = car.stance.massRatio;
        car.velocity = (dot(axes.localOf(flight.velocity), car.stance.path) +
                        sense * (own.gyration() * flight.pitchRate * car.stance.pitchRate +
                                 own.wheelMass() / own.mass * car.velocity)) /
                       car.massRatio;
        car.location = middle;
        car.offset = surfaces.middleOfLane(middle, dot(flight.position - axes.position, axes.binormal));
        car.motion = Motion::Rolling;
    });
    if (surfaces.finishBetween(flight.takeoff, middle, car.nose())) {
        crossFinish(car, context, time);
    }
}

void advance(State& car, StepContext& context, const Arc& arc, double time, double duration) {
    const Vec3 from = kinematics(car, context.around).pose.position;
    State before = car;
    arc.follow(car, context, duration);
    car.flight.attitude = pitchedBy(car.flight.attitude, car.flight.pitchRate * duration);
    const Vec3 lifted = kLongestTumble * car.flight.attitude.normal; // its middle may be under a face
    watchGate(before, context, time, duration,
              {from + lifted, kinematics(car, context.around).pose.position + lifted}, kInfinity);
    car.result = before.result;
}

void meet(State& car, StepContext& context, double time, std::size_t axle, const Touch& touch) {
    const Surfaces& surfaces = context.around.surfaces;
    Flight& flight = car.flight;
    const Frame face = touch.isFloor() ? Frame() : surfaces.lane(*touch.location, touch.offset);
    const double into = std::max(0.0, -dot(flight.velocity, face.normal));
    const bool wrecks =
        car.motion == Motion::Flying && (car.wrecked || into > kCrashSpeed || !isUpright(car, face));
    if (touch.isFloor() || !surfaces.span(*touch.location).rigid() || wrecks) {
        touchDown(car, context, time, touch, armTo(car.properties, flight.attitude, axle));
        return;
    }
    flight.contacts.at(axle) = touch.location;
    if (std::exchange(car.motion, Motion::Tipping) == Motion::Flying) {
        const double along = std::abs(dot(flight.velocity, face.tangent));
        car.location = surfaces.onLapOf(*touch.location, car.location);
        report(car, context, {.time = time, .type = EventType::Landed, .speed = along, .impactSpeed = into},
               howItLands(car, face, into));
        flight.clearance = kLeastHop;
        flight.whyItTips = {"Came down on one axle only, and was thrown off again at about %1.",
                            {Figure{along, Unit::MetrePerSecond}}};
    }
}

} // namespace

double tumble(State& car, StepContext& context, double time, double left) {
    Flight& flight = car.flight;
    const double drag = dragFactor(car.properties, context.around.environment);
    const double fastest = norm(flight.velocity) + std::abs(flight.pitchRate) * car.properties.wheelbase;
    const double duration = subStep(left, fastest, limitedByDrag(kLongestTumble, drag));
    const Arc arc(flight, context.around.environment.gravity, drag, duration);
    const bool bothDown = car.motion == Motion::Tipping && support(car, context, arc, duration);
    if (car.motion == Motion::Tipping && !flight.contacts[0] && !flight.contacts[1]) {
        car.motion = Motion::Flying;
        flight.elapsed = 0;
        report(car, context, {.time = time, .type = EventType::Takeoff, .speed = norm(flight.velocity)},
               flight.whyItTips);
    }
    std::optional<Touch> first;
    std::size_t touching = 0;
    for (const std::size_t axle : kAxles) {
        const auto touch = flight.contacts.at(axle)
                               ? std::nullopt
                               : touchOn(car, context.around, moveOf(car, arc, axle, duration));
        if (touch && (!first || touch->fraction < first->fraction)) {
            first = touch;
            touching = axle;
        }
    }
    const double taken = duration * (first ? first->fraction : 1);
    advance(car, context, arc, time, taken);
    if (first && first->obstacle) {
        rebound(car, context, time + taken, *first->obstacle,
                armTo(car.properties, flight.attitude, touching));
    } else if (first) {
        meet(car, context, time + taken, touching, *first);
    } else if (bothDown) {
        for (const std::size_t axle : kAxles) {
            flight.contacts.at(axle) = context.around.surfaces.towards(
                *flight.contacts.at(axle), flight.position + armTo(car.properties, flight.attitude, axle));
        }
        settle(car, context, time + taken);
    }
    return first && (first->obstacle || taken == 0) ? duration : taken; // so that one which is wedged gets on
}

} // namespace trackyard::toy_car
