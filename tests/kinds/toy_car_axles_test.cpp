#include "kinds/toy_car/toy_car.h"
#include "support/scenes.h"
#include "world/standings.h"
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

constexpr double kToyWheelbase = 0.042;
constexpr double kComHeight = 0.008;
constexpr double kGyration = (0.0672 * 0.0672 + 0.02 * 0.02) / 12; // m²

Scene onTwoAxles(const OneCar& car, double frontShare = 0.5) {
    Scene scene = sceneOf(car);
    toy_car::Properties& own = propertiesOf(scene.riders[0]);
    own.wheelbase = kToyWheelbase;
    own.comHeight = kComHeight;
    own.frontShare = frontShare;
    scene.riders[0].s = 0.05;
    return scene;
}

double errorSpanOf(const Race& race) {
    const auto [least, most] = std::ranges::minmax(race.history("energy.error"));
    return most - least;
}

// Its centre of mass goes round at ρ = √(r² − (L/2)²) − h. At the top ω² ρ = g, and it then has the energy
// g (r + ρ − h) + (ρ² + k²) ω² / 2 for each kg, which is that of a fall of 2.29 r.
TEST(TwoAxles, ClearALoopFromTheHeightOfTheClosedForm) {
    constexpr double kRadius = 0.1;
    const double rho = std::sqrt(kRadius * kRadius - kToyWheelbase * kToyWheelbase / 4) - kComHeight;
    const double height = kRadius + rho - kComHeight + (rho + kGyration / rho) / 2;
    EXPECT_NEAR(height / kRadius, 2.29, 0.005);
    const auto storyFrom = [](double drop) {
        return Race(onTwoAxles({.pieces = {{Straight{0.2}}, {Loop{kRadius, 0.05}}, {Straight{0.2}}},
                                .speed = std::sqrt(2 * kG * drop)}))
            .story();
    };
    EXPECT_EQ(storyFrom(1.003 * height), "finished");
    EXPECT_TRUE(storyFrom(0.995 * height).starts_with("takeoff")) << storyFrom(0.995 * height);
}

TEST(TwoAxles, ShareTheWeightByTheLeverAndKeepTheirEnergy) {
    const Race race(
        onTwoAxles({.pieces = {{Straight{0.5}}, {Bend{0.2, 30}}, {Turn{0.3, 90}, 30}, {Straight{0.5}, 0}},
                    .start = {{0, 1, 0}, -30}},
                   0.3));
    const double weight = kMass * kG * std::cos(radians(30));
    EXPECT_NEAR(race.history("a.front_load")[100], 0.3 * weight, 1e-9);
    EXPECT_NEAR(race.history("a.rear_load")[100], 0.7 * weight, 1e-9);
    EXPECT_EQ(race.story(), "finished");
    EXPECT_LT(errorSpanOf(race), 1e-4 * kMass * kG * 0.25);
}

TEST(TwoAxles, RollingResistanceMovesLoadToTheFront) {
    const Race race(onTwoAxles({.pieces = {{Straight{3}}}, .speed = 2, .rolling = 0.1}), 0.1);
    EXPECT_NEAR(race.value("a.front_load"), kMass * kG * (0.5 + 0.1 * kComHeight / kToyWheelbase), 1e-9);
}

// With the rear axle alone on a level track, θ″ = −g a / (a² + k²) for the L / v that it takes to follow.
TEST(TwoAxles, TipOverAnEdgeAtTheRateOfTheClosedForm) {
    const Race race(onTwoAxles({.pieces = {{Straight{0.3}}}, .speed = 3, .finish = FinishRule::None}), 0.15);
    const double arm = kToyWheelbase / 2;
    const double rate = -kG * arm / (arm * arm + kGyration) * kToyWheelbase / 3;
    EXPECT_EQ(race.story(), "takeoff");
    EXPECT_NEAR(race.first(Takeoff).time, (0.25 + arm) / 3, 2 * kStep);
    EXPECT_NEAR(race.state().bodies[0].as<toy_car::State>().flight.pitchRate, rate,
                2 * kStep * kG * arm / (arm * arm + kGyration));
}

TEST(TwoAxles, LandNoseOrTailFirstAndRollOn) {
    for (const auto& [share, words] : {std::pair{0.5, "nose first"}, {0.05, "tail first"}}) {
        const Race race(onTwoAxles({.pieces = {{Straight{0.2}}, {Gap{0.1, 0.03, 0}}, {Straight{2}}},
                                    .start = {{0, 1, 0}, 15},
                                    .speed = 4},
                                   share));
        EXPECT_EQ(race.story(), "takeoff landed finished") << share;
        EXPECT_NE(explain(race.first(Landed).cause).find(words), std::string::npos);
        EXPECT_LT(errorSpanOf(race), 1e-4 * kMass * 8);
    }
}

TEST(TwoAxles, RollOverACrackThatAPointMassFallsInto) {
    const OneCar car{.pieces = {{Straight{0.2}}, {Gap{0.01, 0, 0}}, {Straight{0.3}}}, .speed = 1};
    EXPECT_EQ(Race(onTwoAxles(car)).story(), "finished");
    EXPECT_EQ(Race(car).story(), "takeoff bumped bumped floor");
}

TEST(TwoAxles, JamInALoopThatIsTooSmallForThem) {
    EXPECT_EQ(
        Race(onTwoAxles({.pieces = {{Straight{0.01}}, {Loop{0.012}}, {Straight{0.2}}}, .speed = 3})).story(),
        "crashed");
}

TEST(WheelInertia, SlowsACarAsMoreMassWouldAndIsInTheSpin) {
    Scene scene = sceneOf({.pieces = {{Straight{3}}}, .start = {{0, 2, 0}, -10}});
    propertiesOf(scene.riders[0]).wheelInertia = 0.25 * 0.008 * 0.0055 * 0.0055; // 8 g at the rims
    const Race race(scene, 1);
    const double speed = kG * std::sin(radians(10)) * kMass / (kMass + 0.008);
    EXPECT_NEAR(race.value("a.speed"), speed, 1e-9);
    EXPECT_NEAR(race.value("energy.spin"), 0.008 / 2 * speed * speed, 1e-12);
}

TEST(TrackResistance, AddsToEachCarsOwn) {
    Scene scene = sceneOf({.pieces = {{Straight{9}}}, .speed = 2, .rolling = 0.02});
    scene.tracks[0].rolling = 0.045;
    EXPECT_NEAR(Race(scene).first(Stopped).position.x, 4 / (2 * kG * 0.065), 1e-9);
}

TEST(Judging, ByTheNoseIsEarlierByHalfTheLengthAndFavoursTheLongerCar) {
    Scene scene = sceneOf({.pieces = {{Straight{1}}}, .speed = 2});
    scene.tracks[0].judging = Judging::Nose;
    EXPECT_NEAR(Race(scene).first(Finished).time, (1 - 0.035) / 2, 1e-12);
    propertiesOf(scene.riders[0]).length = 0.1;
    EXPECT_NEAR(Race(scene).first(Finished).time, (1 - 0.05) / 2, 1e-12);
    EXPECT_EQ(finishDistanceOf(Race(scene).model(), 0), 1 - 0.05);
    scene.riders[0].s = 0.97; // its nose is over the line already
    EXPECT_NEAR(Race(scene).first(Finished).time, 0.03 / 2, 1e-12);
    EXPECT_EQ(finishDistanceOf(Race(scene).model(), 0), 1);
}

} // namespace

} // namespace trackyard::test
