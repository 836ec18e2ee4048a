#include "io/library.h"
#include "kinds/train/edits.h"
#include "kinds/train/outlook.h"
#include "support/trains.h"
#include "world/step.h"
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

using train::BrakeMode, train::DraftGear;

train::RollingStock fromGarage(const char* id, int count = 1) {
    static const Library library;
    train::RollingStock stock = edit::stockOf(findEntry(library.garage(), id)->vehicle).front();
    stock.count = count;
    return stock;
}

Scene braking(const char* engineId, int wagons, double kilometresPerHour, BrakeMode mode) {
    Scene scene = railway({{Straight{3000}}});
    Rider& rider =
        addTrain(scene, "t", 800, {fromGarage(engineId), fromGarage("facs-124", wagons)}, {{.airBrake = 1}});
    rider.speed = kilometresPerHour / 3.6;
    rider.vehicle.spec.as<train::Spec>().brakeMode = mode;
    return scene;
}

struct FullStop {
    double distance = 0; ///< m
    double foreseen = 0; ///< m, by the cab
    Interval force;      ///< N in any coupling
};

FullStop stopOf(const Scene& scene) {
    const Model model = compile(scene);
    State state = model.initial;
    FullStop stop{
        .foreseen =
            consistOf(state.bodies, 0, train::Side::North, surroundings(model, state)).stoppingDistance()};
    for (std::vector<Event> events;
         kinematicsOf(model, state, 0).alongTrack > 1e-3 && !step(model, state, events);) {
        for (const train::Vehicle& vehicle : trainOf(state).vehicles) {
            const double force = vehicle.ends[train::Side::South].force;
            stop.force = {std::min(stop.force.least, force), std::max(stop.force.most, force)};
        }
    }
    stop.distance = trainOf(state).head.station.s - 800;
    return stop;
}

// The distances are those of a separate model of point masses, with the same pipe and cylinders.
TEST(AirBrake, StopsTrainsInTheDistancesOfAnIndependentModelAsTheCabForesees) {
    struct Case {
        const char* engine;
        int wagons;
        double speed;
        double inP;
        double inG;
    };
    for (const auto& [engineId, wagons, speed, inP, inG] : {Case{"v90", 10, 80, 438, 623},
                                                            {"traxx-p160", 35, 100, 704, 936},
                                                            {"traxx-p160", 35, 30, 84, 145}}) {
        for (const auto& [mode, expected] : {std::pair{BrakeMode::P, inP}, {BrakeMode::G, inG}}) {
            const FullStop stop = stopOf(braking(engineId, wagons, speed, mode));
            EXPECT_NEAR(stop.distance, expected, 0.05 * expected);
            EXPECT_NEAR(stop.foreseen, expected, 0.05 * expected);
        }
    }
}

TEST(AirBrake, RunsDownThePipeAt250MetresASecondAndReleasesSlowly) {
    Scene scene = railway({{Straight{1000}}});
    train::RollingStock braked = engine(40e3, 0, 20e3);
    braked.count = 26;
    addTrain(scene, "t", 500, {braked}, {{.airBrake = 1}, {.time = 8, .airBrake = 0}});
    const Race race(scene, 30);
    const auto timeOf = [](const std::vector<double>& history, auto reached) {
        return kStep * static_cast<double>(std::ranges::find_if(history, reached) - history.begin());
    };
    const std::vector<double> last = race.history("t.v26.brake_cylinder");
    EXPECT_NEAR(timeOf(last, [](double share) { return share > 0; }), 25 * 16 / 250.0, 0.02);
    EXPECT_NEAR(timeOf(last, [](double share) { return share >= 0.95; }), 1.6 + 4, 0.02);
    EXPECT_EQ(std::ranges::min(race.history("t.v26.brake_pipe")), 3.5e5);
    EXPECT_NEAR(last.at(static_cast<std::size_t>(nearestTick(8 + 1.6 + 9))), 0.5, 0.01);
    EXPECT_EQ(last.back(), 0);
}

TEST(DraftGear, FrictionTakesTheReboundOutOfALongTrain) {
    Scene scene = braking("traxx-p160", 35, 30, BrakeMode::P);
    const Interval friction = stopOf(scene).force;
    scene.riders[0].vehicle.spec.as<train::Spec>().vehicles[1].coupling.gear = DraftGear::Spring;
    const Interval spring = stopOf(scene).force;
    EXPECT_NEAR(spring.least, -317e3, 50e3);
    EXPECT_LT(friction.most, spring.most / 3);
}

