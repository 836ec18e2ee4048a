#include "kinds/car/car.h"
#include "kinds/car/state.h"
#include "physics/collision.h"
#include "run/run_loop.h"
#include "support/cars.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

using ::testing::HasSubstr;

// The bicycle model's yaw rate is v δ / (L + K v²). With tires whose slip stiffness C follows their load,
// each axle's slip angle is the lateral g over C, and only the trail t makes it understeer: K = t (1/a + 1/b)
// / (g C).
TEST(PoweredCar, CornersAsTheBicycleModelDoesAtLowG) {
    for (const double speed : {8.0, 20.0}) {
        const double angle = 0.1 * kG * 2.424 / (speed * speed);
        car::Spec spec = scripted(garageCar("vaz-2101"), {{.steer = degrees(angle) / 29}});
        spec.tires.rolling = spec.tires.loadSensitivity = spec.steeringCompliance = 0;
        const Race race(onRoad(spec, {{Straight{200}}}, speed, 8), 3);
        const double now = race.value("a.speed");
        const double understeer = 0.028 * (1 / 1.117 + 1 / 1.307) / (kG * 21.9);
        const double yawRate = now * angle / (2.424 + understeer * now * now);
        EXPECT_NEAR(radians(race.value("a.yaw_rate")), yawRate, 0.015 * yawRate);
        const double slipAngle = radians(race.value("a.rl.slip_angle") + race.value("a.rr.slip_angle")) / 2;
        EXPECT_NEAR(slipAngle, race.value("a.lateral_g") / 21.9, 0.1 * 0.1 / 21.9);
    }
}

// With locked wheels the distance is the integral of v dv / μ(v) g, where μ falls from 1.17 to 0.72 of that.
TEST(PoweredCar, BrakingDistanceGoesInverselyAsGrip) {
    for (const double grip : {0.15, 0.4, 0.8}) {
        double expected = 0;
        for (int i = 0; i < 2000; ++i) {
            const double speed = 0.01 * (i + 0.5);
            const double past = speed * (1 - 3 * 1.17 * grip / 22.3) / 2.5;
            expected += speed * 0.01 / (1.17 * grip * kG * (1 - 0.28 * past * past / (1 + past * past)));
        }
        car::Spec spec = scripted(garageCar("vaz-2101"), {{.brake = 1}});
        spec.brakes.strength = 4;
        spec.tires.grip = 1;
        spec.tires.loadSensitivity = 0;
        EXPECT_NEAR(Race(onRoad(spec, {straightWith(400, {grip, grip})}, 20), 20).value("a.s") - 10, expected,
                    0.015 * expected);
    }
}

// It leaves at a speed v and a climb θ, and its centre of mass follows a parabola.
TEST(PoweredCar, JumpsAGapAndLands) {
    const Race race(
        onRoad(scripted(garageCar("off-roader"), {}),
               {{Straight{20}}, {Bend{100, 8}}, {Straight{10}}, {Gap{12, 1, -4}}, {Straight{200}}}, 22),
        5);
    ASSERT_THAT(race.story(), ::testing::StartsWith("takeoff landed"));
    const std::vector<double> y = race.history("a.y");
    const auto at = [&](double after) {
        return y[static_cast<std::size_t>(nearestTick(race.first(Takeoff).time + after))];
    };
    EXPECT_NEAR((at(0.7) - 2 * at(0.4) + at(0.1)) / 0.09, -kG, 0.3);
    EXPECT_GT(race.value("a.speed"), 15);
    EXPECT_LT(std::abs(race.value("energy.error")), 0.005 * race.state().ledger().initial);
}

TEST(PoweredCar, SpinningRollingOverAndFallingAreResults) {
    Scene spin = onRoad(scripted(garageCar("drift-coupe"), {{.handbrake = 1, .steer = 0.4}}),
                        {{Straight{200}}}, 20, 8);
    EXPECT_THAT(Race(spin, 4).story(), HasSubstr("spun"));

    car::Spec tall = scripted(garageCar("off-roader"), {{.steer = 0.6}});
    tall.tires.grip = 1.5;
    Scene roll = onRoad(tall, {{Straight{200}}}, 22, 8);
    roll.world.floor = 0;
    const Race rolled(roll, 20);
    EXPECT_THAT(rolled.story(), HasSubstr("rolled_over"));
    EXPECT_NEAR(rolled.value("a.speed"), 0, 1e-6);
    EXPECT_LT(std::abs(rolled.value("energy.error")), 0.01 * rolled.state().ledger().initial);

    Scene fall = onRoad(scripted(car::Spec(), {}), {{Straight{30}}}, 15);
    fall.world.floor = -5;
    EXPECT_EQ(resultOf(Race(fall).state(), 0).outcome, Outcome::Floor);
}

