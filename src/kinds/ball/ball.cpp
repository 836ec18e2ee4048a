#include "kinds/ball/ball.h"

#include "core/tick.h"
#include "kinds/ball/forces.h"
#include "kinds/ball/motion.h"

namespace trackyard::ball {

State start(const Spec& spec, const StartingPoint& point) {
    checkForDecks(spec.properties, point.around);
    const Track& track = point.around.surfaces.tracks()[point.location.track];
    const double usual = usualRadius(track);
    State ball{.properties = spec.properties,
               .longestSubStep = longestSubStep(spec.properties),
               .radius = spec.radius.value_or(usual),
               .usualRadius = usual,
               .rise = track.surface() == SurfaceKind::Wire ? 0.0 : 1.0,
               .ledByNose =
                   point.around.surfaces.noseAtStart(point.location, spec.radius.value_or(usual)) > 0,
               .location = point.location,
               .offset = point.offset,
               .velocity = point.velocity};
    if (const auto ride =
            rideFrom(point.around, point.location, point.offset, point.velocity, spec.properties.mass)) {
        ball.ride = *ride;
        ball.motion = Motion::OnDeck;
    }
    return ball;
}

void retune(State& ball, const Spec& spec) {
    ball.properties = spec.properties;
    ball.longestSubStep = longestSubStep(spec.properties);
    ball.radius = spec.radius.value_or(ball.usualRadius);
    release(ball); // the rest of the drag is forgotten with all that came later
}

StepHealth step(State& ball, StepContext& context) {
    constexpr int kMostSubSteps = 100'000;
    constexpr double kRounding = 1e-15; // s
    double left = kStep;
    for (int i = 0;
         i < kMostSubSteps && std::isfinite(ball.velocity + dot(ball.flightVelocity, ball.flightVelocity));
         ++i) {
        const double time = context.time + (kStep - left);
        if (ball.motion == Motion::Riding &&
            context.around.surfaces.span(ball.location).kind == SpanKind::Deck) {
            board(ball, context, time);
        }
        if (left <= kRounding || (ball.motion != Motion::Riding && ball.motion != Motion::Flying)) {
            if (left > kRounding && ball.motion == Motion::OnDeck) {
                embark(ball, context, time);
            }
            ball.againstStop = ball.againstStop && ball.velocity == 0;
            return StepHealth::Sound;
        }
        const double most = std::min(left, ball.longestSubStep);
        left -=
            ball.motion == Motion::Riding ? ride(ball, context, time, most) : fly(ball, context, time, most);
    }
    return StepHealth::Diverged;
}

std::optional<Bumper> bumper(const State& ball) {
    using enum Bumper::Footing;
    if (ball.result.outcome != Outcome::Running || ball.motion == Motion::Held) {
        return std::nullopt;
    }
    constexpr double kWithStop = 1e15; // kg: whatever pushes it there, the stop takes
    const bool flies = ball.motion == Motion::Flying;
    const double inertia = ball.againstStop ? kWithStop : ball.properties.inertia();
    const Bumper::Footing onTrack = ball.motion == Motion::Resting ? Resting : Riding;
    return Bumper{flies ? Flying : onTrack,
                  ball.location,
                  ball.offset,
                  ball.velocity,
                  flies ? ball.properties.mass : inertia,
                  ball.radius,
                  ball.radius,
                  ball.rise * ball.radius,
                  ball.properties.restitution,
                  ball.properties.spring.has_value()};
}

void knock(State& ball, const Knock& given, StepContext& context) {
    if (ball.motion == Motion::Flying) {
        ball.flightVelocity = ball.flightVelocity + given.inTheAir;
        return;
    }
    if (ball.motion == Motion::OnDeck) {
        knock(ball.ride, given, context.around, ball.location);
        ball.velocity += given.along;
        return;
    }
    ball.location = context.around.surfaces.nudged(ball.location, given.shift, ball.nose());
    ball.velocity = given.settles ? 0 : ball.velocity + given.along;
    ball.motion = given.settles ? Motion::Resting : Motion::Riding;
}

Kinematics kinematics(const State& ball, const Surroundings& around) {
    if (ball.motion == Motion::OnDeck) {
        return kinematics(ball.ride, around, ball.location);
    }
    if (!ball.offTrack()) {
        Frame lane = around.surfaces.lane(ball.location, ball.offset);
        lane.position = around.surfaces.path(ball.location, ball.offset).at(ball.location.station.s).position;
        return {lane, ball.velocity * lane.tangent, ball.location, ball.velocity};
    }
    Frame pose = around.surfaces.centre(ball.departure.location).frame;
    pose.position = ball.flightPosition;
    return {pose, ball.flightVelocity, ball.location,
            dot(ball.flightVelocity, around.surfaces.centre(ball.location).frame.tangent),
            ball.motion == Motion::Flying};
}

Energy energy(const State& ball, const Surroundings& around) {
    const Properties& own = ball.properties;
    Vec3 position = ball.flightPosition;
    double speed = norm(ball.flightVelocity);
    if (ball.motion == Motion::OnDeck) {
        position = ball.ride.position;
        speed = norm(ball.ride.velocity);
    } else if (!ball.offTrack()) {
        position = around.surfaces.path(ball.location, ball.offset).at(ball.location.station.s).position;
        speed = ball.velocity;
    }
    const double stretch = own.spring ? norm(own.spring->anchor - position) - own.spring->restLength : 0;
    const double elastic = own.spring ? 0.5 * own.spring->stiffness * stretch * stretch : 0;
    const double spin = ball.motion == Motion::OnFloor ? 0 : ball.spin().energy();
    return {0.5 * own.mass * speed * speed + spin,
            own.mass * around.environment.gravity * position.y + elastic, elastic, spin};
}

double normalAcceleration(const State& ball, const Surroundings& around) {
    return ball.offTrack() ? 0 : norm(forces(ball, around).reaction) / ball.properties.mass;
}

void addToHash(const State& ball, Hasher& hasher) {
    const auto& [ownMass, damping, captive, spring, rolls, restitution] = ball.properties;
    const auto [anchor, stiffness, restLength, springDamping] = spring.value_or(Spring());
    hasher.add(ownMass, damping, captive, spring.has_value(), anchor, stiffness, restLength, springDamping);
    hasher.add(rolls, restitution, ball.radius);
    hasher.add(ball.motion, ball.offset, ball.velocity, ball.flightPosition, ball.flightVelocity,
               ball.flightTime, ball.departure.position, ball.result.outcome, ball.result.time,
               ball.result.speed);
    hasher.add(ball.ride.position, ball.ride.velocity, ball.ride.normalForce, ball.ride.friction);
    for (const Location& at : {ball.location, ball.departure.location}) {
        hasher.add(at.track, at.station.span, at.station.s, at.lap);
    }
}

void hold(State& ball, const Location& at) {
    ball.motion = Motion::Held;
    ball.againstStop = false;
    ball.location = at;
    ball.velocity = 0;
    ball.flightVelocity = {};
    ball.result = {};
}

void release(State& ball) {
    ball.motion =
        ball.motion == Motion::Held || ball.motion == Motion::Resting ? Motion::Riding : ball.motion;
}

} // namespace trackyard::ball
