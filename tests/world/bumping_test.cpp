#include "kinds/ball/spec.h"
#include "support/scenes.h"
#include "world/blows.h"
#include "world/step.h"
#include <gtest/gtest.h>
#include <random>

namespace trackyard::test {
namespace {

constexpr double kCarLength = 0.07; // m

Rider& addToyCar(Scene& scene, const std::string& id, double s, double speed = 0) {
    Rider rider = scene.riders[0];
    rider.id = id;
    rider.s = s;
    rider.speed = speed;
    return scene.riders.emplace_back(rider);
}

TEST(Bumping, KeepsMomentumAndPartsAtTheMeanRestitution) {
    Scene scene = sceneOf({.pieces = {{Straight{6}}}, .speed = 2});
    propertiesOf(scene.riders[0]).restitution = 0.2;
    toy_car::Properties& other = propertiesOf(addToyCar(scene, "b", 0.5));
    other.mass = 0.096;
    other.restitution = 0.8;
    const Race race(scene, 1);
    EXPECT_EQ(race.story(), "collided");
    EXPECT_EQ(race.story("b"), "stopped collided");
    EXPECT_EQ(resultOf(race.state(), 1).outcome, Outcome::Running);
    EXPECT_NEAR(race.first(Collided).time, (0.5 - 0.07) / 2, 1.001 * kStep);
    EXPECT_NEAR(race.value("a.velocity"), 2 - 1.5 * 2 * 0.75, 1e-12);
    EXPECT_NEAR(race.value("b.velocity"), 1.5 * 2 * 0.25, 1e-12);
    EXPECT_NEAR(race.value("energy.impact"), 0.024 / 2 * 4 * (1 - 0.25), 1e-12);
    EXPECT_EQ(explain(race.first(Collided, "b").cause),
              "Met a rider of 0.33 times its own mass at a closing speed of 2.00 m/s, and went from 0.00 m/s "
              "to 0.75 m/s.");
}

TEST(Bumping, SaysWhoWasHitAndWhyEachStands) {
    Scene scene = sceneOf({.pieces = {{Straight{6}}}, .speed = 2, .rolling = 0.02});
    toy_car::Properties& other = propertiesOf(addToyCar(scene, "b", 0.5));
    other.restitution = propertiesOf(scene.riders[0]).restitution = 1;
    const Race race(scene, 1);
    EXPECT_EQ(race.first(Collided).other, 1U);
    EXPECT_EQ(race.first(Collided, "b").other, 0U);
    EXPECT_TRUE(explain(race.first(Stopped, "b").cause).starts_with("Stands where it was put"));
    EXPECT_TRUE(explain(race.first(Stopped).cause).starts_with("Gave up its speed in a collision"));
}

// Its spring takes it from rest to ω x = 20 m/s within the 20 cm to the other ball.
TEST(Bumping, ALaunchedBallDoesNotPassThroughTheNext) {
    Scene scene = sceneOf({.pieces = {{Straight{6}}}});
    const Vec3 start = scene.tracks[0].start.at;
    scene.riders[0].vehicle.spec = ball::Spec{{.mass = 0.02, .restitution = 1}, 0.01};
    scene.riders[0].s = 1;
    addToyCar(scene, "b", 1.22);
    scene.riders[0].vehicle.spec.as<ball::Spec>().properties.spring = ball::Spring{start, 200, 1.2};
    const Race race(scene, 0.03);
    EXPECT_NEAR(race.first(Collided).time, kPi / 2 / 100, 1.5 * kStep);
    EXPECT_NEAR(race.value("b.velocity"), 20, 0.2);
}

TEST(Bumping, RunsDownARowOfBallsAsInNewtonsCradle) {
    Scene scene = sceneOf({.pieces = {{Straight{6}}}, .speed = 1});
    scene.riders[0].vehicle.spec = ball::Spec{{.restitution = 1}, 0.01};
    for (int i = 0; i < 4; ++i) {
        addToyCar(scene, "b" + std::to_string(i), 0.3 + 0.0201 * i);
    }
    const Race race(scene, 1);
    for (const char* still : {"a", "b0", "b1", "b2"}) {
        EXPECT_NEAR(race.value(std::string(still) + ".velocity"), 0, 1e-12);
    }
    EXPECT_NEAR(race.value("b3.velocity"), 1, 1e-12);
}

TEST(Bumping, SparesThoseThatStartTogetherUntilTheyHaveBeenApart) {
    Scene scene = sceneOf({.pieces = {{Straight{9}}}, .speed = 1});
    propertiesOf(addToyCar(scene, "b", 0, 2)).rolling = 0.1;
    const Race race(scene, 3);
    // It leads by t − μ g t² / 2, which comes back down to a car's length at the later root.
    EXPECT_NEAR(race.first(Collided).time, (1 + std::sqrt(1 - 2 * 0.981 * 0.07)) / 0.981, 2 * kStep);
}

TEST(Bumping, SparesOtherLanesAndThoseThatHaveFinished) {
    Scene scene = sceneOf({.pieces = {{Straight{1}}, {Turn{0.1, 180}}}, .speed = 3});
    scene.tracks[0].lanes = 2;
    addToyCar(scene, "b", 0.5, 1).lane = 2;
    addToyCar(scene, "c", 1, 3);
    const Race race(scene);
    for (const char* rider : {"a", "b", "c"}) {
        EXPECT_EQ(race.story(rider), "finished");
    }
}

TEST(Bumping, AtACrossingTurnsBackTheCarThatHitsTheOthersSide) {
    Scene scene = sceneOf({.pieces = {{Straight{2}}}, .speed = 2});
    scene.tracks.push_back(
        {.id = "across", .start = {.at = {1, 1, 1}, .heading = 90}, .pieces = {{Straight{2}}}});
    scene.riders[0].track = "run";
    addToyCar(scene, "b", 1).track = "across";
    EXPECT_NEAR(Race(scene, 0.7).value("a.velocity"), -0.3 * 2, 1e-6);
}

TEST(Bumping, LetsACarComeDownOnAnother) {
    Scene scene = sceneOf(
        {.pieces = {{Straight{0.1}}, {Gap{0.1, 0.2, 0}}, {Straight{6}}}, .speed = 2, .rolling = 0.05});
    addToyCar(scene, "b", 0.5);
    const Race race(scene);
    EXPECT_TRUE(race.story().starts_with("takeoff collided")) << race.story();
    EXPECT_GE(std::abs(race.value("a.distance") - race.value("b.distance")), 0.07 - 1e-4);
}

TEST(Backs, TurnAFlightBackWithItsRestitution) {
    Scene scene = sceneOf(
        {.pieces = {{Straight{0.1}}}, .start = {{0, 1, 0}, 60}, .speed = 4, .finish = FinishRule::None});
    scene.tracks.push_back({.id = "roof", .start = {{-1, 1.4, 0}}, .pieces = {{Straight{3}}}});
    scene.riders[0].track = "run";
    const Race race(scene);
    EXPECT_EQ(race.story(), "takeoff bumped floor");
    const double edge = 0.1 * std::sin(radians(60));
    const double rising = std::sqrt(0.75 * (16 - 2 * kG * edge) - 2 * kG * (0.38 - edge));
    EXPECT_NEAR(race.first(Bumped).impactSpeed.value(), rising, 1e-3);
    EXPECT_NEAR(race.first(Bumped).speed, std::hypot(0.5 * std::sqrt(16 - 2 * kG * edge), 0.3 * rising),
                1e-3);
}

TEST(Rooms, StopAFlightAtAWallAndOnATable) {
    Scene scene = sceneOf({.pieces = {{Straight{0.1}}}, .speed = 3, .finish = FinishRule::None});
    scene.room = Room{.length = 2};
    EXPECT_NEAR(Race(scene).first(Bumped).position.x, 1, 1e-4);
    scene.room->furniture = {{.at = {0.5, 0}, .length = 1}};
    EXPECT_NEAR(Race(scene).first(Floor).position.y, 0.75, 1e-4);
}

/// Cars of all sorts and balls, anywhere on a track with two valleys and steep ends.
Scene crowded(unsigned seed, bool withBalls) {
    std::mt19937 random(seed);
    const auto between = [&](double least, double most) {
        return mix(least, most, static_cast<double>(random()) / 4294967296.0);
    };
    Scene scene = sceneOf({.pieces = {{Straight{0.8}},
                                      {Bend{0.3, 40}},
                                      {Turn{0.4, 90}},
                                      {Bend{0.5, 10}},
                                      {Bend{1.5, -20}},
                                      {Bend{0.3, 50}},
                                      {Straight{2}}},
                           .start = {{0, 1, 0}, -40},
                           .rolling = 0.05,
                           .finish = FinishRule::None});
    scene.tracks[0].lanes = 2;
    scene.riders[0].s = 0.1;
    for (int i = 1; i < 36; ++i) {
        Rider& rider = addToyCar(scene, "r" + std::to_string(i), 0.1 + 0.08 * i, between(-0.3, 0.3));
        rider.lane = 1 + static_cast<int>(random() % 2);
        toy_car::Properties& own = propertiesOf(rider);
        own = {.mass = between(0.01, 0.1), .rolling = between(0.03, 0.1), .restitution = between(0, 0.8)};
        if (i % 3 == 1) {
            own.wheelbase = kCarLength / 1.6;
            own.comHeight = 0.005;
            own.wheelInertia = 1e-8;
        } else if (i % 3 == 2 && withBalls) {
            rider.vehicle.spec = ball::Spec{
                {.mass = between(0.01, 0.1), .damping = 0.02, .rolls = ball::Rolls::Solid}, kCarLength / 2};
        }
    }
    return scene;
}

/// The least gap (m) from a rider in a lane to the one that started ahead of it.
double leastGapIn(const Model& model, const State& state, int lane) {
    double least = kInfinity;
    double last = -kInfinity;
    for (std::size_t i = 0; i < model.scene.riders.size(); ++i) {
        if (model.scene.riders[i].lane == lane) {
            const double s = kinematicsOf(model, state, i).location.station.s;
            least = std::min(least, s - std::exchange(last, s) - kCarLength);
        }
    }
    return least;
}

TEST(CrowdedTracks, LetNothingPassGainNoEnergyAndComeToRest) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        const Model model = compile(crowded(seed, seed % 2 == 1));
        State state = model.initial;
        std::vector<Event> events;
        double lowest = totalEnergy(model, state).total();
        const double rounding = 1e-5 * lowest;
        while (state.time() < 12) {
            ASSERT_FALSE(step(model, state, events));
            if (state.tick % 20 == 0) {
                ASSERT_GT(std::min(leastGapIn(model, state, 1), leastGapIn(model, state, 2)), -1e-3)
                    << seed << " at " << state.time();
                ASSERT_LT(totalEnergy(model, state).total(), lowest + rounding)
                    << seed << " at " << state.time();
                lowest = std::min(lowest, totalEnergy(model, state).total());
            }
        }
        EXPECT_GT(std::ranges::count(events, Collided, &Event::type), 50) << seed;
        EXPECT_LT(std::abs(energyError(model, state)), rounding) << seed;
        if (seed % 2 == 0) { // a ball with nothing but damping creeps on for ever
            EXPECT_TRUE(isOver(model, state)) << seed;
            EXPECT_EQ(totalEnergy(model, state).kinetic, 0) << seed;
        }
    }
}