TEST(PoweredCar, DrivesDownTheEmbankmentOntoGrassAndUpAgain) {
    Scene scene = onRoad(scripted(garageCar("off-roader"), {{.throttle = 0.25, .gear = 1, .steer = -0.5}}),
                         {{Straight{100}}}, 5);
    scene.world.floor = -0.8;
    scene.riders[0].s = 50;
    const Race race(scene, 25);
    EXPECT_THAT(race.story(), HasSubstr("left_road"));
    const std::vector<double> height = race.history("a.y");
    const auto lowest = std::ranges::min_element(height);
    EXPECT_NEAR(height.front() - *lowest, 0.8, 0.15);
    EXPECT_GT(*std::max_element(lowest, height.end()) - *lowest, 0.4); // up the embankment again
    EXPECT_LT(std::abs(race.value("energy.error")), 0.01 * race.value("energy.input"));
}

TEST(PoweredCar, OneThatRunsIntoAnotherSharesItsMomentumAndDoesNotOverlap) {
    car::Spec spec = scripted(car::Spec(), {});
    spec.tires.rolling = 0;
    Scene scene = onRoad(spec, {{Straight{200}}}, 10);
    spec.mass *= 3;
    scene.riders.push_back({.id = "b", .vehicle = {.spec = spec}, .s = 20});
    const Model model = compile(scene);
    double least = kInfinity;
    runBatch(model, 8000, [&](State state) {
        std::vector<Collider> hulls;
        for (BodyState& body : state.bodies) {
            riderKindOf(body).addColliders(body, hulls.size(), hulls);
        }
        least = std::min(least, separationOf(hulls[0], hulls[1]).gap);
    });
    EXPECT_NEAR(least, 0, 0.005);
    const Race race(scene, 4);
    EXPECT_EQ(race.story("b"), "collided");
    EXPECT_NEAR(race.first(Collided).impactSpeed.value(), 10, 1e-3);
    EXPECT_NEAR(race.value("a.velocity") + 3 * race.value("b.velocity"), 10, 0.02);
    EXPECT_NEAR(race.value("b.velocity"), 2.5, 0.25);
    EXPECT_LT(std::abs(race.value("energy.error")), 0.01 * 0.5 * 1100 * 100);
}

TEST(PoweredCar, FallingShortOfAJumpEndsAtTheBank) {
    Scene scene =
        onRoad(scripted(garageCar("vaz-2101"), {{}}), {{Straight{20}}, {Gap{40, 0, 0}}, {Straight{100}}}, 15);
    scene.world.floor = -0.8;
    const Race race(scene, 8);
    EXPECT_THAT(race.story(), HasSubstr("crashed"));
    EXPECT_NEAR(race.events().back().position.x, 60, 2);
}

TEST(PoweredCar, EveryGarageCarLapsTheCircuitInItsLaneAndTheLedgerCloses) {
    for (const char* id :
         {"vaz-2101", "front-drive-hatchback", "drift-coupe", "dragster", "off-roader", "kart"}) {
        Scene scene = shippedModel("circuit-race")->scene;
        scene.tracks[0].laps = 1;
        scene.watch.clear();
        scene.riders = {{.id = "a", .vehicle = {.spec = garageCar(id)}, .lane = 2, .s = 5}};
        const Model model = compile(scene);
        double astray = 0;
        double fastest = 0;
        const BatchResult run = runBatch(model, std::nullopt, [&](const State& state) {
            const auto& own = state.bodies[0].as<car::State>();
            const Frame lane = model.surfaces.lane(own.location, own.laneOffset);
            astray =
                std::max(astray, std::abs(dot(own.chassis.pose.position - lane.position, lane.binormal)));
            fastest = std::max(fastest, norm(own.chassis.velocity));
        });
        EXPECT_EQ(resultOf(run.state, 0).outcome, Outcome::Finished) << id;
        EXPECT_LT(astray, (3.5 - garageCar(id).body.trackWidth) / 2) << id; // no wheel crosses a line
        EXPECT_LT(std::abs(energyError(model, run.state)),
                  0.01 * 0.5 * mass(run.state.bodies[0].as<car::State>()) * fastest * fastest)
            << id;
    }
}

TEST(PoweredCar, DrivingFromTheKeysIsReplayed) {
    car::Spec spec = garageCar("vaz-2101");
    spec.driver = car::Driver::Keyboard;
    RunLoop loop;
    loop.apply(command::Load{std::make_shared<const Model>(compile(onRoad(spec, {{Straight{200}}}, 0, 8)))});
    loop.apply(command::Play{});
    for (const car::Keys keys :
         {car::Keys{.forward = true}, {.forward = true, .left = true}, {.back = true}, {.back = true}}) {
        loop.apply(command::Intervene{{0, car::HoldKeys{keys}}});
        loop.advance(1.5, [] { return false; });
    }
    const State end = loop.snapshot().state;
    EXPECT_LT(end.bodies[0].as<car::State>().forwardSpeed(), -0.5);
    EXPECT_LT(end.bodies[0].as<car::State>().chassis.pose.tangent.z, -0.3);
    for (const Tick tick : {Tick{10}, end.tick}) {
        loop.apply(command::Seek{tick});
        loop.advance(0, [] { return false; });
    }
    EXPECT_EQ(stateHash(loop.snapshot().state), stateHash(end));
}

} // namespace
} // namespace trackyard::test
