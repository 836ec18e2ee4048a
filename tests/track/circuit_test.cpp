#include "support/scenes.h"
#include "track/track.h"
#include "world/standings.h"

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
        const std::vector<PlacedPiece> layout = layOut(track);
        const Frame start = layout.front().pointAt(0).frame;
        const Frame end = layout.back().pointAt(layout.back().length).frame;
        ASSERT_LT(norm(end.position - start.position), 1e-6) << i;
        ASSERT_LT(norm(end.tangent - start.tangent) + norm(end.normal - start.normal), 1e-7) << i;
    }
}

TEST(Circuit, AStraightBecomesAnOvalAndACircleStaysAsItIs) {
    EXPECT_NEAR(Track({.laps = 1, .pieces = {{Straight{1}}}}).length(), 2 + 2 * kPi * 0.3, 1e-9);
    EXPECT_EQ(layOut({.laps = 1, .pieces = {{Turn{1, 360}}}}).size(), 1);
}

// On a flat circle the walls take dv/ds = −μ v / r, so t = r (e^(μ s / r) − 1) / (μ v₀).
TEST(Circuit, TheFinishCountsOnTheLastLap) {
    const Race race(circuitOf({.pieces = {{Turn{0.5, 360}}}, .speed = 8}, 2));
    EXPECT_EQ(race.story(), "finished");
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
    EXPECT_EQ(race.story(), "takeoff landed takeoff landed takeoff finished");
}

TEST(Circuit, BoostersBringAToyCarBackUpToARamp) {
    for (const double rolling : {0.017, 0.039}) {
        Scene scene = shippedModel("the-loop")->scene;
        scene.tracks[0].laps = 3;
        propertiesOf(scene.riders[0]).rolling = rolling;
        propertiesOf(scene.riders[0]).axleLuck = 1;
        EXPECT_EQ(Race(scene).story(scene.riders[0].id), "finished") << rolling;
    }
}

} // namespace
} // namespace trackyard::test
