// A ball on its track, whose one coordinate is s. With p(s) its position and p′ = dp/ds,
//     (1 + k) m s″ = (m g + spring) · p′ − b s′
// where k is 0 if it slides, and I / m r² if it rolls. A classical Runge-Kutta step advances s, s′ and the
// work of damping together. A sub-step ends early at a joint, where the curvature jumps, and at a finish, a
// stop or a take-off.

#include "kinds/ball/forces.h"
#include "kinds/ball/motion.h"

namespace trackyard::ball {
namespace {

/// A pull of less than this (m/s²) is rounding, as on a vertical straight, and no reason to take off.
constexpr double kLeastPush = -1e-6;

struct Rates {
    double acceleration = 0; ///< m/s²
    double loss = 0;         ///< W
    double springLength = 0; ///< m
};

struct SubStep {
    double duration = 0; ///< s
    double s = 0;        ///< m, at its end
    double velocity = 0; ///< m/s, at its end
    double loss = 0;     ///< J
};

/// The equation of motion on one span, from the ball's present state.
class Equation {
public:
    Equation(const State& ball, const Surroundings& around)
        : own_(ball.properties), path_(around.surfaces.path(ball.location, ball.offset)),
          gravity_(around.environment.gravity / (1 + own_.spinShare())), perMass_(1 / own_.inertia()),
          s_(ball.location.station.s), velocity_(ball.velocity), first_(ratesAt(s_, velocity_)) {}

    const Rates& first() const { return first_; }

    SubStep after(double h) const {
        const double v2 = velocity_ + h / 2 * first_.acceleration;
        const Rates second = ratesAt(s_ + h / 2 * velocity_, v2);
        const double v3 = velocity_ + h / 2 * second.acceleration;
        const Rates third = ratesAt(s_ + h / 2 * v2, v3);
        const double v4 = velocity_ + h * third.acceleration;
        const Rates fourth = ratesAt(s_ + h * v3, v4);
        const auto sum = [sixth = h / 6](double a, double b, double c, double d) {
            return sixth * (a + 2 * (b + c) + d);
        };
        return {h, s_ + sum(velocity_, v2, v3, v4),
                velocity_ +
                    sum(first_.acceleration, second.acceleration, third.acceleration, fourth.acceleration),
                sum(first_.loss, second.loss, third.loss, fourth.loss)};
    }

    /// Cuts a stride that passes `mark` short there, by Newton's method within a bracket.
    SubStep until(double mark, SubStep stride) const {
        const bool forward = stride.s > mark;
        Interval bracket{0, stride.duration};
        for (int i = 0; i < 60 && std::abs(stride.s - mark) > 1e-15 * (1 + mark); ++i) {
            ((stride.s > mark) == forward ? bracket.most : bracket.least) = stride.duration;
            const double guess = stride.duration - (stride.s - mark) / stride.velocity;
            stride = after(
                guess > bracket.least && guess < bracket.most ? guess : (bracket.least + bracket.most) / 2);
        }
        stride.s = mark;
        return stride;
    }

private:
    Rates ratesAt(double s, double velocity) const {
        const auto [position, slope] = path_.at(s);
        double force = -own_.damping * velocity;
        Rates rates{.loss = -force * velocity};
        if (own_.spring) {
            // Only the part of the pull along the track matters, so its direction need not be normalised.
            const Spring& spring = *own_.spring;
            const Vec3 reach = spring.anchor - position;
            rates.springLength = norm(reach);
            const double along = rates.springLength > 0 ? dot(reach, slope) / rates.springLength : 0;
            const double closing = velocity * along;
            force +=
                (spring.stiffness * (rates.springLength - spring.restLength) - spring.damping * closing) *
                along;
            rates.loss += spring.damping * closing * closing;
        }
        rates.acceleration = perMass_ * force - gravity_ * slope.y;
        return rates;
    }

