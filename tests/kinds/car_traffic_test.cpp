#include "kinds/car/state.h"
#include "support/bridges.h"
#include "support/cars.h"
#include "support/trains.h"
#include "world/intervention.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

std::ptrdiff_t collisionsIn(const Race& race) {
    return std::ranges::count(race.events(), Collided, &Event::type);
}

car::Spec coasting() {
    return scripted(garageCar("vaz-2101"), {{.gear = 0}});
}

TEST(AutomaticDriver, StopsShortOfACarInItsLaneOnAnyGrip) {
    for (const double grip : {1.0, 0.3}) {
        Scene scene = onRoad(garageCar("drift-coupe"), {straightWith(250, {grip, grip})});
        scene.riders.push_back(
            {.id = "parked", .vehicle = {.spec = scripted(garageCar("vaz-2101"), {{.brake = 1}})}, .s = 200});
        const Race race(scene, 35);
        EXPECT_EQ(collisionsIn(race), 0) << grip;
        EXPECT_NEAR(race.value("a.s"), 190, 5.5) << grip;
    }
}

TEST(AutomaticDriver, ClearsTheFinishForThoseBehind) {
    Scene scene = onRoad(garageCar("drift-coupe"), {{Straight{300}}});
    scene.tracks[0].finish = 120.0;
    for (int i = 1; i < 4; ++i) {
        scene.riders.push_back(
            {.id = std::to_string(i), .vehicle = {.spec = garageCar("truck")}, .s = 10.0 + 25 * i});
    }
    const Race race(scene);
    EXPECT_EQ(collisionsIn(race), 0);
    EXPECT_EQ(std::ranges::count(race.events(), Finished, &Event::type), 4);
}

/// A train of 96 m is on the crossing from 2 s to 11.6 s, and the car would reach it after 5 s.
Scene levelCrossing(const car::Spec& spec) {
    Scene scene = onRoad(spec, {{Straight{160}}}, 15);
    scene.tracks[0].finish = FinishRule::End;
    TrackSpec line = railway({{Straight{500}}}).tracks[0];
    line.start = {.at = scene.tracks[0].start.at + Vec3{85, 0, 120}, .heading = 90};
    scene.tracks.push_back(line);
    scene.riders[0].track = "road";
    Rider& train = addTrain(scene, "train", 100, std::vector(6, wagon(40'000)));
    train.track = "line";
    train.speed = 10;
    return scene;
}

TEST(LevelCrossing, AnAutomaticDriverWaitsForTheTrain) {
    const Race race(levelCrossing(garageCar("vaz-2101")), 30);
    EXPECT_EQ(collisionsIn(race), 0);
    EXPECT_GT(race.first(Finished).time, 11.6);
}

TEST(LevelCrossing, ACarThatDoesNotWaitHitsTheTrain) {
    const Race race(levelCrossing(coasting()), 9);
    EXPECT_NEAR(race.first(Collided).time, 4.9, 0.3);
    EXPECT_LT(rangeOf(race.history("a.x"), {0, 9}).most, 85);
    EXPECT_NEAR(race.value("train.speed"), 10, 0.1); // it has 200 times the mass
}

TEST(Pier, StopsACarThatRunsIntoIt) {
    Scene scene =
        withTrackOver(presetBridge(bridge::Preset::Warren, SurfaceKind::Road), SurfaceKind::Road, 12, 20);
    scene.tracks.push_back({.id = "under",
                            .surface = SurfaceKind::Road,
                            .start = {.at = {scene.tracks[0].start.at.x + 20, 0.2, 40}, .heading = 90},
                            .pieces = {{Straight{80}}}});
    scene.riders = {{.id = "a", .vehicle = {.spec = coasting()}, .track = "under", .s = 10, .speed = 8}};
    const Race race(scene, 8);
    EXPECT_GT(collisionsIn(race), 0);
    EXPECT_GT(rangeOf(race.history("a.z"), {0, 8}).least, 0);
}

TEST(PoweredCar, DrivesOnFromItsRoadToTheNext) {
    Scene scene = onRoad(coasting(), {{Straight{30}}}, 10);
    TrackSpec next = scene.tracks[0];
    next.id = "next";
    next.start.at.x += 30;
    next.pieces = {{Straight{100}}};
    scene.tracks.push_back(next);
    scene.riders[0].track = "road";
    const Race race(scene, 6);
    EXPECT_EQ(race.state().bodies[0].as<car::State>().location.track, 1U);
    EXPECT_NEAR(race.value("a.y"), race.history("a.y").front(), 0.01);
}

TEST(PoweredCar, IsPutBackOnTheRoadAtRestWithItsEnergyBooked) {
    Scene scene = onRoad(scripted(garageCar("vaz-2101"), {{.steer = 0.1}}), {{Straight{200}}}, 15);
    scene.world.floor = scene.tracks[0].start.at.y - 0.2;
    const Race race(scene, 4);
    State state = race.state();
    const car::State& car = state.bodies[0].as<car::State>();
    ASSERT_GT(std::abs(car.chassis.pose.position.z), 5);
    intervene(race.model(), state, {0, car::PutBack{}});
    EXPECT_NEAR(car.chassis.pose.position.z, 0, 0.01);
    EXPECT_NEAR(car.chassis.pose.tangent.x, 1, 1e-3);
    EXPECT_EQ(norm(car.chassis.velocity), 0);
    EXPECT_NEAR(energyError(race.model(), state), energyError(race.model(), race.state()), 1);
}

TEST(SpeedLimit, OfAPieceIsKeptFromItsStartToItsEnd) {
    for (const car::Driver driver : {car::Driver::Auto, car::Driver::Racer}) {
        car::Spec spec = garageCar("drift-coupe");
        spec.driver = driver;
        const Race race(
            onRoad(spec, {{Straight{120}}, {.shape = Straight{50}, .speedLimit = 10}, {Straight{300}}}, 20),
            16);
        const std::vector<double> s = race.history("a.s");
        const std::vector<double> speed = race.history("a.speed");
        const auto timeAt = [&](double place) {
            return secondsAt(std::ranges::lower_bound(s, place) - s.begin());
        };
        const Interval within = rangeOf(speed, {timeAt(120), timeAt(170)});
        EXPECT_LT(within.most, 10.3);
        EXPECT_GT(within.least, 9);
        EXPECT_GT(speed.back(), 18);
    }
}

} // namespace
} // namespace trackyard::test
