// The racer weighs a few paths along the road, ten times a second. The racing line is the cheapest. A path
// costs more if a slower rival blocks it, and far more if it leaves no room for one who is alongside.
// Whatever it chooses, it stays slow enough to stop behind anyone who will be on that path.

#include "kinds/car/racer.h"

namespace trackyard::car {
namespace {

constexpr Tick kTicksPerChoice = 5 * kTicksPerPlan;
constexpr double kElbowRoom = 0.9; ///< m that it likes to have beside a rival
constexpr double kNearMiss = 0.3;  ///< m, under which it slows down

/// From the racing line itself to nine lanes across the road.
constexpr auto kPaths = [] {
    std::array<Path, 17> all{Path{1, 0}, Path{0.7, -0.3}, Path{0.7, 0.3}};
    std::size_t count = 3;
    for (int i = -2; i <= 2; ++i) {
        all.at(count++) = {0.4, 0.3 * i};
    }
    for (int i = -4; i <= 4; ++i) {
        all.at(count++) = {0, 0.25 * i};
    }
    return all;
}();

/// The most that their offsets can differ, as a share of the room.
double between(Path a, Path b) {
    return std::abs(a.share - b.share) + std::abs(a.side - b.side);
}

/// Where a racer will be across the road, if it moves over to a path.
class Course {
public:
    Course(const State& car, Path wanted)
        : line_(*car.driving.racecraft.line), from_(car.driving.racecraft.path), to_(wanted),
          s_(car.foothold.s()), lag_(std::max(7.0, car.forwardSpeed())) {
        constexpr double kSideSpeed = 2.5; // m/s
        constexpr double kSteepest = 1.2;
        length_ = between(from_, to_) * line_[line_.indexAt(s_)].room /
                      std::min(kSteepest, kSideSpeed / std::max(1.0, car.forwardSpeed())) +
                  1e-9;
        astray_ = car.foothold.offset() - offsetOn(from_, 0);
    }

    /// That it steers for after so many metres.
    Path pathAfter(double distance) const {
        const double share = distance / length_;
        return share >= 1 ? to_ : Path{mix(from_.share, to_.share, share), mix(from_.side, to_.side, share)};
    }
    /// The car itself follows about a second later.
    double offsetAfter(double distance) const {
        return offsetOn(pathAfter(std::max(0.0, distance - 0.7 * lag_)), distance) +
               astray_ * std::clamp(1 - distance / (1.5 * lag_), 0.0, 1.0);
    }
    double offsetOn(Path path, double distance) const {
        return line_.at(s_ + distance, [path](const RacingLine::Node& node) { return node.offsetOf(path); });
    }
    double astray() const { return astray_; }

private:
    const RacingLine& line_;
    Path from_;
    Path to_;
    double s_;
    double lag_;    ///< m in which the car answers
    double length_; ///< m that the move takes
    double astray_; ///< m to the right of its path
};

/// The least room (m) between a rival and whatever `offsetAfter` gives, on the stretch that the rival covers
/// in so many seconds. Both are taken at the same places, whoever gets there first.
template <class Offset>
double roomBeside(const Rival& rival, double seconds, const Offset& offsetAfter) {
    constexpr int kLooks = 4;
    const bool onCourse = rival.car != nullptr && rival.car->races() && rival.speed > 3 &&
                          rival.car->driving.recovery.manoeuvre == Manoeuvre::None;
    const std::optional<Course> course =
        onCourse ? std::optional(Course(*rival.car, rival.car->driving.racecraft.wanted)) : std::nullopt;
    double least = kInfinity;
    double side = 0;
    for (int i = 0; i <= kLooks; ++i) {
        const double time = seconds * i / kLooks;
        const double distance =
            std::clamp(rival.gap, 0.0, std::max(0.0, rival.ahead)) + std::max(0.0, rival.speed) * time;
        const double theirs = course ? course->offsetAfter(std::max(0.0, distance - rival.ahead))
                                     : rival.offset + rival.drift * std::min(time, 1.0);
        const double apart = offsetAfter(distance) - theirs;
        side = i == 0 ? std::copysign(1.0, apart) : side;
        least = std::min(least, side * apart - rival.abreast);
    }
    return least;
}

class Racer {
public:
    Racer(const State& car, const Traffic& traffic, const Surroundings& around, double horizon)
        : car_(car), craft_(car.driving.racecraft), line_(*craft_.line), traffic_(traffic), around_(around),
          horizon_(horizon), speed_(std::max(0.0, car.forwardSpeed())) {
        const RacingLine::Node& here = line_[line_.indexAt(car.foothold.s())];
        const double grip = std::min(here.grip, line_[line_.indexAt(car.foothold.s() + speed_)].grip);
        following_ = {0.9 * Pace(*car.setup, around.environment, styleOf(car.setup->spec)).brakingOn(grip),
                      0.18, 1.5};
    }