    const Properties& own_;
    LanePath path_;
    double gravity_;
    double perMass_;
    double s_;
    double velocity_;
    Rates first_;
};

/// How far a sub-step may go: to the span's ends, or to a finish line before them.
Interval roomFor(const Surfaces& surfaces, const Location& at, double nose) {
    const Span& span = surfaces.span(at);
    const std::optional<double> finish = surfaces.finish(at, nose);
    return {span.begin, finish && *finish > at.station.s ? std::min(*finish, span.end) : span.end};
}

double pushAfter(State ball, const Surroundings& around, const SubStep& stride) {
    ball.location.station.s = stride.s;
    ball.velocity = stride.velocity;
    return forces(ball, around).normalForce / ball.properties.mass;
}

/// As an impulse after each sub-step. The motor works at its wheels' speed, and what the ball does not take
/// is heat.
void boost(State& ball, Ledger& ledger, double wheelSpeed, double duration) {
    const double most = kBoosterPull * duration / (1 + ball.properties.spinShare());
    const double gain = std::clamp(wheelSpeed - ball.velocity, -most, most);
    ledger.input += ball.properties.inertia() * gain * wheelSpeed;
    ledger.book(Loss::Slip, ball.properties.inertia() * gain * (wheelSpeed - ball.velocity - gain / 2));
    ball.velocity += gain;
}

/// At a mark, and about to go past it. Returns false if the ball stays there at rest.
bool passMark(State& ball, StepContext& context, double time, Direction direction) {
    const Surfaces& surfaces = context.around.surfaces;
    if (direction == Direction::Forward &&
        surfaces.finish(ball.location, ball.nose()) == ball.location.station.s) {
        crossFinish(ball, context, time);
        if (ball.motion != Motion::Riding || ball.location.station.s < surfaces.span(ball.location).end) {
            return true;
        }
    }
    const std::optional<Location> beyond = surfaces.beyond(ball.location, direction);
    if (!beyond) {
        const bool moving = ball.velocity != 0;
        meetEnd(ball, context, time);
        return moving || ball.motion != Motion::Riding;
    }
    ball.location = *beyond;
    return ball.velocity != 0 ||
           static_cast<int>(direction) * Equation(ball, context.around).first().acceleration > 0;
}

} // namespace

[[gnu::flatten]] double ride(State& ball, StepContext& context, double time, double most) {
    const Surroundings& around = context.around;
    const Properties& own = ball.properties;
    const Span& span = around.surfaces.span(ball.location);
    const Interval room = roomFor(around.surfaces, ball.location, ball.nose());
    const Equation equation(ball, around);
    const double s = ball.location.station.s;

    const double urge = ball.velocity != 0 ? ball.velocity : equation.first().acceleration;
    if ((urge > 0 && s >= room.most) || (urge < 0 && s <= room.least)) {
        if (passMark(ball, context, time, urge > 0 ? Direction::Forward : Direction::Backward)) {
            return 0;
        }
        if (span.kind == SpanKind::Booster) {
            boost(ball, context.ledger(), span.boosterSpeed, most);
        }
        return most;
    }

    const double longest =
        own.spring ? std::min(2 * span.spacing, strideNearAnchor(*own.spring, equation.first().springLength))
                   : 2 * span.spacing;
    SubStep stride = equation.after(
        timeToCover(longest, std::abs(ball.velocity), std::abs(equation.first().acceleration), most));
    if (stride.s < room.least || stride.s > room.most) {
        stride = equation.until(std::clamp(stride.s, room.least, room.most), stride);
    }
    const double endPush = own.captive ? 0 : pushAfter(ball, around, stride);
    if (endPush < kLeastPush) {
        const double startPush = pushAfter(ball, around, {0, s, ball.velocity});
        stride = equation.after(startPush > 0 ? stride.duration * startPush / (startPush - endPush) : 0);
        stride.s = std::clamp(stride.s, room.least, room.most);
    }

    ball.location.station.s = stride.s;
    ball.velocity = stride.velocity;
    context.ledger().book(Loss::Damping, stride.loss);
    if (span.kind == SpanKind::Booster) {
        boost(ball, context.ledger(), span.boosterSpeed, stride.duration);
    }
    if (endPush < kLeastPush) {
        liftOff(ball, context, time + stride.duration);
    } else if (stride.s == room.most && stride.s > s &&
               around.surfaces.finish(ball.location, ball.nose()) == stride.s) {
        crossFinish(ball, context, time + stride.duration);
    }
    return stride.duration;
}

} // namespace trackyard::ball
