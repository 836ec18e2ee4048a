#include "support/cars.h"

#include "io/library.h"
#include "kinds/car/spec.h"
#include "physics/ground.h"

#include <numeric>

namespace trackyard::test {
namespace {

std::span<const double> between(const std::vector<double>& history, Interval seconds) {
    const auto first = static_cast<std::size_t>(nearestTick(seconds.least));
    return std::span(history).subspan(
        first, std::min(history.size(), static_cast<std::size_t>(nearestTick(seconds.most)) + 1) - first);
}

/// A script that moves the controls evenly over so many seconds. `cueAt` is given the share that has gone by.
template <class CueAt>
std::vector<car::Cue> rampOf(double seconds, int steps, const CueAt& cueAt) {
    std::vector<car::Cue> cues;
    for (int i = 0; i < steps; ++i) {
        cues.emplace_back(cueAt(1.0 * i / steps)).time = seconds * i / steps;
    }
    return cues;
}

/// The pad is the level grass and a road that is as slippery, under tires that make up for that, and that
/// roll freely.
Scene onOpenPad(car::Spec spec, std::vector<car::Cue> cues, double speed) {
    spec.gearbox.shifting = car::Shifting::Automatic;
    spec.tires.grip /= kGrassGrip;
    spec.tires.rolling = 0;
    Scene scene =
        onRoad(scripted(spec, std::move(cues)), {straightWith(400, {kGrassGrip, kGrassGrip})}, speed);
    scene.world.floor = 0;
    return scene;
}

double brakingLimitOf(car::Spec spec) {
    constexpr double kSeconds = 6;
    spec.tires.rolling = 0;
    const std::vector<car::Cue> cues =
        rampOf(kSeconds, 100, [](double share) { return car::Cue{.brake = share}; });
    const std::vector<double> speed =
        Race(onRoad(scripted(spec, cues), {{Straight{400}}}, 60), kSeconds + 0.5).history("a.speed");
    double most = 0;
    for (const car::Cue& cue : cues) {
        const Interval range = rangeOf(speed, {cue.time, cue.time + 0.5});
        most = std::max(most, (range.most - range.least) / 0.5);
    }
    return most;
}

/// The speed limit rises a little with each piece of a skid pad, until the car leaves the circle.
double corneringLimitOf(car::Spec spec) {
    constexpr double kRadius = 40;
    spec.pace = 1.5;
    spec.feathers = false;
    const double first = std::sqrt(0.65 * spec.tires.grip * kG * kRadius);
    std::vector<Piece> circle;
    circle.reserve(40);
    for (int i = 0; i < 40; ++i) {
        circle.push_back({.shape = Turn{kRadius, 20}, .speedLimit = first * (1 + 0.008 * i)});
    }
    Scene scene = onRoad(spec, circle, first, 3);
    scene.riders[0].lane = 2;
    const Race race(scene, 28);
    const std::vector<double> astray = race.history("a.astray");
    const std::vector<double> lateral = race.history("a.lateral_g");
    double most = 0;
    for (int i = 6; i < 54 && rangeOf(astray, {i / 2.0, i / 2.0 + 1}).most < 1.5; ++i) {
        most = std::max(most, kG * meanOf(lateral, {i / 2.0, i / 2.0 + 1}));
    }
    return most;
}

} // namespace

car::Spec garageCar(const std::string& id) {
    static const Library library;
    return findEntry(library.garage(), id)->vehicle.spec.as<car::Spec>();
}

car::Spec scripted(car::Spec spec, std::vector<car::Cue> controls) {
    spec.driver = car::Driver::Script;
    spec.controls = std::move(controls);
    return spec;
}

Scene onRoad(const car::Spec& spec, std::vector<Piece> pieces, double speed, int lanes) {
    return {.world = {.airDensity = 0, .floor = -100},
            .tracks = {{.id = "road",
                        .surface = SurfaceKind::Road,
                        .lanes = lanes,
                        .finish = FinishRule::None,
                        .pieces = std::move(pieces)}},
            .riders = {{.id = "a", .vehicle = {.spec = spec}, .lane = lanes, .s = 10, .speed = speed}}};
}

Piece straightWith(double length, Vec2 grip) {
    return {.shape = Straight{length}, .grip = grip};
}

Vec2 measuredLimits(const car::Spec& spec) {
    return {brakingLimitOf(spec), corneringLimitOf(spec)};
}

double fixedSteerLimitOf(const car::Spec& spec) {
    constexpr int kSeconds = 40;
    constexpr double kRadius = 40;
    double most = 0;
    for (const double understeer : {3, 6}) { // degrees
        const double steer = (degrees(spec.body.wheelbase / kRadius) + understeer) / spec.steeringLock;
        const auto cueAt = [steer](double share) {
            return car::Cue{.throttle = mix(0.05, 1.0, share), .gear = 1, .steer = steer};
        };
        const Race race(
            onOpenPad(spec, rampOf(kSeconds, 200, cueAt), std::sqrt(0.5 * spec.tires.grip * kG * kRadius)),
            kSeconds);
        const std::vector<double> speed = race.history("a.speed");
        const std::vector<double> lateral = race.history("a.lateral_g");
        for (int i = 8; i <= 4 * (kSeconds - 2); ++i) {
            const Interval seconds{i / 4.0, i / 4.0 + 2};
            if (const std::span<const double> part = between(speed, seconds); part.back() >= part.front()) {
                most = std::max(most, kG * std::abs(meanOf(lateral, seconds)));
            }
        }
    }
    return most;
}

double rampSteerLimitOf(const car::Spec& spec) {
    constexpr int kSeconds = 10;
    constexpr double kLastAngle = 15; // degrees
    const auto cueAt = [&](double share) {
        return car::Cue{.gear = 0, .steer = share * kLastAngle / spec.steeringLock};
    };
    const std::vector<double> lateral =
        Race(onOpenPad(spec, rampOf(kSeconds, 100, cueAt), 20), kSeconds).history("a.lateral_g");
    double most = 0;
    for (int i = 0; i <= 4 * (kSeconds - 1); ++i) {
        most = std::max(most, kG * std::abs(meanOf(lateral, {i / 4.0, i / 4.0 + 1})));
    }
    return most;
}

double meanOf(const std::vector<double>& history, Interval seconds) {
    const std::span<const double> part = between(history, seconds);
    return std::accumulate(part.begin(), part.end(), 0.0) / static_cast<double>(part.size());
}

Interval rangeOf(const std::vector<double>& history, Interval seconds) {
    const auto [least, most] = std::ranges::minmax(between(history, seconds));
    return {least, most};
}

} // namespace trackyard::test
