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

// A car takes one in every step while a joint is between its axles. So no root or quotient waits for another
// that it can do without.
[[gnu::flatten]] Stance stanceAt(const Properties& car, const Surfaces& surfaces, const Location& at) {
    constexpr double kLeastChord = 0.8;          // of the wheelbase
    constexpr double kMostPitchRateChange = 0.2; // rad/m
    const double half = car.wheelbase / 2;
    const double height = car.comHeight;
    const double gyration = car.gyration();
    const double wheelShare = car.wheelMass() / car.mass;
    const double spinLever = (height - car.wheelRadius) * wheelShare;
    const CurvePoint here = surfaces.centre(at);
    const UnderAxle front = underAxle(surfaces, at, here.frame, half);
    const UnderAxle rear = underAxle(surfaces, at, here.frame, -half);
    const Vec3 between = front.position - rear.position;
    const double chord = norm(between);
    if (!(chord > kLeastChord * car.wheelbase)) {
        return {.progress = surfaces.progress(at),
                .fits = false,
                .massRatio = 1 + wheelShare,
                .spinLever = spinLever,
                .gyration = gyration,
                .comHeight = height};
    }
    const double perChord = 1 / chord;
    const Vec3 forward = perChord * between;
    const Vec3 up = normalised({-between.y, between.x, 0});
    const Vec3 right = cross(forward, up);

    const Vec3 turning = perChord * (front.tangent - rear.tangent);
    const double pitchRate = dot(turning, up);
    const double yawRate = dot(turning, right);
    const double pitchCurvature =
        perChord * dot(front.curving - rear.curving, up) - 2 * pitchRate * dot(turning, forward);
    const Vec3 path = mix(rear.tangent, front.tangent, car.frontShare) -
                      height * (pitchRate * forward + here.twist * right);
    const Vec3 curving = mix(rear.curving, front.curving, car.frontShare) -
                         height * (pitchCurvature * forward + pitchRate * pitchRate * up);
    const double massRatio =
        wheelShare + dot(path, path) + gyration * (pitchRate * pitchRate + yawRate * yawRate);

    const AxleLoads cosines{dot(front.normal, up), dot(rear.normal, up)};
    const AxleLoads arms{(1 - car.frontShare) * chord * cosines.front + height * dot(front.normal, forward),
                         car.frontShare * chord * cosines.rear - height * dot(rear.normal, forward)};
    const double inverse = 1 / (cosines.front * arms.rear + cosines.rear * arms.front);

    const Span& span = surfaces.span(at);
    const double s = at.station.s;
    const bool steady = span.uniform && s - half >= span.begin && s + half <= span.end;
    const double reach = std::min(half / 2, kMostPitchRateChange / (std::abs(pitchCurvature) + 1e-30));
    const double held = steady ? kInfinity : reach;
    const Vec3 axesTurning{-here.twist, -here.sideCurvature, here.normalCurvature}; // rad/m
    return {.progress = surfaces.progress(at),
            .s = s,
            .reach = reach,
            .holdsFrom = s - std::min({held, front.behind, rear.behind, s - span.begin}),
            .holdsTo = s + std::min({held, front.ahead, rear.ahead, span.end - s}),
            .fits = inverse > 0, // or its centre of mass is at the middle of the curve, or past it
            .middle = mix(rear.position, front.position, 0.5),
            .centre = (car.frontShare - 0.5) * between + height * up,
            .forward = forward,
            .up = up,
            .path = path,
            .pathSlope = steady ? Vec3{} : curving - cross(axesTurning, path),
            .curvature = dot(curving, up),
            .pitchRate = pitchRate,
            .pitchCurvature = pitchCurvature,
            .massRatio = massRatio,
            .massSlope = (dot(path, curving) + gyration * pitchRate * pitchCurvature) / massRatio,
            .perForce = {inverse * arms.rear, inverse * arms.front},
            .perMoment = {inverse * cosines.rear, -inverse * cosines.front},
            .spinLever = spinLever,
            .gyration = gyration,
            .comHeight = height};
}

std::optional<Location> edgeWithin(const Surfaces& surfaces, const Location& at, double distance) {
    const auto [to, beyond] = walk(surfaces, at, distance);
    const Track& track = surfaces.tracks()[at.track];
    const bool held = beyond < 0 ? to.station.s == 0 && !track.closed()
                                 : to.station.s == track.length() && track.endsAtFinish();
    return beyond == 0 || held ? std::nullopt : std::optional(to);
}

} // namespace trackyard::toy_car