    Path choose() const {
        std::array<std::pair<double, Path>, kPaths.size() + 1> options{
            {{costOf(craft_.wanted), craft_.wanted}}};
        std::ranges::transform(kPaths, options.begin() + 1,
                               [this](Path path) { return std::pair(costOf(path), path); });
        for (int tries = 0; tries < 4; ++tries) { // it must not be too fast for the one that it takes
            auto& [cost, path] = *std::ranges::min_element(options, {}, &std::pair<double, Path>::first);
            // To keep clear of a rival, it will take one that it must brake for at once.
            const double urgency = std::clamp(0.3 * (options[0].first - cost - 8), 0.0, 3.0); // m/s
            if (path == craft_.wanted ||
                pace(path).speed > std::min(speed_ - 0.7, pace(craft_.wanted).speed - 0.3) - urgency) {
                return path;
            }
            cost = kInfinity;
        }
        return craft_.wanted;
    }

    Plan plan() const {
        Plan plan = pace(craft_.wanted);
        const Course course(car_, craft_.wanted);
        for (const Rival& rival : traffic_.rivals()) {
            if (rival.ahead > 0) {
                plan.keepUnder(speedBehind(rival, course),
                               getsRound(rival, course) ? Wait::None : rival.wait());
            }
        }
        for (const double seconds : {0.05, 0.15, 0.25}) {
            plan.curvature -=
                line_.at(car_.foothold.s() + seconds * speed_,
                         [this](const RacingLine::Node& node) { return node.curvatureOf(craft_.path); }) /
                3;
        }
        return plan;
    }

private:
    /// Whether they are side by side, or about to be. Then each leaves the other room.
    bool isAlongside(const Rival& rival) const {
        const double closing = rival.ahead > 0 ? speed_ - rival.speed : rival.speed - speed_;
        return rival.gap < 2 + 1.2 * std::max(0.0, closing) &&
               std::abs(rival.offset - car_.foothold.offset()) > rival.abreast - (rival.gap < 0 ? 1 : 0);
    }

    /// Whether the path that it has chosen is clear of a rival, once it is on that path.
    bool getsRound(const Rival& rival, const Course& course) const {
        return roomBeside(rival, 1, [&](double distance) {
                   return course.offsetOn(craft_.wanted, distance);
               }) > kNearMiss;
    }

    double speedBehind(const Rival& rival, const Course& course) const {
        constexpr double kCreep = 2;       // m/s
        constexpr double kTurningRoom = 7; // m, to steer round something that has stopped
        const bool beside = isAlongside(rival);
        const double room =
            roomBeside(rival, beside ? 1 : 2, [&](double distance) { return course.offsetAfter(distance); });
        if (room > kNearMiss) {
            return kInfinity;
        }
        if (beside && rival.gap < 0) { // it drops back
            return room > 0 ? kInfinity : std::max(0.0, rival.speed - 2);
        }
        if (rival.speed > kCreep) {
            return following_.speedBehind(rival);
        }
        return std::max(Following{following_.braking, following_.reaction, kTurningRoom}.speedBehind(rival),
                        getsRound(rival, course) ? std::min(kCreep, 2 * (rival.gap - 0.4)) : 0);
    }

    double costOf(Path path) const {
        const Course course(car_, path);
        double cost = (turnsAhead() ? 2 * (1 - path.share) : 0) + 0.6 * between(path, craft_.wanted);
        for (const Rival& rival : traffic_.rivals()) {
            if (isAlongside(rival)) {
                const double room =
                    roomBeside(rival, 2.5, [&](double distance) { return course.offsetAfter(distance); });
                cost += 20 * std::max(0.0, kElbowRoom - room);
            } else if (rival.ahead > 0 && holdsUp(rival)) {
                const double room =
                    roomBeside(rival, 2.5, [&](double distance) { return course.offsetOn(path, distance); });
                cost += (room < kElbowRoom ? 5 : 0) +
                        (rival.speed < 1 ? 0.8 : 0.1) * std::clamp(2 - room, 0.0, 3.0);
            }
        }
        return cost;
    }

