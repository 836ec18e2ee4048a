// A toy car on the track: one midpoint (drift, kick, drift) sub-step at a time.
//
// The forces are taken half way and held constant, so v₁² − v₀² = 2 a Δs holds exactly, and each force's work
// is exactly that force times Δs. A sub-step ends early wherever a force jumps: at a joint, at rest, at a
// booster's own speed, or where the track's push runs out. No such instant is rounded to a step.

#include "core/tick.h"
#include "kinds/toy_car/motion.h"
#include "kinds/toy_car/toy_car.h"

#include <cmath>

namespace trackyard::toy_car {
namespace {

/// A push above this (m/s²) is rounding, as on a vertical straight, and no reason to take off.
constexpr double kLeastPush = -1e-9;

/// Below this speed (m/s), a car that is pushed back and forth across a joint is taken to rest there.
constexpr double kCreepSpeed = 1e-3;

enum class Ending : std::uint8_t { Rolls, ReachesMark, Stalls, TakesOff };

/// Motion at constant acceleration. All three are measured in the direction of travel.
struct SubStep {
    double duration = 0; ///< s
    double speed = 0;    ///< m/s at its end
    double distance = 0; ///< m
    Ending ending = Ending::Rolls;
};

SubStep strideTo(double startSpeed, double endSpeed, double duration) {
    return {duration, endSpeed, duration * (startSpeed + endSpeed) / 2};
}

/// The longest stride that lasts at most `duration`, covers at most `room`, never reverses, and does not pass
/// through the speed of a booster whose wheels are `slip` faster than the car.
SubStep plan(double speed, double acceleration, double duration, double room, double slip) {
    if (speed == 0 && acceleration <= 0) {
        return {.ending = Ending::Stalls};
    }
    const double gain = acceleration * duration;
    SubStep stride = strideTo(speed, speed + gain, duration);
    if (slip != 0 && speed + slip >= 0 && gain / slip >= 1) {
        stride = strideTo(speed, speed + slip, slip / acceleration);
    } else if (stride.speed < 0) {
        stride = strideTo(speed, 0, -speed / acceleration);
    }
    if (stride.distance >= room) {
        const double arrival = std::sqrt(std::max(0.0, speed * speed + 2 * acceleration * room));
        stride = {room > 0 ? 2 * room / (speed + arrival) : 0, arrival, room, Ending::ReachesMark};
    }
    return stride;
}

Location movedTo(Location location, double s) {
    location.station.s = s;
    return location;
}

/// The track turns by under 0.1 rad in a stride, so a push that is this large half way cannot be gone by its
/// end.
bool staysDown(const ForceLaws& laws, const Grade& halfWay, double velocity) {
    return laws.normalAcceleration(halfWay, velocity) >
           0.25 * (laws.gravity + std::abs(laws.side(halfWay, velocity)));
}

/// The next place at which something changes: the span's end, or a finish line before it.
double nextMark(const Surfaces& surfaces, const Location& at, double sense, double nose) {
    const Span& span = surfaces.span(at);
    if (sense < 0) {
        return span.begin;
    }
    const std::optional<double> finish = surfaces.finish(at, nose);
    return finish && *finish > at.station.s ? std::min(*finish, span.end) : span.end;
}

/// Take-off is judged on the centre line, but flight starts from the real lane, which in a turn or a twist
/// curves differently. If the lane would catch the car again at once, it stays down rather than hop in every
/// step.
bool laneCatches(const Surroundings& around, const Location& at, double offset, double velocity) {
    constexpr double kLookAhead = 0.01; // s
    // More than the table's error at the edge of a twisting track.
    constexpr double kClearance = 5 * kContactDepth;
    const CurvePoint here = around.surfaces.centre(at);
    if (offset == 0 || std::abs(here.twist) + std::abs(here.sideCurvature) < 1e-9) {
        return false;
    }
    const Frame lane = around.surfaces.lane(at, offset);
    const Vec3 ahead = lane.position + velocity * kLookAhead * lane.tangent -
                       0.5 * around.environment.gravity * kLookAhead * kLookAhead * kUp;
    Location abreast = at;
    for (int i = 0; i < 4; ++i) {
        abreast = around.surfaces.towards(abreast, ahead);
    }
    const Frame face = around.surfaces.centre(abreast).frame;
    return around.surfaces.span(abreast).solid() && dot(ahead - face.position, face.normal) < kClearance;
}

/// Cuts a stride short where the push passes through zero, if it does.
SubStep untilTakeoff(const State& car, const Surroundings& around, const ForceLaws& laws,
                     const SubStep& stride) {
    const auto after = [&](double distance) {
        return movedTo(car.location, car.location.station.s + laws.sense * distance);
    };
    const double endPush =
        laws.normalAcceleration(around.surfaces.grade(after(stride.distance)), stride.speed);
    if (endPush >= kLeastPush) {
        return stride;
    }
    const double speed = std::abs(car.velocity);
    const double startPush = laws.normalAcceleration(around.surfaces.grade(car.location), speed);
    const double fraction = startPush > 0 ? startPush / (startPush - endPush) : 0;
    SubStep cut = strideTo(speed, mix(speed, stride.speed, fraction), fraction * stride.duration);
    cut.ending = Ending::TakesOff;
    return laneCatches(around, after(cut.distance), car.offset, laws.sense * cut.speed) ? stride : cut;
}

void bookWork(Ledger& ledger, const Pulls& pulls, double mass, double displacement, double boosterTravel) {
    ledger.book(Loss::Rolling, -mass * pulls.rolling * displacement);
    ledger.book(Loss::Wall, -mass * pulls.wall * displacement);
    ledger.book(Loss::Drag, -mass * pulls.drag * displacement);
    if (pulls.booster !=
        0) { // the motor works through its wheels' travel; what the car does not take is heat
        ledger.input += mass * pulls.booster * boosterTravel;
        ledger.book(Loss::Slip, mass * pulls.booster * (boosterTravel - displacement));
    }
}

/// A booster that ends on a climb throws a car forward that gravity returns, ever faster and ever less far.
bool trappedAtJoint(const State& car, const Surroundings& around, const Location& beyond, double sense) {
    const auto urgeAt = [&](const Location& at) { return lawsFor(car, around, at, 0).sense; };
    return urgeAt(car.location) == sense && urgeAt(beyond) != sense;
}

void passMark(State& car, StepContext& context, double time, double sense) {
    const Surfaces& surfaces = context.around.surfaces;
    const double s = car.location.station.s;
    if (sense > 0 && surfaces.finish(car.location, car.nose()) == s) {
        crossFinish(car, context, time);
        if (car.motion != Motion::Rolling || s < surfaces.span(car.location).end) {
            return;
        }
    }
    const auto beyond = surfaces.beyond(car.location, sense > 0 ? Direction::Forward : Direction::Backward);
    if (!beyond) {
        takeOff(car, context, time);
    } else if (std::abs(car.velocity) < kCreepSpeed && trappedAtJoint(car, context.around, *beyond, sense)) {
        stall(car, context, time);
    } else {
        car.location = *beyond;
    }
}

/// Whether both axles press on the track. `grade` is the track's own.
bool bothAxlesPress(const State& car, const ForceLaws& laws, const Grade& grade, double velocity,
                    const Pulls& pulls) {
    return car.stance.loads(grade, laws.gravity, velocity, pulls.net(), pulls.rolling).least() >= kLeastPush;
}

/// Takes a whole step along its cached segment if nothing happens in it, as in nearly all, and otherwise
/// returns false. It follows the same laws as `roll`, in a fraction of the time.
template <bool HasAxles>
bool cruise(State& car, StepContext& context) {
    const auto& [laws, grade, mark, longestAdvance, acceleration] = car.segment;
    const double s = car.location.station.s;
    const double v = car.velocity;
    const double midSpeed = v + acceleration * (kStep / 2);
    const double middle = s + v * (kStep / 2);
    const Grade halfWay = grade ? *grade : context.around.surfaces.stretch(car.location).gradeAt(middle);
    // An even grade, as in a flat turn, cannot trade the walls' push for the floor's.
    if (!HasAxles && !(grade ? laws.normalAcceleration(halfWay, midSpeed) > 0.25 * laws.gravity
                             : staysDown(laws, halfWay, midSpeed))) {
        return false;
    }
    const Pulls pulls =
        laws.coasting(HasAxles ? car.stance.felt(halfWay, middle - car.stance.s) : halfWay, midSpeed);
    const double next = v + kStep * pulls.withoutBooster();
    const double travel = (v + next) * (kStep / 2);
    const bool plain = laws.sense * next > 0 &&
                       laws.sense * travel < std::min(longestAdvance, laws.sense * (mark - s)) &&
                       (!HasAxles || bothAxlesPress(car, laws, halfWay, midSpeed, pulls));
    if (plain) {
        bookWork(context.ledger(), pulls, car.properties.mass * car.massRatio, travel, 0);
        car.segment.acceleration = pulls.withoutBooster();
        car.velocity = next;
        car.location.station.s = s + travel;
    }
    return plain;
}

/// Takes a stance that holds half way through a sub-step. If it can, that is the one in the middle of the
/// stretch ahead for which it will be kept, so that the errors on either side cancel.
void standForSubStep(State& car, const Surfaces& surfaces, double left) {
    constexpr double kNear = 1e-5; // m
    const Span& span = surfaces.span(car.location);
    const auto ahead = [&](double distance) {
        return movedTo(car.location, std::clamp(car.location.station.s + distance, span.begin, span.end));
    };
    const double half = car.velocity * subStep(left, std::abs(car.velocity), 2 * span.spacing) / 2;
    const Location halfWay = ahead(half);
    const auto holds = [&] {
        const double away = std::abs(surfaces.progress(halfWay) - car.stance.progress);
        return away <= car.stance.reach + kNear && car.stance.holdsFrom - kNear <= halfWay.station.s &&
               halfWay.station.s <= car.stance.holdsTo + kNear;
    };
    if (!holds() && car.stance.reach > std::abs(half)) {
        stand(car, surfaces, ahead(std::copysign(car.stance.reach, half)));
    }
    if (!holds()) {
        stand(car, surfaces, halfWay);
    }
}

/// `mark`, or the s before it at which the car needs a new stance.
double withinStance(const Stance& stance, double mark, double sense) {
    return sense > 0 ? std::min(mark, stance.holdsTo) : std::max(mark, stance.holdsFrom);
}

void endSubStep(State& car, StepContext& context, double time, double sense, Ending ending) {
    switch (ending) {
    case Ending::Rolls: break;
    case Ending::ReachesMark: passMark(car, context, time, sense); break;
    case Ending::Stalls: stall(car, context, time); break;
    case Ending::TakesOff: takeOff(car, context, time); break;
    }
}

template <bool HasAxles>
double rollAs(State& car, StepContext& context, double time, double left) {
    const Surfaces& surfaces = context.around.surfaces;
    if (HasAxles) {
        standForSubStep(car, surfaces, left);
        if (!car.stance.fits) {
            jam(car, context, time);
            return 0;
        }
    }
    const Stretch stretch = surfaces.stretch(car.location);
    const Span& span = stretch.span;
    const ForceLaws laws = lawsFor(car, context.around, car.location, car.velocity);
    const double sense = laws.sense;
    const double s = car.location.station.s;
    const double speed = std::abs(car.velocity);
    const double mark = nextMark(surfaces, car.location, sense, car.nose());
    const double room = sense * (mark - s);
    const double longestAdvance = limitedByDrag(2 * span.spacing, std::abs(laws.drag));
    const double duration = subStep(left, speed, longestAdvance);

    const double half = (speed * duration > room ? room / speed : duration) / 2;
    const double middle = s + car.velocity * half;
    const Grade grade = stretch.gradeAt(middle);
    const Grade halfWay = HasAxles ? car.stance.felt(grade, middle - car.stance.s) : grade;
    const double midSpeed = car.velocity + half * laws.pulls(halfWay, car.velocity).net();
    const Pulls pulls = laws.pulls(halfWay, midSpeed);
    SubStep stride = plan(speed, sense * pulls.net(), duration, room, sense * laws.slip);
    const double overhang = sense * car.properties.wheelbase / 2;
    if (HasAxles && stride.ending != Ending::Stalls) {
        const std::optional<Location> edge =
            edgeWithin(surfaces, car.location, overhang + sense * stride.distance / 2);
        if (edge || !(car.wrecked || bothAxlesPress(car, laws, grade, midSpeed, pulls))) {
            takeOff(car, context, time, edge);
            return 0;
        }
    } else if (!HasAxles && !staysDown(laws, halfWay, speed)) {
        stride = untilTakeoff(car, context.around, laws, stride);
    }
    if (stride.ending == Ending::Stalls && car.touched) { // it is for the whole row to come to rest
        return left;
    }

    bookWork(context.ledger(), pulls, car.properties.mass * car.massRatio, sense * stride.distance,
             span.boosterSpeed * stride.duration);
    if (car.result.outcome == Outcome::Stopped && stride.speed > 2 * kStillInARow) {
        car.result = {};
    }
    const bool plainAhead = stride.ending == Ending::Rolls && stride.speed > 0 && !laws.boosted &&
                            car.result.outcome != Outcome::Stopped;
    car.segment = plainAhead
                      ? CachedSegment{laws, span.gradesPerMetre == 0 ? std::optional(grade) : std::nullopt,
                                      HasAxles ? withinStance(car.stance, mark, sense) : mark, longestAdvance,
                                      pulls.net()}
                      : CachedSegment{};
    car.velocity = sense * stride.speed;
    car.location.station.s = stride.ending == Ending::ReachesMark
                                 ? mark
                                 : std::clamp(s + sense * stride.distance, span.begin, span.end);
    endSubStep(car, context, time + stride.duration, sense, stride.ending);
    return stride.duration;
}

/// Each of the two is compiled apart, so that a point car saves no registers for the other's sake.
template <bool HasAxles>
[[gnu::flatten, gnu::noinline]] StepHealth stepAs(State& car, StepContext& context) {
    return cruise<HasAxles>(car, context) ? StepHealth::Sound : stepInParts(car, context);
}

} // namespace

StepHealth step(State& car, StepContext& context) {
    return car.properties.hasAxles() ? stepAs<true>(car, context) : stepAs<false>(car, context);
}

double roll(State& car, StepContext& context, double time, double left) {
    return (car.properties.hasAxles() ? rollAs<true> : rollAs<false>)(car, context, time, left);
}

} // namespace trackyard::toy_car