TEST(CrowdedTracks, ReplayToTheSameBitsFromACopy) {
    const Model model = compile(crowded(7, true));
    std::vector<State> copies;
    State state = model.initial;
    std::vector<Event> events;
    while (state.time() < 2 && !step(model, state, events)) {
        if (state.tick % 777 == 0) {
            copies.push_back(state);
        }
    }
    for (State copy : copies) {
        for (events.clear(); copy.tick < state.tick; events.clear()) {
            ASSERT_FALSE(step(model, copy, events));
        }
        EXPECT_EQ(stateHash(copy), stateHash(state));
    }
}

TEST(CrowdedTracks, HoldAQueueOfBallsStillAgainstAStop) {
    Scene scene = sceneOf({.pieces = {{Straight{1}}}, .start = {{0, 1, 0}, -20}, .finish = FinishRule::None});
    scene.riders[0].vehicle.spec = ball::Spec{{.restitution = 0.3}, 0.01};
    for (int i = 1; i < 10; ++i) {
        addToyCar(scene, "b" + std::to_string(i), 0.1 * i);
    }
    const Race race(scene, 6);
    EXPECT_NEAR(race.value("a.distance"), 1 - 9 * 0.02, 1e-4);
    EXPECT_EQ(race.value("energy.kinetic"), 0);
}

TEST(Ellipsoids, TouchEndToEndSideBySideAndEndToSide) {
    const Ellipsoid car{{}, {1, 0, 0}, 0.035, 0.013};
    EXPECT_NEAR(separationOf(car, {{0.08, 0, 0}, {1, 0, 0}, 0.035, 0.013}).gap, 0.01, 1e-12);
    EXPECT_NEAR(separationOf(car, {{0, 0, 0.04}, {1, 0, 0}, 0.035, 0.013}).gap, 0.014, 1e-12);
    EXPECT_NEAR(separationOf(car, {{0.05, 0, 0}, {0, 0, 1}, 0.035, 0.013}).gap, 0.002, 1e-12);
}

} // namespace

} // namespace trackyard::test
