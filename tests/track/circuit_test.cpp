#include "support/scenes.h"
#include "track/circuit.h"
#include "track/track.h"
#include "world/cautions.h"
#include "world/standings.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

namespace trackyard::test {
namespace {

Scene circuitOf(const OneCar& car, int laps) {
    Scene scene = sceneOf(car);
    scene.tracks[0].laps = laps;
    return scene;
}

TEST(Circuit, AnyTrackIsLedBackIntoItsStart) {
    std::mt19937 random(3);
    const auto within = [&](double most) { return std::uniform_real_distribution(-most, most)(random); };
    for (int i = 0; i < 2000; ++i) {
        const TrackSpec track{.surface = static_cast<SurfaceKind>(i % 4),
                              .start = {{within(2), within(2), within(2)},
                                        within(60),
                                        within(360),
                                        i % 3 == 0 ? within(90) : 0},
                              .laps = 1,
                              .pieces = {{Turn{1.1 + within(1), within(400)}},
                                         {Bend{1.1 + within(1), within(360)}, within(360)},
                                         i % 5 == 0 ? Piece{Gap{1, within(1), within(180)}}
                                                    : Piece{Straight{1.1 + within(1)}}}};
        const std::vector<PlacedPiece> layout = layOut(track).pieces;
        const Frame start = layout.front().pointAt(0).frame;
        const Frame end = layout.back().pointAt(layout.back().length).frame;
        ASSERT_LT(norm(end.position - start.position), 1e-6) << i;
        ASSERT_LT(norm(end.tangent - start.tangent) + norm(end.normal - start.normal), 1e-7) << i;
    }
}

TEST(Circuit, AStraightBecomesAnOvalAndACircleStaysAsItIs) {
    EXPECT_NEAR(Track({.laps = 1, .pieces = {{Straight{1}}}}).length(), 2 + 2 * kPi * 0.3, 1e-9);
    EXPECT_EQ(layOut({.laps = 1, .pieces = {{Turn{1, 360}}}}).pieces.size(), 1);
}

// On a flat circle the walls take dv/ds = −μ v / r, so t = r (e^(μ s / r) − 1) / (μ v₀).
TEST(Circuit, TheFinishCountsOnTheLastLap) {
    const Race race(circuitOf({.pieces = {{Turn{0.5, 360}}}, .speed = 8}, 2));
    EXPECT_EQ(race.story(), "lap lap finished");
    EXPECT_NEAR(race.first(EventType::Finished).time, 0.5 * std::expm1(0.2 * 4 * kPi) / (0.2 * 8), 1e-4);
    EXPECT_NEAR(standings(race.model(), race.state())[0].distance, 2 * kPi, 1e-3);
    EXPECT_NEAR(race.value("energy.error"), 0, 1e-9);
}

TEST(Circuit, ALapDrivenBackwardsCountsAgainst) {
    const Race race(circuitOf({.pieces = {{Turn{0.5, 360}}}, .speed = -8}, 1), 0.1);
    EXPECT_EQ(race.story(), "");
    EXPECT_EQ(race.value("a.lap"), 0);
    EXPECT_NEAR(standings(race.model(), race.state())[0].distance,
                -0.5 / 0.2 * std::log1p(0.2 * 8 * 0.1 / 0.5), 1e-5);
}

TEST(Circuit, AJumpOverTheLineKeepsCountOfTheLaps) {
    // The booster sets 3 m/s. The jump leaves 0.2 m before the line, and lands about 0.4 m beyond it.
    const double rise = 0.25 * (1 - std::cos(radians(20)));
    const double run = 0.25 * std::sin(radians(20));
    const Race race(circuitOf({.pieces = {{Straight{1}},
                                          {Turn{0.3, 180}},
                                          {Straight{1.4 + run}},
                                          {Turn{0.3, 180}},
                                          {Booster{0.2, 3}},
                                          {Bend{0.25, 20}},
                                          {Gap{0.2, rise}}},
                               .speed = 3},
                              3));
    EXPECT_EQ(race.story(), "takeoff lap landed takeoff lap landed takeoff lap finished");
}

TEST(Circuit, BoostersBringAToyCarBackUpToARamp) {
    for (const double rolling : {0.017, 0.039}) {
        Scene scene = shippedModel("the-loop")->scene;
        scene.tracks[0].laps = 3;
        propertiesOf(scene.riders[0]).rolling = rolling;
        propertiesOf(scene.riders[0]).axleLuck = 1;
        EXPECT_EQ(Race(scene).story(scene.riders[0].id), "lap lap lap finished") << rolling;
    }
}

/// The least room (m) between the way home and any track that is not next to it, by trying all pairs of
/// points.
double roomOfWayHome(const TrackSpec& track) {
    constexpr double kSpacing = 0.02;
    std::vector<std::pair<double, Vec3>> points;
    const std::vector<PlacedPiece> layout = layOut(track).pieces;
    for (const PlacedPiece& piece : layout) {
        for (int i = 0; i * kSpacing < piece.length; ++i) {
            points.emplace_back(piece.s + i * kSpacing, piece.poseAt(i * kSpacing).position);
        }
    }
    const double home = layout.at(track.pieces.size()).s;
    const double length = layout.back().s + layout.back().length;
    double least = kInfinity;
    for (auto own = std::ranges::lower_bound(points, home, {}, [](const auto& point) { return point.first; });
         own != points.end(); ++own) {
        for (auto other = points.begin(); own->first - other->first > 0.15; ++other) {
            if (std::abs(own->second.x - other->second.x) < least &&
                length - own->first + other->first > 0.15) {
                least = std::min(least, norm(own->second - other->second));
            }
        }
    }
    return least;
}

// Right angles and half turns are what the palette makes, and where equal leads find no way.
TEST(Circuit, TracksFromThePaletteGetAWayHomeThatKeepsClear) {
    std::mt19937 random(5);
    const std::vector<Piece> blocks{{Straight{0.3}},  {Straight{1.2}},  {Turn{0.3, 90}},
                                    {Turn{0.3, -90}}, {Turn{0.3, 180}}, {Turn{0.3, -180}}};
    int clear = 0;
    for (int i = 0; i < 100; ++i) {
        TrackSpec track{.start = {{0, 0.85, 0}, -45, 45.0 * (i % 3)},
                        .laps = 1,
                        .pieces = {{Straight{1}}, {Bend{0.3, 45}}}};
        std::generate_n(std::back_inserter(track.pieces), 1 + i % 4,
                        [&] { return blocks[random() % blocks.size()]; });
        EXPECT_LT(norm(layOut(track).pieces.back().exit().position - track.start.at), 1e-9) << i;
        if (layOut(track).clear) {
            ++clear;
            EXPECT_GT(roomOfWayHome(track), 0.03) << i; // a lane is 4 cm wide
        }
    }
    EXPECT_GE(clear, 80); // the rest end against their own track
}

TEST(Circuit, ARampAndAHalfTurnAreLappedAndADeadEndIsSaidToBeOne) {
    const OneCar car{.pieces = {{Straight{1}}, {Bend{0.3, 45}}, {Turn{0.3, 180}}, {Straight{0.9}}},
                     .start = {{0, 0.85, 0}, -45},
                     .rolling = 0.02};
    const Race race(circuitOf(car, 2));
    EXPECT_EQ(race.story(), "lap lap finished");
    EXPECT_TRUE(cautionsOf(race.model()).empty());
    // It ends 10 cm short of its own first straight, and square to it.
    const Scene deadEnd = circuitOf(
        {.pieces = {{Straight{2}}, {Turn{0.3, 180}}, {Straight{0.5}}, {Turn{0.3, 90}}, {Straight{0.2}}}}, 1);
    EXPECT_THAT(cautionsOf(compile(deadEnd)),
                testing::ElementsAre(testing::HasSubstr("no way home keeps clear")));
}

TEST(Circuit, ARingOfPointsMayRepeatItsFirst) {
    TrackSpec ring{.surface = SurfaceKind::Wire,
                   .curve = CurveSpec{.closed = true, .points = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}};
    const double length = Track(ring).length();
    ring.curve->points.push_back({1, 0});
    EXPECT_EQ(Track(ring).length(), length);
}

} // namespace
} // namespace trackyard::test
