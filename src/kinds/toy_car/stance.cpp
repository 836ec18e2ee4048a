// A car with both axles on the track has one coordinate, s. Its axles are at s ± L/2, and its centre of mass
// P and its pitch θ follow from where they are. Its kinetic energy is M s′² / 2, with
//     M = m |P′|² + I θ′² + 4 I_wheel / r²
// So it moves as a point of the mass M would on the path of P. The axles' loads Q are what that motion takes:
//     Σ Q N · up = m (P̈ + g) · up,   Σ arm × Q N = I θ̈

#include "kinds/toy_car/stance.h"

namespace trackyard::toy_car {
namespace {

struct Walk {
    Location to;
    double beyond = 0; ///< m that are left over at an edge
};

Walk walk(const Surfaces& surfaces, Location at, double distance) {
    for (;;) {
        const Span& span = surfaces.span(at);
        const double wanted = at.station.s + distance;
        at.station.s = std::clamp(wanted, span.begin, span.end);
        distance = wanted - at.station.s;
        const std::optional<Location> next =
            distance == 0 ? std::nullopt
                          : surfaces.beyond(at, distance > 0 ? Direction::Forward : Direction::Backward);
        if (!next) {
            return {at, distance};
        }
        at = *next;
    }
}

/// The track under an axle, in the axes at the car's middle.
struct UnderAxle {
    Vec3 position;
    Vec3 tangent;
    Vec3 normal;
    Vec3 curving;      ///< T′
    double behind = 0; ///< m to the start of the span that it is on, or 0 past an edge
    double ahead = 0;  ///< and to its end
};

/// Past an edge it goes straight on.
UnderAxle underAxle(const Surfaces& surfaces, const Location& at, const Frame& axes, double distance) {
    const auto [to, beyond] = walk(surfaces, at, distance);
    const CurvePoint point = surfaces.centre(to);
    const Frame& frame = point.frame;
    Vec3 position = axes.localOf(frame.point({beyond, 0, 0}) - axes.position);
    position.z = surfaces.span(at).kind == SpanKind::Loop ? 0 : position.z; // a side step adds no force
    return {position,
            axes.localOf(frame.tangent),
            axes.localOf(frame.normal),
            beyond == 0 ? axes.localOf(frame.direction({0, point.normalCurvature, point.sideCurvature}))
                        : Vec3{},
            beyond == 0 ? to.station.s - surfaces.span(to).begin : 0,
            beyond == 0 ? surfaces.span(to).end - to.station.s : 0};
}

} // namespace

[[gnu::flatten]] Stance stanceAt(const Properties& car, const Surfaces& surfaces, const Location& at) {
    constexpr double kLeastChord = 0.8; // of the wheelbase
    const double half = car.wheelbase / 2;
    const double height = car.comHeight;
    const CurvePoint here = surfaces.centre(at);
    const UnderAxle front = underAxle(surfaces, at, here.frame, half);
    const UnderAxle rear = underAxle(surfaces, at, here.frame, -half);
    const double chord = norm(front.position - rear.position);
    const Span& span = surfaces.span(at);
    Stance stance{.progress = surfaces.progress(at),
                  .fits = chord > kLeastChord * car.wheelbase,
                  .massRatio = 1 + car.wheelMass() / car.mass,
                  .spinLever = (height - car.wheelRadius) * car.wheelMass() / car.mass,
                  .gyration = car.gyration(),
                  .comHeight = height};
    if (!stance.fits) {
        return stance;
    }
    const Vec3 forward = stance.forward = (1 / chord) * (front.position - rear.position);
    const Vec3 up = stance.up = normalised({-forward.y, forward.x, 0});
    const Vec3 right = cross(forward, up);
    stance.middle = mix(rear.position, front.position, 0.5);
    stance.centre = (car.frontShare - 0.5) * chord * forward + height * up;

    const Vec3 turning = (1 / chord) * (front.tangent - rear.tangent);
    const double pitchRate = stance.pitchRate = dot(turning, up);
    const double yawRate = dot(turning, right);
    stance.pitchCurvature =
        dot(front.curving - rear.curving, up) / chord - 2 * pitchRate * dot(turning, forward);
    stance.path = mix(rear.tangent, front.tangent, car.frontShare) -
                  height * (pitchRate * forward + here.twist * right);
    const Vec3 curving = mix(rear.curving, front.curving, car.frontShare) -
                         height * (stance.pitchCurvature * forward + pitchRate * pitchRate * up);
    stance.curvature = dot(curving, up);
    stance.massRatio +=
        dot(stance.path, stance.path) - 1 + stance.gyration * (pitchRate * pitchRate + yawRate * yawRate);
    stance.massSlope =
        (dot(stance.path, curving) + stance.gyration * pitchRate * stance.pitchCurvature) / stance.massRatio;

    const AxleLoads cosines{dot(front.normal, up), dot(rear.normal, up)};
    const AxleLoads arms{(1 - car.frontShare) * chord * cosines.front + height * dot(front.normal, forward),
                         car.frontShare * chord * cosines.rear - height * dot(rear.normal, forward)};
    const double inverse = 1 / (cosines.front * arms.rear + cosines.rear * arms.front);
    stance.fits = inverse > 0; // or its centre of mass is at the middle of the curve, or past it
    stance.perForce = {inverse * arms.rear, inverse * arms.front};
    stance.perMoment = {inverse * cosines.rear, -inverse * cosines.front};

    constexpr double kCurvatureError = 0.01; // 1/m, which is 1% of g at 3 m/s
    const double s = at.station.s;
    const bool steady = span.uniform && s - half >= span.begin && s + half <= span.end;
    stance.reach = std::min(half / 2, kCurvatureError / (std::abs(stance.pitchCurvature) + 1e-30));
    const double reach = steady ? kInfinity : stance.reach;
    stance.holdsFrom = s - std::min({reach, front.behind, rear.behind});
    stance.holdsTo = s + std::min({reach, front.ahead, rear.ahead});
    return stance;
}

std::optional<Location> edgeWithin(const Surfaces& surfaces, const Location& at, double distance) {
    const auto [to, beyond] = walk(surfaces, at, distance);
    const Track& track = surfaces.tracks()[at.track];
    const bool held = beyond < 0 ? to.station.s == 0 && !track.closed()
                                 : to.station.s == track.length() && track.endsAtFinish();
    return beyond == 0 || held ? std::nullopt : std::optional(to);
}

} // namespace trackyard::toy_car
