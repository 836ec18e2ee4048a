#include "kinds/ball/forces.h"

#include "kinds/ball/ball.h"

namespace trackyard::ball {
namespace {

bool restsOnStop(const State& ball, const Surfaces& surfaces, double urge) {
    const Span& span = surfaces.span(ball.location);
    return ball.velocity == 0 && ball.location.station.s == (urge > 0 ? span.end : span.begin) &&
           !surfaces.beyond(ball.location, urge > 0 ? Direction::Forward : Direction::Backward);
}

} // namespace

Forces forces(const State& ball, const Surroundings& around) {
    const Properties& own = ball.properties;
    const Kinematics now = kinematics(ball, around);
    Forces all{.weight = -own.mass * around.environment.gravity * kUp,
               .damping = -own.damping * now.velocity};
    if (own.spring) {
        const Pull pull(*own.spring, now.pose.position, now.velocity);
        all.tension = pull.tension(*own.spring);
        all.stretch = pull.length - own.spring->restLength;
        all.spring = all.tension * pull.towards;
    }
    const Vec3 applied = all.net();
    if (ball.motion == Motion::OnFloor) {
        all.normalForce = -applied.y;
        all.reaction = -applied;
    } else if (ball.motion == Motion::OnDeck) {
        all.normalForce = ball.ride.normalForce;
        all.sideForce = -dot(applied, now.pose.binormal);
        all.reaction = now.pose.direction({0, all.normalForce, all.sideForce});
    } else if (ball.motion != Motion::Flying) { // the wire gives whatever it takes to follow it: m v² κ
        const CurvePoint here = around.surfaces.centre(ball.location);
        const double turning = own.mass * ball.velocity * ball.velocity;
        all.normalForce = turning * here.normalCurvature - dot(applied, here.frame.normal);
        all.sideForce = turning * here.sideCurvature - dot(applied, here.frame.binormal);
        all.reaction = here.frame.direction({0, all.normalForce, all.sideForce});
        const double urge = dot(applied, here.frame.tangent);
        const Span& span = around.surfaces.span(ball.location);
        if (ball.motion != Motion::Riding || restsOnStop(ball, around.surfaces, urge)) {
            all.hold = -urge * here.frame.tangent;
        } else if (span.kind == SpanKind::Booster) {
            const double slip = span.boosterSpeed - ball.velocity;
            all.booster =
                (slip == 0 ? -urge : std::copysign(own.mass * kBoosterPull, slip)) * here.frame.tangent;
        }
        all.grip = -own.spinShare() / (1 + own.spinShare()) *
                   dot(applied + all.booster + all.hold, here.frame.tangent) * here.frame.tangent;
    }
    return all;
}

} // namespace trackyard::ball
