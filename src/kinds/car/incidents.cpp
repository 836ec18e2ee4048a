#include "kinds/car/incidents.h"

#include "core/tick.h"

#include <utility>

namespace trackyard::car {
namespace {

constexpr double kClearOfRoad = 0.03; ///< m under every tire, for a take-off
constexpr double kLeastFall = 1.5;    ///< m from the road to the floor
constexpr double kHighestKerb = 0.3;  ///< m from the floor up to a road
constexpr double kCrashSpeed = 7;     ///< m/s, of the hull into the ground
constexpr double kSpinAngle = 60;     ///< degrees between its nose and its path
constexpr double kStuckTime = 5;      ///< s
constexpr double kPatience = 20;      ///< s
constexpr double kStillSpeed = 0.3;   ///< m/s

Figure speedFigure(double speed) {
    return {speed, Unit::MetrePerSecond};
}

/// At its centre of mass, and with its speed.
Event eventOf(const State& car, std::size_t body, double time, EventType type, const Cause& cause) {
    return {.time = time,
            .body = body,
            .type = type,
            .position = car.chassis.pose.position,
            .speed = norm(car.chassis.velocity),
            .cause = cause};
}

class Watch {
public:
    Watch(State& car, StepContext& context)
        : car_(car), context_(context), now_(context.time + kStep), speed_(norm(car.chassis.velocity)) {}

    void gears(int before) {
        const int gear = car_.controls.gear;
        if (gear == before || !running()) {
            return;
        }
        const std::array<Figure, 4> figures{Figure{1.0 * gear, Unit::Count}, speedFigure(speed_),
                                            Figure{rpmOf(car_.engineSpeed), Unit::Rpm},
                                            Figure{car_.setup->rpmAt(car_.forwardSpeed(), gear), Unit::Rpm}};
        const std::string_view other = gear == 0 ? "Went into neutral at %2, with the engine at %3."
                                                 : "Went into reverse at %2, with the engine at %3.";
        report(EventType::Shifted,
               {gear > 0 ? "Went into gear %1 at %2. The engine was at %3, and that gear turns it at %4."
                         : other,
                figures})
            .time = context_.time;
    }

    void finish(const Location& from) {
        const Surfaces& surfaces = context_.around.surfaces;
        const double nose = car_.setup->hull.high.x;
        if (!running() || !surfaces.finishBetween(from, car_.location, nose)) {
            return;
        }
        const Track& track = surfaces.tracks()[from.track];
        const Frame line = track.pointAt(track.stationAt(*track.finish() - track.leadOf(nose))).frame;
        const Vec3 past = line.localOf(car_.chassis.pose.position - line.position);
        if (std::abs(past.z) < car_.foothold.halfWidth() + 2 * kVergeWidth && past.y > -kLeastFall) {
            now_ -= std::clamp(past.x / std::max(1e-9, dot(car_.chassis.velocity, line.tangent)), 0.0, kStep);
            conclude(Outcome::Finished, EventType::Finished,
                     {"Reached the finish at %1.", {speedFigure(speed_)}});
            now_ = context_.time + kStep;
        }
    }

    void flight(bool hullDown) {
        std::optional<double>& since = car_.incidents.airborneSince;
        const Wheel& lowest = *std::ranges::max_element(car_.wheels, {}, &Wheel::depth);
        if (!since && !hullDown && lowest.depth < -kClearOfRoad &&
            car_.ground.height > car_.setup->comHeight && running()) {
            since = now_;
            report(EventType::Takeoff,
                   {"All four tires left the ground at %1, climbing at %2.",
                    {speedFigure(speed_),
                     Figure{degrees(std::asin(car_.chassis.velocity.y / (speed_ + 1e-9))), Unit::Degree}}});
        } else if (since && (hullDown || lowest.depth > 0)) {
            const double into = std::max(0.0, -dot(car_.chassis.velocity, lowest.ground.normal));
            Event& event =
                report(EventType::Landed, {"Came down at %2 after %1 in the air.",
                                           {Figure{now_ - *since, Unit::Second}, speedFigure(into)}});
            event.speed = std::sqrt(std::max(0.0, speed_ * speed_ - into * into));
            event.impactSpeed = into;
            since.reset();
        }
    }

    void ground(std::optional<double> hullHit) {
        const bool down = !car_.incidents.airborneSince;
        const bool off = std::ranges::none_of(
            car_.wheels, [](const Wheel& wheel) { return wheel.ground.paving == Paving::Road; });
        if (!running() || !down || (!off && !hullHit)) {
            car_.incidents.offRoad = car_.incidents.offRoad && (off || !down);
            return;
        }
        const double upright = dot(car_.chassis.pose.normal, car_.ground.normal);
        const Surfaces& surfaces = context_.around.surfaces;
        const double fall =
            surfaces.centre(car_.location).frame.position.y -
            surfaces.land().heightAt(car_.chassis.pose.position, context_.around.environment.floor);
        if (off && car_.ground.paving == Paving::Floor && fall > kLeastFall &&
            car_.ground.height < car_.setup->spec.body.length) {
            conclude(Outcome::Floor, EventType::Floor,
                     {"Came off the road where it is %1 above the floor.", {Figure{fall, Unit::Metre}}});
        } else if (off && fall > kHighestKerb && fall <= kLeastFall && underRoad()) {
            conclude(Outcome::Crashed, EventType::Crashed,
                     {"Ran into the road's bank at %1, %2 below its surface.",
                      {speedFigure(speed_), Figure{fall, Unit::Metre}}});
        } else if (hullHit && upright < 0.3) {
            const Body& body = car_.setup->spec.body;
            conclude(
                Outcome::Crashed, EventType::RolledOver,
                {"Tipped by %1 at %2. On the level, a car of this width and height tips at %3 g sideways.",
                 {Figure{degrees(std::acos(std::max(-1.0, upright))), Unit::Degree}, speedFigure(speed_),
                  Figure{body.trackWidth / (2 * body.comHeight)}}});
        } else if (hullHit > kCrashSpeed) {
            conclude(Outcome::Crashed, EventType::Crashed,
                     {"Its body hit the ground at %1. Anything over %2 wrecks a car.",
                      {speedFigure(*hullHit), speedFigure(kCrashSpeed)}});
            context_.events.back().impactSpeed = hullHit;
        } else if (!std::exchange(car_.incidents.offRoad, off) && off) {
            report(EventType::LeftRoad, {"Ran off the road at %1. Grass has %2 times its grip.",
                                         {speedFigure(speed_), Figure{kGrassGrip}}});
        }
    }

