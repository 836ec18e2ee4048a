// Each shipped railway says what to watch for. These tests hold it to its word.

#include "support/trains.h"
#include "world/scene_path.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

Scene shippedScene(const std::string& id) {
    return shippedModel(id)->scene;
}

double firstTimeOver(const std::vector<double>& values, double level) {
    return secondsAt(std::ranges::find_if(values, [level](double value) { return value > level; }) -
                     values.begin());
}

TEST(TrainScenes, TheFreightSlowsTowardsItsBalancingSpeed) {
    Scene scene = shippedScene("heavy-freight");
    EXPECT_EQ(Race(scene).story("freight"), "finished");
    setParameter(scene, "line.pieces.2.length", 1500.0, {});
    const Race race(scene);
    // Between 10 and 20 km/h the V 90's pull falls from 144 to 102 kN.
    const double held = (80e3 + 5 * 84e3) * kG * std::sin(radians(1.15)) + 1900 + 5 * 1153.7;
    const double speed = race.value("freight.speed");
    EXPECT_NEAR(144e3 - 42e3 * (3.6 * speed - 10) / 10,
                held + 85 * speed + (10.2 + 5 * 4.165) * speed * speed, 100);
}

TEST(TrainScenes, ItHaulsAsManyWagonsAsItsStartingEffortAllows) {
    Scene scene = shippedScene("heavy-freight");
    const double slope = kG * std::sin(radians(1.15));
    const auto most = static_cast<int>((187e3 - 80e3 * slope - 1900) / (84e3 * slope + 1153.7));
    for (const int wagons : {most, most + 1}) {
        setParameter(scene, "freight.vehicles.1.count", 1.0 * wagons, {});
        EXPECT_EQ(Race(scene).story("freight"), wagons == most ? "finished" : "stopped");
    }
}

TEST(TrainScenes, SlackRunsOutWagonByWagonAndInAgain) {
    const Race race(shippedScene("slack-action"), 30);
    const double second = firstTimeOver(race.history("goods.v2.speed"), 0.01);
    // The engine takes up the mean of 20 and 150 mm on its own.
    EXPECT_NEAR(second, std::sqrt(2 * 0.085 * 1.08 * 58e3 / (3 * 26e3 / 0.7 - 2200)), 0.01);
    EXPECT_GT(firstTimeOver(race.history("goods.v9.speed"), 0.01), second + 0.7);
    EXPECT_LT(std::ranges::min(race.history("goods.c8.force")), -20e3);
    EXPECT_EQ(race.story("goods"), "");
}

TEST(TrainScenes, TheShunterLeavesTheWagonsInTheSiding) {
    const Race race(shippedScene("shunting-yard"), 100);
    EXPECT_EQ(race.story("shunter"), "coupled uncoupled");
    EXPECT_EQ(race.story("tanks"), "");
    EXPECT_EQ(trainOf(race.state(), 1).head.track, 1U);
    EXPECT_EQ(trainOf(race.state(), 0).head.track, 0U);
    EXPECT_LT(race.value("wagons.speed") + race.value("shunter.speed"), 1e-6);
}

TEST(TrainScenes, OnlyTheTrainOnTheFlatTipsOver) {
    const Race race(shippedScene("too-fast-for-the-curve"));
    EXPECT_EQ(race.story("on-cant"), "finished");
    EXPECT_EQ(race.first(EventType::Derailed, "on-flat").part, 1U);
    EXPECT_EQ(resultOf(race.state(), 0).outcome, Outcome::Derailed);
    EXPECT_NEAR(3.6 * std::sqrt(kG * 200 * kGauge / 2 / 2.2), 91, 0.5);
    EXPECT_LT(ledgerErrorOf(race), 0.01);
}

TEST(TrainScenes, TheWornCouplingPartsAtFullPowerAndBothHalvesStop) {
    const Race race(shippedScene("broken-coupling"), 25);
    const Event broke = race.first(EventType::CouplingBroke, "ore");
    EXPECT_GT(broke.time, 12);
    EXPECT_EQ(broke.part, 2U);
    EXPECT_LT(race.value("ore.v1.speed") + race.value("ore.v14.speed"), 1e-4);
}

TEST(TrainScenes, TheTrussCarriesTheTrainAndItsMiddleDiagonalReverses) {
    const Race race(shippedScene("train-on-a-truss"));
    EXPECT_EQ(race.story("mixed"), "finished");
    EXPECT_EQ(race.story("span"), "");
    const auto [least, most] = std::ranges::minmax(race.history("span.up4.force"));
    EXPECT_LT(least, -100e3);
    EXPECT_GT(most, 100e3);
    EXPECT_LT(ledgerErrorOf(race), 0.01);
}

TEST(TrainScenes, ATrainThatStandsOnTheTrussLoadsItAxleByAxle) {
    Scene scene = shippedScene("train-on-a-truss");
    const double bare = Race(scene, 0).value("span.b8.reaction_y");
    scene.riders.clear();
    scene.watch.clear();
    addTrain(scene, "t", 110 + 6, {wagon(80e3)}); // its two front axles are 4 and 2 m onto the span
    EXPECT_NEAR(Race(scene, 3).value("span.b8.reaction_y") - bare, 20e3 * kG * (4 + 2) / 48, 250);
}

TEST(TrainScenes, TheBridgeTakesTwoWagonsAndGoesDownWithThree) {
    Scene scene = shippedScene("one-wagon-too-many");
    const Race race(scene);
    EXPECT_LE(race.first(EventType::Broke, "span").time, race.first(EventType::Derailed, "heavy").time);
    EXPECT_LT(trainOf(race.state()).vehicles[1].body.pose.position.y, 8);
    EXPECT_LT(ledgerErrorOf(race), 0.01);
    setParameter(scene, "heavy.vehicles.1.count", 2.0, {});
    EXPECT_EQ(Race(scene).story("heavy"), "finished");
}

TEST(TrainScenes, PStopsSoonerAndGRunsInMoreGently) {
    const Race race = shippedRace("brakes-in-p-and-g");
    EXPECT_NEAR(race.value("p.distance") - 230, 438, 0.05 * 438);
    EXPECT_NEAR(race.value("g.distance") - 230, 623, 0.05 * 623);
    EXPECT_LT(race.value("g.speed"), 1e-3);
    const auto runIn = [&](const char* channel) {
        const std::vector<double> force = race.history(channel);
        return -std::ranges::min(std::span(force).first(5 * kTicksPerSecond));
    };
    EXPECT_LT(runIn("g.coupling_force"), runIn("p.coupling_force"));
}

} // namespace
} // namespace trackyard::test
