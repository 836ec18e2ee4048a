// Motors, brakes, adhesion, resistance and couplings, against closed forms.

#include "kinds/train/fleet.h"
#include "support/cars.h"
#include "support/trains.h"
#include "world/intervention.h"
#include "world/step.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

Scene levelLine() {
    return railway({{Straight{3000}}});
}

TEST(TrainDrive, RatingsFollowFromThePoints) {
    const train::Rating rating = train::ratingOf({{0, 1}, {30, 0}, {35, -0.2}}, 160e3);
    EXPECT_EQ(rating.startingEffort, 160e3);
    EXPECT_NEAR(rating.peakPower, 160e3 * 30 / 4, 1e-6); // between the points, at half the top speed
    EXPECT_NEAR(rating.speedAtPeak, 15, 1e-12);
    EXPECT_EQ(rating.topSpeed, 30);
    EXPECT_FALSE(train::ratingOf({{0, 1}, {20, 0.2}}, 1).topSpeed);
    for (const train::Motive motive :
         {train::Motive::Steam, train::Motive::Electric, train::Motive::Diesel}) {
        EXPECT_NEAR(train::ratingOf(train::typicalTraction(motive, 40), 1).topSpeed.value(), 40, 1e-9);
    }
}

TEST(TrainDrive, EachCouplingPullsTheMassBehindIt) {
    Scene scene = levelLine();
    train::RollingStock wagons = wagon(40e3);
    wagons.count = 3;
    addTrain(scene, "t", 100, {engine(80e3, 105e3), wagons}, {{0, 1, 0, 50}});
    const Race race(scene, 20);
    EXPECT_NEAR(race.value("t.speed"), 0.5 * 20, 0.005);
    EXPECT_NEAR(race.value("t.c1.force"), 0.5 * 1.05 * 120e3, 100);
    EXPECT_NEAR(race.value("t.c3.force"), 0.5 * 1.05 * 40e3, 100);
    EXPECT_NEAR(race.value("t.wheel_rpm"), 10 / 0.5 * 30 / kPi, 0.1);
    EXPECT_LT(ledgerErrorOf(race), 1e-3);
}

TEST(TrainDrive, AStandingTrainWithNoSlackIsStill) {
    for (const double pitch : {0.0, 2.0}) {
        Scene scene = railway({{Straight{500}}}, pitch);
        train::RollingStock stock = engine(60e3, 0, 60e3);
        stock.count = 10;
        addTrain(scene, "t", 300, {stock}, {{0, 0, pitch > 0 ? 1 : 0, 0}});
        const Race race(scene, 20);
        for (const train::Vehicle& vehicle : trainOf(race.state()).vehicles) {
            EXPECT_LT(norm(vehicle.body.velocity), 1e-8);
        }
        EXPECT_NEAR(race.value("t.s"), 300, 1e-4);
        EXPECT_LT(std::abs(race.value("t.c5.force")), pitch > 0 ? 100 : 1e-3);
    }
}

TEST(TrainDrive, TwoCoupledEnginesWithDifferentTargetsShareOneSpeed) {
    // Between the two targets, one pulls with 100 kN and the other brakes with all that it has.
    for (const auto& [brake, speed] : {std::pair{150e3, 5.0}, {50e3, 10.0}}) {
        Scene scene = levelLine();
        addTrain(scene, "fast", 100, {engine(80e3, 100e3)}, {{0, 1, 1, 10}});
        addTrain(scene, "slow", 84, {engine(80e3, 100e3, brake)}, {{0, 1, 1, 5}});
        const Race race(scene, 40);
        EXPECT_EQ(race.story("fast"), "coupled");
        EXPECT_NEAR(race.value("fast.speed"), speed, 1e-4);
        EXPECT_NEAR(race.value("slow.speed"), speed, 1e-4);
        EXPECT_NEAR(race.value("fast.c1.force"), std::min(brake, 100e3), 10);
    }
}

TEST(TrainDrive, SpinningWheelsNeverYieldMoreThanRatedPower) {
    Scene scene = levelLine();
    train::RollingStock stock = engine(80e3, 400e3);
    stock.adhesion = 0.1;
    stock.traction = {{0, 1}, {30, 0}};
    addTrain(scene, "t", 100, {stock}, {{0, 1, 0, 100}});
    const Race race(scene, 10);
    EXPECT_LE(std::ranges::max(race.history("t.power")), 400e3 * 30 / 4 * (1 + 1e-9));
    EXPECT_NEAR(race.value("t.speed"), 0.1 * kG * 10, 0.01);
    // The rims settle where the motors' force has fallen to what the rails take.
    EXPECT_NEAR(race.value("t.wheel_rpm") * kPi / 30 * 0.5, 30 * (1 - 0.1 * 80e3 * kG / 400e3), 0.05);
    EXPECT_GT(race.value("t.slip"), 0.5);
    EXPECT_LT(ledgerErrorOf(race), 1e-3);
}

