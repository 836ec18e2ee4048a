#include "kinds/car/balance.h"
#include "support/cars.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

/// The front wheels' angle (degrees) that it takes to hold a circle at this many g, and the g that came of
/// it.
Vec2 steeringOnCircle(car::Spec spec, double lateral) {
    constexpr double kRadius = 60;
    spec.pace = 1.5;
    spec.tires.rolling = 0;
    spec.differential = {};
    spec.speedLimit = std::sqrt(lateral * kG * kRadius);
    const Race race(onRoad(spec, {{Turn{kRadius, 300}}}, *spec.speedLimit), 9);
    const double speed = meanOf(race.history("a.speed"), {7, 9});
    const double path =
        degrees(spec.body.wheelbase * radians(meanOf(race.history("a.yaw_rate"), {7, 9})) / speed);
    return {meanOf(race.history("a.lateral_g"), {7, 9}),
            spec.steeringLock * meanOf(race.history("a.steer"), {7, 9}) - path};
}

/// In degrees for each g, by the method of constant radius.
double understeerGradient(const car::Spec& spec, Interval lateral) {
    const Vec2 change = steeringOnCircle(spec, lateral.most) - steeringOnCircle(spec, lateral.least);
    return change.y / change.x;
}

// An axle under λ times its rated load has the slip stiffness 21.9 / (1 + (λ − 1) / 2) for each newton. So
// the bicycle model gives K = (λ_front − λ_rear) / (2 × 21.9), to which the steering's give and the tires'
// trail t add.
TEST(Balance, UndersteerAgreesWithTheBicycleModel) {
    for (const char* id : {"vaz-2101", "front-drive-hatchback", "drift-coupe"}) {
        const car::Spec spec = garageCar(id);
        const double share = spec.body.frontShare;
        const double trail = 0.1 * spec.tires.radius / spec.body.wheelbase * (1 / share + 1 / (1 - share));
        const double expected = degrees((2 * share - 1 + trail) / 21.9) + spec.steeringCompliance;
        EXPECT_NEAR(understeerGradient(spec, {0.03, 0.13}), expected, 0.2) << id;
    }
}

TEST(Balance, FollowsTheAntiRollBars) {
    car::Spec spec = garageCar("drift-coupe");
    spec.suspension.frontAntiRoll = 2;
    spec.suspension.rearAntiRoll = 0;
    const double atFront = understeerGradient(spec, {0.3, 0.6});
    std::swap(spec.suspension.frontAntiRoll, spec.suspension.rearAntiRoll);
    EXPECT_GT(atFront - understeerGradient(spec, {0.3, 0.6}), 0.8);
}

TEST(Balance, FollowsTheWeight) {
    car::Spec spec = garageCar("vaz-2101");
    spec.body.frontShare = 0.65;
    const double noseHeavy = understeerGradient(spec, {0.1, 0.3});
    spec.body.frontShare = 0.35;
    EXPECT_GT(noseHeavy - understeerGradient(spec, {0.1, 0.3}), 0.8);
}

TEST(Balance, ThatIsShownIsTheOneThatIsDriven) {
    for (const char* id : {"vaz-2101", "front-drive-hatchback", "drift-coupe"}) {
        const car::Balance shown = balanceOf(car::Setup(garageCar(id)));
        EXPECT_NEAR(shown.gradient, understeerGradient(garageCar(id), {0.3 * shown.limit, 0.7 * shown.limit}),
                    0.4)
            << id;
        EXPECT_NEAR(shown.limit, measuredLimits(garageCar(id)).y / kG, 0.04) << id;
    }
}

TEST(Downforce, AddsToTheWheelLoadsAsTheSquareOfTheSpeed) {
    car::Spec spec = scripted(garageCar("drift-coupe"), {});
    spec.downforce = 2;
    spec.downforceFrontShare = 0.3;
    spec.dragCoefficient = spec.tires.rolling = 0;
    Scene scene = onRoad(spec, {{Straight{300}}}, 40);
    scene.world.airDensity = 1.2;
    const Race race(scene, 4);
    const double force = 0.5 * 1.2 * 2 * spec.frontalArea * 40 * 40;
    EXPECT_NEAR(2 * race.value("a.fl.load"), 0.55 * spec.mass * kG + 0.3 * force, 15);
    EXPECT_NEAR(2 * race.value("a.rl.load"), 0.45 * spec.mass * kG + 0.7 * force, 15);
    EXPECT_NEAR(race.value("a.speed"), 40, 0.01);
}

} // namespace
} // namespace trackyard::test