    /// Whether it would soon have to slow down for a rival. Once it has finished, it passes only what has
    /// stopped.
    bool holdsUp(const Rival& rival) const {
        const double caughtUp = Following{following_.braking, 0.25, 6}.speedBehind(rival);
        const double closing = std::max(0.0, speed_ - rival.speed);
        return (car_.running() || rival.speed < 1) && rival.speed < speed_ + 1.5 &&
               caughtUp < speed_ + 1 + 0.6 * closing;
    }

    bool turnsAhead() const {
        for (int i = 0; i < 10; ++i) {
            if (std::abs(line_[line_.indexAt(car_.foothold.s() + 35 * i)].curvatureOf({})) > 1e-4) {
                return true;
            }
        }
        return false;
    }

    /// It goes no faster than both its present path and this one allow. Only alone and on its path does it
    /// use all its grip. It keeps some, and brakes earlier, while it moves over, is astray or has a rival
    /// near.
    Plan pace(Path wanted) const {
        constexpr double kReactionTime = 0.08; // s
        Style style = styleOf(car_.setup->spec);
        const bool crowded =
            std::ranges::any_of(traffic_.rivals(), [](const Rival& rival) { return rival.gap < 2; });
        style.cornering *= 1 - std::clamp(0.4 * between(craft_.path, wanted), crowded ? 0.05 : 0, 0.1);
        const double caution = std::clamp(
            std::max(4 * between(craft_.path, wanted), std::abs(Course(car_, wanted).astray()) - 0.5),
            crowded ? 0.5 : 0, 1.0);
        style.braking *= 1 - 0.14 * caution;
        Pace pace(*car_.setup, around_.environment, style);
        const double from = car_.foothold.s() + caution * kReactionTime * speed_;
        const std::ptrdiff_t first = line_.indexAt(from);
        const auto lookoutAt = [&](std::ptrdiff_t index) {
            const RacingLine::Node& node = line_[index];
            const double now = node.curvatureOf(craft_.path);
            const double then = wanted == craft_.path ? now : node.curvatureOf(wanted);
            return pace.lookoutOn(node.grade, std::abs(now) > std::abs(then) ? now : then, node.grip,
                                  node.speedLimit);
        };
        std::ptrdiff_t index = line_.indexAt(from + horizon_);
        Lookout further = lookoutAt(index);
        Vec2 squares{std::min(further.cap, further.limit), 0}; // at a node, and at the one after it
        while (index-- > first) {
            Lookout here = lookoutAt(index);
            here.swing = line_.swingAt(index, wanted);
            further.distance = line_.spacing() * line_[index].stretchOf(wanted);
            squares = {pace.allowedAt(here, further, squares.x), squares.x};
            further = here;
        }
        return {
            std::sqrt(mix(squares.x, squares.y, from / line_.spacing() - static_cast<double>(first))),
            std::min(3.0, (squares.y - squares.x) / (2 * line_.spacing() * line_[first].stretchOf(wanted)))};
    }

    const State& car_;
    const Racecraft& craft_;
    const RacingLine& line_;
    const Traffic& traffic_;
    const Surroundings& around_;
    double horizon_;
    double speed_;
    Following following_;
};

} // namespace

void joinRace(State& car, std::shared_ptr<const RacingLine> line) {
    const Path lane{
        0, std::clamp(car.foothold.offset() / (*line)[line->indexAt(car.foothold.s())].room, -1.0, 1.0)};
    car.driving.racecraft = {std::move(line), lane, lane};
}

Plan planRace(State& car, const Traffic& traffic, const Surroundings& around, double horizon, Tick tick) {
    Racecraft& craft = car.driving.racecraft;
    craft.path =
        Course(car, craft.wanted).pathAfter(std::max(0.0, car.forwardSpeed()) * secondsAt(kTicksPerPlan));
    const Racer racer(car, traffic, around, horizon);
    if (tick % kTicksPerChoice == 0) {
        craft.wanted = racer.choose();
    }
    return racer.plan();
}

} // namespace trackyard::car