TEST(TrainDrive, LockedWheelsSlideByCurtiusAndKniffler) {
    Scene scene = levelLine();
    train::RollingStock stock = engine(80e3, 0, 2e6);
    stock.adhesion.reset();
    addTrain(scene, "t", 100, {stock}, {{0, 0, 1, 0}}).speed = 20;
    double speed = 20;
    for (int i = 0; i < 50'000; ++i) {
        speed -= 1e-4 * kG * (0.161 + 7.5 / (3.6 * speed + 44));
    }
    const Race race(scene, 5);
    EXPECT_NEAR(race.value("t.speed"), speed, 0.02);
    EXPECT_NEAR(race.value("t.slip"), -1, 1e-9);
}

TEST(TrainDrive, ACurveResistsWith700OverItsRadius) {
    Scene scene = railway({{Turn{350, 180}}});
    addTrain(scene, "t", 100, {wagon(50e3)}).speed = 5;
    EXPECT_NEAR(Race(scene, 30).value("t.speed"), 5 - 30 * kG * 700 / 350 / 1000 / 1.05, 0.005);
}

TEST(TrainCoupling, ActiveEndsJoinAndPassiveOnesBounce) {
    for (const train::Readiness end : {train::Readiness::Active, train::Readiness::Passive}) {
        Scene scene = levelLine();
        train::RollingStock standing = wagon(40e3);
        standing.coupling.south = end;
        addTrain(scene, "a", 100, {wagon(60e3)}).speed = 1;
        addTrain(scene, "b", 118, {standing});
        const Race race(scene, 10);
        EXPECT_EQ(race.story("b"), end == train::Readiness::Active ? "coupled" : "collided");
        EXPECT_NEAR(0.6 * race.value("a.velocity") + 0.4 * race.value("b.velocity"), 0.6, 1e-4);
        EXPECT_EQ(race.value("b.velocity") - race.value("a.velocity") > 0.3,
                  end == train::Readiness::Passive);
        EXPECT_LT(ledgerErrorOf(race), 0.03);
    }
}

TEST(TrainCoupling, ABrokenOneNeverRejoins) {
    Scene scene = levelLine();
    train::RollingStock weak = wagon(100e3);
    weak.coupling.strength = 80e3;
    addTrain(scene, "t", 100, {engine(60e3, 200e3), weak}, {{0, 1, 0, 1}, {3, 1, 0, -0.3}});
    const Race race(scene, 20);
    EXPECT_EQ(race.story("t"), "coupling_broke collided");
    EXPECT_EQ(trainOf(race.state()).vehicles[1].ends[train::Side::North].coupler, train::Coupler::Broken);
}

TEST(TrainCoupling, UncoupledWagonsRollOnWhileTheEngineBrakes) {
    Scene scene = levelLine();
    addTrain(scene, "t", 100, {engine(40e3, 0, 40e3), engine(80e3, 100e3, 84e3)},
             {{.time = 1, .uncouple = 1}, {2, 0, 1, 0}})
        .speed = 4;
    const Race race(scene, 10);
    EXPECT_EQ(race.story("t"), "uncoupled");
    EXPECT_NEAR(race.value("t.v1.speed"), 4, 1e-3);
    EXPECT_NEAR(race.value("t.v2.speed"), 0, 1e-6);
}

TEST(TrainCoupling, TooLittleSlackBindsInACurve) {
    // Neighbours stand at an angle of length / radius, which closes the inner buffers by that times 0.875 m.
    const auto stored = [](double slack) {
        Scene scene = railway({{Turn{150, 90}}});
        train::RollingStock stock = wagon(50e3);
        stock.count = 2;
        stock.coupling.slack = slack;
        addTrain(scene, "t", 100, {stock});
        return 2 * trainOf(Race(scene, 2).state()).vehicles[0].ends[train::Side::South].stored;
    };
    const double squeeze = 0.875 * 16 / 150;
    const double inSeries = 1 / (1 / 10e6 + 1 / 5e6);
    EXPECT_NEAR(stored(0), inSeries * squeeze * squeeze / 2, 0.08 * inSeries * squeeze * squeeze / 2);
    EXPECT_LT(stored(0.1), 1e-3);
}

