#include "kinds/car/pace.h"

namespace trackyard::car {
namespace {

/// The share of a load from speed that grips as well as the car's own weight does.
constexpr double kAddedLoadGrip = 0.85;
constexpr double kYawingTime = 0.18; ///< s: times the lateral jerk, it is the braking that is lost

/// In m/s², at full throttle in the best gear, on the level.
double pullAt(const Setup& setup, double speed) {
    const Spec& spec = setup.spec;
    double most = 0;
    for (int gear = 1; gear <= spec.gearbox.gears(); ++gear) {
        if (const double rpm = setup.rpmAt(speed, gear); rpm < spec.engine.limiter) {
            most = std::max(most, valueAt(spec.engine.torque, rpm) * setup.leverage(gear) *
                                      spec.gearbox.efficiency / setup.inertialMass(gear));
        }
    }
    return most;
}

} // namespace

Style styleOf(const Spec& spec) {
    if (spec.driver == Driver::Racer) {
        return {spec.commitment, 0.98 * spec.commitment, 0.8, 0.75};
    }
    return {spec.pace, 0.72 * spec.pace};
}

Pace::Pace(const Setup& setup, const Environment& environment, const Style& style)
    : setup_(setup), gravity_(environment.gravity), style_(style),
      heaviness_(std::min(
          1.0, loadFactors(gravity_ / kStandardGravity, setup.spec.tires.loadSensitivity).friction)) {
    const Spec& spec = setup.spec;
    const double air = 0.5 * environment.airDensity * spec.frontalArea / setup.mass;
    const double front = spec.downforce * spec.downforceFrontShare / spec.body.frontShare;
    const double rear = spec.downforce * (1 - spec.downforceFrontShare) / (1 - spec.body.frontShare);
    downforce_ = air * std::min(front, rear);
    drag_ = air * spec.dragCoefficient;
}

double Pace::brakingOn(double grip) const {
    return style_.braking *
           std::min(setup_.brakePower(), heaviness_ * setup_.limitsOn(grip).braking * gravity_);
}

double Pace::horizon(double speed, double grip) const {
    return std::min(800.0, 30 + speed * speed / std::max(0.5, brakingOn(grip)));
}

// The tires hold while |g B_y + v² κB| ≤ μ (g N_y + v² κN), where downforce adds to κN.
Lookout Pace::lookoutOn(const Grade& grade, double curvature, double grip, double speedLimit) {
    if (std::exchange(grip_, grip) != grip) {
        limits_ = setup_.limitsOn(grip);
    }
    const Body& body = setup_.spec.body;
    const double friction = style_.cornering * heaviness_ * limits_.cornering;
    const double added = grade.normalCurvature + downforce_;
    const double pressing = added > 0 ? kAddedLoadGrip * added : added / style_.crest;
    const double fastest = std::min(speedLimit, setup_.spec.speedLimit.value_or(1000));
    Lookout lookout{.cap = fastest * fastest,
                    .braking = style_.braking * heaviness_ * limits_.braking * gravity_,
                    .unloading =
                        std::min(1.0, style_.unloading * friction * 2 * body.comHeight / body.trackWidth),
                    .push = grade.up.y,
                    .pressing = pressing / std::max(0.1, gravity_),
                    .climb = gravity_ * grade.up.x};
    if (const double demand = std::abs(curvature) - friction * pressing; demand > 1e-9) {
        const double spare = gravity_ * (friction * grade.up.y - (curvature < 0 ? -grade.up.z : grade.up.z));
        lookout.limit = std::max(4.0, spare / demand);
    }
    return lookout;
}

// This is the backward pass of a quasi-steady lap: towards the car, v² grows by 2 a Δs. Braking and cornering
// share one friction ellipse, so with u = v² / v²_limit, a = a_max √(1 − u²), and there is no braking in a
// turn that is taken at its limit. Nor is there much while the car is thrown into a turn, or from one
// into the next: the tires must then yaw it too, in proportion to its lateral jerk, v³ dκ/ds.
double Pace::allowedAt(const Lookout& here, const Lookout& further, double allowed) const {
    const double used = std::min(1.0, allowed / here.limit);
    const double straight =
        std::min(style_.braking * setup_.brakePower(),
                 here.braking * std::clamp(here.push + here.pressing * allowed, 0.2, 3.0));
    const double yawing = kYawingTime * here.swing * allowed * std::sqrt(allowed) / (here.braking + 1e-9);
    const double braking =
        straight * std::sqrt(1 - used * used) * (1 - used * here.unloading) * std::max(0.0, 1 - yawing);
    const double slowing = std::max(0.0, braking + here.climb + drag_ * allowed);
    // The pedals lag, so a driver aims a little under a speed limit where it begins.
    const double atSign = (further.cap < here.cap ? 0.88 : 1) * further.cap;
    // A turn may begin anywhere between two looks, so its limit holds from the nearer one.
    return std::min({allowed + 2 * slowing * (further.distance - here.distance), here.limit, further.limit,
                     here.cap, atSign});
}

std::vector<double> speedsAlong(const RacingLine& line, const Setup& setup, const Environment& environment) {
    Pace pace(setup, environment, styleOf(setup.spec));
    const std::size_t count = line.nodes().size();
    const std::size_t passed = line.closed() ? 2 * count : count; // a second lap starts at the right speed
    std::vector<Lookout> lookouts;
    lookouts.reserve(count);
    for (const RacingLine::Node& node : line.nodes()) {
        lookouts.push_back(pace.lookoutOn(node.grade, node.curvatureOf({}), node.grip, node.speedLimit));
        lookouts.back().swing = line.swingAt(std::ssize(lookouts) - 1, {});
    }
    const auto lengthAt = [&](std::size_t i) {
        return line.spacing() * line.nodes()[i % count].stretchOf({});
    };
    std::vector<double> squares(count, 1e6);
    for (std::size_t i = passed - 1; i-- > 0;) {
        Lookout further = lookouts[(i + 1) % count];
        further.distance = lengthAt(i);
        squares[i % count] = pace.allowedAt(lookouts[i % count], further, squares[(i + 1) % count]);
    }
    const Spec& spec = setup.spec;
    const double drag = 0.5 * environment.airDensity * spec.dragCoefficient * spec.frontalArea / setup.mass;
    std::vector<double> speeds(count);
    double square = 0;
    for (std::size_t i = 0; i < passed; ++i) {
        const Lookout& here = lookouts[i % count];
        square = std::clamp(square, 0.0, squares[i % count]);
        speeds[i % count] = std::sqrt(square);
        const double used = std::min(1.0, square / here.limit);
        const double pull = std::min(pullAt(setup, speeds[i % count]),
                                     here.braking * std::sqrt(1 - used * used) + drag * square);
        square +=
            2 * lengthAt(i) * (pull - drag * square - here.climb - spec.tires.rolling * environment.gravity);
    }
    return speeds;
}

} // namespace trackyard::car