    void spin() {
        const double across = std::abs(dot(car_.chassis.velocity, car_.chassis.pose.binormal));
        bool& spinning = car_.incidents.spinning;
        if (!spinning && across > 2 && across > speed_ * std::sin(radians(kSpinAngle)) &&
            !car_.incidents.airborneSince && running()) {
            spinning = true;
            report(EventType::Spun,
                   {"Spun at %1: its nose was %2 off its path, and turning at %3. Tires grip best at a few "
                    "degrees.",
                    {speedFigure(speed_),
                     Figure{degrees(std::asin(std::min(1.0, across / speed_))), Unit::Degree},
                     Figure{degrees(std::abs(car_.chassis.spin.y)), Unit::DegreePerSecond}}});
        }
        spinning = spinning && (across > 0.5 || std::abs(car_.chassis.spin.y) > 0.3);
    }

    void standstill() {
        double& still = car_.incidents.stillFor;
        still = speed_ < kStillSpeed ? still + kStep : 0;
        if (!running() || !car_.drivesItself()) {
            return;
        }
        const Wait wait = car_.driving.plan.speed < 1 ? car_.driving.plan.wait : Wait::None;
        if (wait == Wait::Held) {
            still = 0;
        } else if (wait == Wait::Blocked) {
            if (still > kPatience) {
                conclude(Outcome::Stopped, EventType::Stopped,
                         {"Waited for %1 behind something that blocks its way.",
                          {Figure{kPatience, Unit::Second}}});
            }
        } else if (still > kStuckTime) {
            conclude(Outcome::Stopped, EventType::Stopped,
                     {"Got nowhere for %1, on a slope of %2 with %3 times the usual grip.",
                      {Figure{kStuckTime, Unit::Second},
                       Figure{degrees(std::acos(std::min(1.0, car_.ground.normal.y))), Unit::Degree},
                       Figure{car_.ground.grip}}});
        }
    }

private:
    bool running() const { return car_.running(); }

    bool underRoad() const {
        const Surfaces& surfaces = context_.around.surfaces;
        const Frame road = surfaces.centre(car_.location).frame;
        const Vec3 local = road.localOf(car_.chassis.pose.position - road.position);
        return surfaces.span(car_.location).rigid() && std::abs(local.x) < 1 &&
               std::abs(local.z) < car_.foothold.halfWidth();
    }

    Event& report(EventType type, const Cause& cause) {
        return context_.events.emplace_back(eventOf(car_, context_.body, now_, type, cause));
    }

    void conclude(Outcome outcome, EventType type, const Cause& cause) {
        report(type, cause);
        car_.result = {outcome, now_, speed_};
    }

    State& car_;
    StepContext& context_;
    double now_;
    double speed_;
};

} // namespace

void reportIncidents(State& car, StepContext& context, const Observed& observed) {
    Watch watch(car, context);
    watch.gears(observed.gear);
    watch.finish(observed.from);
    watch.flight(observed.hullHit.has_value());
    watch.ground(observed.hullHit);
    watch.spin();
    watch.standstill();
}

void reportCollision(State& car, StepContext& context, const Impact& impact) {
    constexpr double kWreckingChange = 12; // m/s
    const double now = context.time + kStep;
    if (!isNews(impact, car.incidents.lastCollision, now)) {
        return;
    }
    const Figure closing = speedFigure(*impact.closingSpeed);
    const Figure mass{impact.otherMass, Unit::Kilogram};
    const std::array causes{Cause{"Met a car of %1 at a closing speed of %2.", {mass, closing}},
                            Cause{"Met a rail vehicle of %1 at a closing speed of %2.", {mass, closing}},
                            Cause{"Hit a pier at %1.", {closing}}};
    context.events.push_back(eventOf(car, context.body, now, EventType::Collided,
                                     causes.at(static_cast<std::size_t>(impact.other))));
    context.events.back().impactSpeed = impact.closingSpeed;
    if (const double change = closing.value * impact.otherMass / (impact.otherMass + car.setup->mass);
        change > kWreckingChange && car.running()) {
        context.events.push_back(eventOf(car, context.body, now, EventType::Crashed,
                                         {"The blow changed its speed by %1. Anything over %2 wrecks a car.",
                                          {speedFigure(change), speedFigure(kWreckingChange)}}));
        context.events.back().impactSpeed = impact.closingSpeed;
        car.result = {Outcome::Crashed, now, norm(car.chassis.velocity)};
    }
}

} // namespace trackyard::car
