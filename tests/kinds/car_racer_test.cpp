#include "kinds/car/state.h"
#include "support/cars.h"
#include "support/patterns.h"

#include <gmock/gmock.h>

#include <random>

namespace trackyard::test {
namespace {

car::Spec racer(const std::string& id) {
    car::Spec spec = garageCar(id);
    spec.driver = car::Driver::Racer;
    return spec;
}

/// Its curvature is that of the circle through it and its two neighbours.
struct LinePoint {
    double length = 0;    ///< m to the next
    double curvature = 0; ///< 1/m, seen from above
    double climb = 0;     ///< the sine
};

std::vector<LinePoint> pointsOf(const car::RacingLine& line, const Track& track) {
    const auto pointAt = [&](std::ptrdiff_t i) {
        const double s = std::fmod(line.spacing() * static_cast<double>(i) + track.length(), track.length());
        return track.pointAt(track.stationAt(s)).frame.point({0, 0, line[i].offset});
    };
    std::vector<LinePoint> points;
    for (std::ptrdiff_t i = 0; i < std::ssize(line.nodes()); ++i) {
        const Vec3 before = pointAt(i) - pointAt(i - 1);
        const Vec3 after = pointAt(i + 1) - pointAt(i);
        points.push_back(
            {norm(after),
             2 * std::abs(cross(before, after).y) / (norm(before) * norm(after) * norm(before + after)),
             after.y / norm(after)});
    }
    return points;
}

/// A point mass with the car's engine, whose gears change in no time, and with the friction ellipse that the
/// car shows in its hardest turn and in a straight stop. A backward and a forward pass give its flying lap,
/// in seconds.
double quasiSteadyLap(const car::Spec& spec, const std::vector<LinePoint>& line) {
    Vec2 limits = measuredLimits(spec);
    limits.y = std::max({limits.y, fixedSteerLimitOf(spec), rampSteerLimitOf(spec)});
    const double mass = spec.mass + spec.payload;
    const auto spare = [&](const LinePoint& at, double square) {
        return limits.x * std::sqrt(std::max(0.0, 1 - std::pow(square * at.curvature / limits.y, 2)));
    };
    const auto resistance = [&](const LinePoint& at, double square) {
        return 0.6 * spec.dragCoefficient * spec.frontalArea * square / mass +
               kG * (spec.tires.rolling + at.climb);
    };
    const double drivenShare = std::array{1.15 - spec.body.frontShare, spec.body.frontShare - 0.1, 1.0}.at(
        static_cast<std::size_t>(spec.drive));
    const auto pull = [&](const LinePoint& at, double square) {
        double most = -kInfinity;
        for (const double gear : spec.gearbox.ratios) {
            const double ratio = gear * spec.gearbox.finalDrive / spec.tires.radius;
            const double rpm = car::rpmOf(std::sqrt(square) * ratio);
            const double force = rpm < spec.engine.limiter
                                     ? valueAt(spec.engine.torque, rpm) * ratio * spec.gearbox.efficiency
                                     : 0;
            most = std::max(most, (force - mass * resistance(at, square)) /
                                      (1.03 * mass + spec.engine.inertia * ratio * ratio));
        }
        return std::min(most, drivenShare * spare(at, square));
    };
    const std::size_t count = line.size();
    std::vector<double> squares(count);
    std::ranges::transform(line, squares.begin(),
                           [&](const LinePoint& at) { return limits.y / (at.curvature + 1e-6); });
    for (std::size_t k = 2 * count; k-- > 0;) {
        const LinePoint& at = line[k % count];
        const double next = squares[(k + 1) % count];
        squares[k % count] =
            std::min(squares[k % count], next + 2 * at.length * (spare(at, next) + resistance(at, next)));
    }
    double time = 0;
    double square = 25;
    for (std::size_t k = 0; k < 2 * count; ++k) {
        const LinePoint& at = line[k % count];
        const double next = std::min(squares[(k + 1) % count], square + 2 * at.length * pull(at, square));
        time += k < count ? 0 : 2 * at.length / (std::sqrt(square) + std::sqrt(next));
        square = next;
    }
    return time;
}

class RacerAlone : public ::testing::TestWithParam<const char*> {};

TEST_P(RacerAlone, LapsWithinFivePercentOfTheQuasiSteadyLimit) {
    Scene scene = shippedModel("kestrel-ring")->scene;
    scene.watch.clear();
    scene.riders = {{.id = "a", .vehicle = {.spec = racer(GetParam())}, .lane = 2, .s = 8}};
    const Race race(scene);
    ASSERT_THAT(race.story(), matchesPattern("(shifted |lap )*finished"));
    const car::RacingLine& line = *race.state().bodies[0].as<car::State>().driving.racecraft.line;
    const double limit =
        quasiSteadyLap(garageCar(GetParam()), pointsOf(line, race.model().surfaces.tracks()[0]));
    const double lap = race.first(Finished).time - race.first(Lap).time;
    RecordProperty("over_limit", std::to_string(lap / limit));
    EXPECT_NEAR(lap / limit, 1, 0.05);
}

INSTANTIATE_TEST_SUITE_P(Garage, RacerAlone,
                         ::testing::Values("vaz-2101", "front-drive-hatchback", "drift-coupe", "off-roader",
                                           "kart"));

// The widest circle through a right-angled turn of the radius r, with the room w to either side, has the
// radius r + w (√2 + 1) / (√2 − 1). A line whose curvature builds up evenly peaks at less than twice that
// curvature.
TEST(RacingLine, GoesFromTheOutsideToTheApexAndBack) {
    const Track track({.surface = SurfaceKind::Road,
                       .lanes = 3,
                       .pieces = {{Straight{200}}, {Turn{20, 90}}, {Straight{200}}}});
    const car::RacingLine line(track, 1.25);
    const double apex = 200 + 5 * kPi;
    const auto offsetAt = [&](double s) {
        return line.at(s, [](const car::RacingLine::Node& node) { return node.offset; });
    };
    EXPECT_NEAR(offsetAt(apex), -4, 0.05);
    EXPECT_GT(offsetAt(apex - 50), 3.5);
    EXPECT_GT(offsetAt(apex + 50), 3.5);
    double sharpest = 0;
    for (const car::RacingLine::Node& node : line.nodes()) {
        EXPECT_LE(std::abs(node.offset), 4);
        sharpest = std::max(sharpest, std::abs(node.curvatureOf({})));
    }
    const double widest = 20 + 4 * (std::numbers::sqrt2 + 1) / (std::numbers::sqrt2 - 1);
    EXPECT_GT(sharpest, 1 / widest);
    EXPECT_LT(sharpest, 1.5 / widest);
}

TrackSpec randomCircuit(std::mt19937& random) {
    const auto within = [&](double least, double most) {
        return mix(least, most, static_cast<double>(random()) / std::mt19937::max());
    };
    TrackSpec track{.id = "road",
                    .surface = SurfaceKind::Road,
                    .lanes = 3 + static_cast<int>(random() % 2),
                    .start = {.at = {0, 0.8, 0}},
                    .laps = 1,
                    .pieces = {{Straight{70}}}};
    for (int i = 0; i < 4; ++i) {
        const double wet = within(0, 1) < 0.3 ? within(0.5, 0.8) : 1;
        track.pieces.push_back({.shape = Turn{within(16, 60), i == 2 ? within(-70, -20) : within(70, 130)},
                                .grip = Vec2{wet, wet}});
        if (const double slope = within(-4, 6); slope > 2) {
            track.pieces.insert(
                track.pieces.end(),
                {{Bend{150, slope}}, {Bend{within(150, 300), -2 * slope}}, {Bend{150, slope}}});
        } else {
            track.pieces.push_back(
                straightWith(within(10, 90), within(0, 1) < 0.25 ? Vec2{0.6, 0.6} : Vec2{1, 1}));
        }
    }
    return Track(track).keepsClear() ? track : randomCircuit(random);
}

Scene randomRace(unsigned seed) {
    std::mt19937 random(seed);
    Scene scene{.duration = 200, .tracks = {randomCircuit(random)}};
    const std::array models{"vaz-2101", "front-drive-hatchback", "drift-coupe", "off-roader", "kart"};
    for (int i = 0; i < 4; ++i) {
        scene.riders.push_back({.id = std::string(1, static_cast<char>('a' + i)),
                                .vehicle = {.spec = racer(models.at(random() % models.size()))},
                                .lane = i % 3 + 1,
                                .s = 35.0 - 9 * i});
    }
    return scene;
}

TEST(Racers, FinishRandomRacesWithoutACrash) {
    constexpr unsigned kRaces = 20;
    std::vector<unsigned> crashes;
    for (unsigned seed = 0; seed < kRaces; ++seed) {
        const BatchResult run = runBatch(compile(randomRace(seed)));
        if (std::ranges::count(run.events, Finished, &Event::type) < 4 ||
            std::ranges::count(run.events, Collided, &Event::type) > 0) {
            crashes.push_back(seed);
        }
    }
    EXPECT_LE(crashes.size(), kRaces / 20) << ::testing::PrintToString(crashes);
}

TEST(Racers, BrakeFromTopSpeedIntoAWideHairpin) {
    for (const char* id : {"off-roader", "front-drive-hatchback", "drift-coupe"}) {
        Scene scene = onRoad(racer(id), {{Straight{250}}, {Turn{12, 155}}, {Straight{60}}}, 38, 5);
        scene.tracks[0].finish = FinishRule::End;
        const Race race(scene);
        EXPECT_THAT(race.story(), matchesPattern("(shifted )*finished")) << id;
        EXPECT_LT(std::ranges::max(race.history("a.astray")), 1.2) << id;
    }
}

// An inner rear wheel lifts and locks in the kink, and comes down again in the straight.
TEST(Racers, BrakeThroughAKinkIntoAChicane) {
    for (const char* id : {"off-roader", "front-drive-hatchback", "drift-coupe"}) {
        for (const double straight : {10.0, 35.0, 60.0}) {
            Scene scene = onRoad(racer(id),
                                 {{Straight{250}},
                                  {Turn{200, -12}},
                                  {Straight{straight}},
                                  {Turn{25, 50}},
                                  {Straight{15}},
                                  {Turn{15, -140}},
                                  {Straight{40}}},
                                 30, 4);
            scene.tracks[0].finish = FinishRule::End;
            const Race race(scene);
            EXPECT_THAT(race.story(), matchesPattern("(shifted )*finished")) << id << straight;
            EXPECT_LT(rangeOf(race.history("a.astray"), {6, race.first(Finished).time}).most, 1.2)
                << id << straight;
        }
    }
}

TEST(Racers, StayOnTheRoadPastAFinishAtTheEndOfATurn) {
    for (const char* id : {"kart", "drift-coupe"}) {
        Scene scene = onRoad(racer(id), {{Straight{40}}, {Turn{25, -90}}, {Turn{25, 45}}}, 15, 4);
        scene.tracks[0].finish = FinishRule::End;
        EXPECT_LT(std::abs(Race(scene, 14).value("a.offset")), 6.5) << id;
    }
}

TEST(Racers, PassWhereThereIsRoomAndFollowWhereThereIsNone) {
    for (const int lanes : {1, 2}) {
        Scene scene = onRoad(racer("drift-coupe"), {{Straight{400}}}, 20, lanes);
        car::Spec slow = garageCar("truck");
        slow.speedLimit = 15;
        scene.tracks[0].finish = FinishRule::End;
        scene.riders.push_back(
            {.id = "slow", .vehicle = {.spec = slow}, .lane = lanes, .s = 70, .speed = 15});
        const Race race(scene);
        EXPECT_THAT(race.story(), matchesPattern("(shifted )*finished"));
        EXPECT_EQ(race.first(Finished).time < race.first(Finished, "slow").time, lanes == 2);
    }
}

TEST(Racers, SteerRoundACarThatHasStopped) {
    Scene scene = onRoad(racer("front-drive-hatchback"), {{Straight{80}}}, 0, 2);
    scene.tracks[0].finish = FinishRule::End;
    scene.riders.push_back({.id = "parked",
                            .vehicle = {.spec = scripted(garageCar("vaz-2101"), {{.brake = 1}})},
                            .lane = 2,
                            .s = 19});
    EXPECT_THAT(Race(scene, 20).story(), matchesPattern("(shifted )*finished"));
}

TEST(Racers, RecoverFromASpin) {
    for (const double spin : {-9.0, -6.0, 5.0, 7.0}) { // rad/s
        Scene scene = onRoad(racer("drift-coupe"), {{Straight{150}}}, 18, 3);
        scene.world.floor = -0.8;
        scene.riders[0].lane = 2;
        scene.tracks[0].finish = FinishRule::End;
        Model model = compile(scene);
        model.initial.bodies[0].as<car::State>().chassis.spin.y = spin;
        const BatchResult run = runBatch(model);
        EXPECT_GT(std::ranges::count(run.events, Spun, &Event::type), 0) << spin;
        EXPECT_EQ(resultOf(run.state, 0).outcome, Outcome::Finished) << spin;
        EXPECT_LT(resultOf(run.state, 0).time, 30) << spin;
    }
}

TEST(Racers, GainTimeFromABetterAntiRollBar) {
    const auto lapWith = [](double frontBar) {
        Scene scene = shippedModel("figure-of-eight")->scene;
        car::Spec spec = racer("front-drive-hatchback");
        spec.suspension.frontAntiRoll = frontBar;
        scene.watch.clear();
        scene.tracks[0].laps = 1;
        scene.riders = {{.id = "a", .vehicle = {.spec = spec}}};
        return Race(scene).first(Finished).time;
    };
    EXPECT_LT(lapWith(0.5), lapWith(3) - 0.3); // an understeering car corners faster with less front bar
}

} // namespace
} // namespace trackyard::test