TEST(TrainCoupling, ATrainStartsInBalanceEvenWhereItsBuffersGoSolid) {
    for (const double radius :
         {150.0, 70.0}) { // the inner buffer is squeezed by 62 mm, and by all its stroke
        Scene scene = railway({{Turn{radius, 90}}});
        train::RollingStock stock = wagon(50e3);
        stock.count = 2;
        stock.coupling.slack = 0;
        addTrain(scene, "t", 100, {stock});
        EXPECT_NEAR(Race(scene, 0).value("t.c1.force"), 0, 100) << radius;
    }
}

TEST(TrainCoupling, ABufferStopTakesTheBlowAsASpring) {
    Scene scene = railway({{Straight{100}}});
    scene.tracks[0].bufferStops = BufferStops::End;
    addTrain(scene, "t", 99, {wagon(40e3)}).speed = 1;
    const Race race(scene, 3);
    EXPECT_EQ(race.story("t"), "bumped");
    const double undamped = std::sqrt(1.05 * 40e3 / 10e6); // m
    const double depth = std::ranges::max(race.history("t.x")) - 100;
    EXPECT_GT(depth, 0.7 * undamped);
    EXPECT_LT(depth, undamped);
    EXPECT_LT(race.value("t.velocity"), -0.3);
}

TEST(TrainCab, ItsLeversWorkTheMotorsAndTheAirBrake) {
    Scene scene = levelLine();
    addTrain(scene, "t", 500, {engine(80e3, 84e3, 42e3)});
    const Model model = compile(scene);
    State state = model.initial;
    std::vector<Event> events;
    const auto after = [&](const train::Cab& cab, int seconds) {
        intervene(model, state, {0, train::WorkCab{cab}});
        for (int i = 0; i < seconds * kTicksPerSecond; ++i) {
            EXPECT_FALSE(step(model, state, events));
        }
        return findChannel(model, "t.velocity").read({model, state});
    };
    EXPECT_NEAR(after({0.5, 0, train::Reverser::Reverse}, 4), -2, 0.005);
    EXPECT_NEAR(after({1, 0, train::Reverser::Neutral}, 2), -2, 0.005);
    EXPECT_NEAR(after({1, 1, train::Reverser::Reverse}, 2), -2 + 0.5 * 0.95 / 4 * 2 * 2 / 2,
                0.005); // as the cylinder fills
    EXPECT_NEAR(after({1, 1, train::Reverser::Forward}, 6), 0, 1e-6);
}

/// An engine and four wagons, all braked, each of which resists with 1 kN.
Scene brakedTrain(double pitch, std::vector<train::Cue> controls) {
    std::vector<train::RollingStock> vehicles(5, engine(40e3, 0, 30e3));
    vehicles[0] = engine(80e3, 150e3, 60e3);
    for (train::RollingStock& stock : vehicles) {
        stock.davis = {1000, 0, 0};
    }
    Scene scene = railway({{Straight{1000}}}, pitch);
    scene.world.floor = -100;
    addTrain(scene, "t", 500, vehicles, std::move(controls));
    return scene;
}

TEST(TrainDrive, AtItsTargetItPullsOrBrakesAndNeverBoth) {
    for (const double pitch : {0.0, 0.5, -0.5}) {
        const Race race(brakedTrain(pitch, {{0, 1, 1, 3}}), 16);
        const double load = 5000 + 240e3 * kG * std::sin(radians(pitch));
        EXPECT_NEAR(race.value("t.velocity"), 3, 0.003);
        EXPECT_NEAR(meanOf(race.history("t.tractive_force"), {12, 16}), std::max(0.0, load), 100) << pitch;
        EXPECT_NEAR(std::abs(meanOf(race.history("t.brake_force"), {12, 16})), std::max(0.0, -load), 100)
            << pitch;
    }
}

TEST(TrainDrive, OneThatIsReversedOnTheMoveHasNotStalled) {
    Scene scene = brakedTrain(0, {{0, 1, 1, 6}, {.time = 1, .targetSpeed = -2}});
    scene.riders[0].speed = 6;
    const Race race(scene, 18);
    EXPECT_EQ(race.story("t"), "");
    EXPECT_NEAR(race.value("t.velocity"), -2, 0.01);
}

} // namespace
} // namespace trackyard::test