TEST(DraftGear, FrictionPartsTwoWagonsAt43PercentAndNeverGivesBackMoreThanItTook) {
    for (const double speed : {4 / 3.6, 5.5 / 3.6, 7 / 3.6}) {
        Scene scene = railway({{Straight{200}}});
        train::RollingStock loose = wagon(84e3);
        loose.coupling = {.north = train::Readiness::Passive, .gear = DraftGear::Friction};
        addTrain(scene, "a", 50, {loose}).speed = speed;
        addTrain(scene, "b", 66.2, {loose});
        const Race race(scene, 2);
        EXPECT_NEAR((race.value("b.velocity") - race.value("a.velocity")) / speed, 0.43, 0.03) << speed;
        const std::vector<double> lost = race.history("energy.damping");
        double most = 0;
        for (const double each : lost) {
            most = std::max(most, each);
            ASSERT_GT(each, most - 1e-3 * lost.back());
        }
        EXPECT_LT(ledgerErrorOf(race), 0.03);
    }
}

TEST(DraftGear, FrictionHoldsATrainOnAGradeWithoutChatter) {
    Scene scene = railway({{Straight{300}}}, 1);
    train::RollingStock hanging = wagon(84e3);
    hanging.count = 4;
    hanging.coupling.gear = DraftGear::Friction;
    addTrain(scene, "t", 150, {engine(100e3, 0, 200e3), hanging}, {{0, 0, 1, 0}});
    const std::vector<double> force = Race(scene, 20).history("t.c1.force");
    const auto [least, most] = std::ranges::minmax(std::span(force).last(2000));
    EXPECT_NEAR(least, 4 * 84e3 * kG * std::sin(radians(1)), 100);
    EXPECT_LT(most - least, 100);
}

TEST(SlipControl, KeepsTheTraxxJustInsideItsAdhesion) {
    Scene scene = railway({{Straight{2000}}});
    addTrain(scene, "t", 400, {fromGarage("traxx-p160"), fromGarage("facs-124", 10)}, {{0, 1, 0, 27}});
    const Race race(scene, 20);
    const std::vector<double> slip = race.history("t.slip");
    EXPECT_LT(std::ranges::max(slip), 0.02) << "it only creeps, as the engine rocks on its springs";
    EXPECT_NEAR(race.value("t.tractive_force") / (train::adhesionAt(race.value("t.speed")) * 85e3 * kG), 0.97,
                0.01);
}

TEST(Crashes, HeadOnIsACrashAndNothingRunsThroughAWreck) {
    Scene scene = railway({{Straight{3000}}});
    scene.tracks[0].start.at.y = 0.5;
    addTrain(scene, "a", 1400, {fromGarage("sd40-2", 2), fromGarage("facs-124", 10)}, {{0, 1, 1, 30}}).speed =
        30;
    addTrain(scene, "b", 1550, {fromGarage("v90")}, {{0, 1, 1, -30}}).speed = -30;
    const Model model = compile(scene);
    const BatchResult run = runBatch(model, nearestTick(12), [](const State& state) {
        const Vec3 wreck = trainOf(state, 1).vehicles[0].body.pose.position;
        const train::State& freight = trainOf(state);
        for (std::size_t i = 0; i < freight.vehicles.size(); ++i) {
            const Frame& pose = freight.vehicles[i].body.pose;
            const Vec3 local = pose.localOf(wreck - pose.position);
            ASSERT_FALSE(freight.buildOf(i).hull().overlaps({local, local}))
                << "vehicle " << i << " at " << state.time();
        }
    });
    EXPECT_FALSE(run.divergence);
    EXPECT_EQ(resultOf(run.state, 0).outcome, Outcome::Crashed);
    EXPECT_EQ(resultOf(run.state, 1).outcome, Outcome::Crashed);
    EXPECT_NEAR(resultOf(run.state, 1).time, (150 - 14.3) / 60, 0.02);
    EXPECT_EQ(trainOf(run.state).vehicles.back().air.pipe, 0) << "the last wagon brakes too";
}

TEST(Crashes, AWreckStaysWithinTheSidesOfATruss) {
    const auto model = shippedModel("train-on-a-truss");
    State state = model->initial;
    const Deck& deck = model->initial.decks[0];
    const auto engineAt = [&] {
        return deck.frame.localOf(trainOf(state).vehicles[0].body.pose.position - deck.frame.position);
    };
    std::vector<Event> events;
    while (engineAt().x < 8) {
        ASSERT_FALSE(step(*model, state, events));
    }
    train::Vehicle& thrown = state.bodies[0].as<train::State>().vehicles[0];
    thrown.motion = train::Motion::Derailed;
    thrown.ground = trainOf(state).anchors[0].place.at;
    thrown.body.velocity = 8 * deck.frame.binormal;
    for (const double until = state.time() + 1; state.time() < until;) {
        ASSERT_FALSE(step(*model, state, events));
        ASSERT_LT(engineAt().z, 2) << "which is half the track's width";
    }
}

} // namespace

} // namespace trackyard::test
