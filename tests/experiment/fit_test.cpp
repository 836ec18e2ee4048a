// Fitting to measurements.

#include "experiment/fit.h"
#include "kinds/toy_car/spec.h"
#include "support/cancelled_at.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <random>

namespace trackyard::test {
namespace {

using namespace experiment;
using testing::HasSubstr;

constexpr double kSpeed = 3; ///< m/s

Scene coasting() {
    return sceneOf({.pieces = {{Straight{30}}}, .speed = kSpeed, .rolling = 0.02, .air = 1.2});
}

/// The solution of v' = −c g − k v².
double coastedBy(double time, double rolling, double drag) {
    const double rate = std::sqrt(rolling * kG * drag);
    const double phase = std::atan(kSpeed * drag / rate);
    return std::log(std::cos(phase - rate * time) / std::cos(phase)) / drag;
}

/// Of a car with a rolling resistance of 0.035, and twice the usual drag, with errors of `noise` metres.
std::vector<MeasuredSeries> filmed(int count, double seconds, double noise, std::uint32_t seed,
                                   double delay = 0) {
    std::mt19937 random(seed);
    std::normal_distribution<double> error;
    MeasuredSeries data{*findMeasurable("s", usualMeasurables())};
    for (int i = 1; i <= count; ++i) {
        const double time = seconds * i / count;
        data.points.push_back({time + delay, coastedBy(time, 0.035, 2 * kDrag) + noise * error(random)});
    }
    return {data};
}

TEST(Fit, RecoversRollingDragAndTheClocksStartFromNoisyData) {
    const Fit found =
        fit(coasting(), {"a", {"a.rolling", "a.drag_coefficient"}, filmed(100, 7, 0.001, 1, 0.4), true}, {});
    EXPECT_TRUE(found.trustworthy);
    EXPECT_NEAR(found.estimates[0].value, 0.035, 0.0003);
    EXPECT_NEAR(found.estimates[1].value, 1, 0.05);
    EXPECT_NEAR(found.delays.at(0).value, 0.4, 0.001);
    EXPECT_NEAR(found.rms, 0.001, 0.0002);
}

TEST(Fit, FindsEachRunsClockHoweverLateItStarts) {
    for (const double start : {12.0, 50'602.5, 1.8e9, -3.0}) {
        std::vector<MeasuredSeries> data = filmed(20, 5, 0, 1, start);
        data.push_back(filmed(20, 5, 0, 1, start + 40).front());
        data[1].run = 1;
        data[1].points.erase(data[1].points.begin(), data[1].points.begin() + 10); // the camera came late
        const Fit found = fit(coasting(), {"a", {"a.rolling", "a.drag_coefficient"}, data, true}, {});
        EXPECT_NEAR(found.estimates[0].value, 0.035, 1e-4) << start;
        EXPECT_NEAR(found.delays.at(0).value, start, 1e-3);
        EXPECT_NEAR(found.delays.at(1).value, start + 40, 1e-3);
    }
}

TEST(Fit, TakesSpeedsAndAccelerations) {
    Scene scene = coasting();
    scene.world.airDensity = 0;
    const double slowing = 0.035 * kG;
    MeasuredSeries speeds{*findMeasurable("speed", usualMeasurables())};
    MeasuredSeries accelerations{*findMeasurable("acceleration", usualMeasurables())};
    for (const double time : {0.5, 1.0, 2.0, 4.0}) {
        speeds.points.push_back({time, kSpeed - slowing * time});
        accelerations.points.push_back({time, -slowing});
    }
    for (const std::vector<MeasuredSeries>& data :
         {std::vector{speeds}, {accelerations}, {speeds, accelerations}}) {
        const Fit found = fit(scene, {"a", {"a.rolling"}, data}, {});
        EXPECT_NEAR(found.estimates[0].value, 0.035, 1e-6);
        EXPECT_TRUE(found.trustworthy);
    }
}

TEST(Fit, ItsIntervalCoversTheTruthNineteenTimesInTwenty) {
    Scene scene = coasting();
    scene.tracks[0].pieces = {{Straight{4}}};
    propertiesOf(scene.riders[0]).dragCoefficient = 1;
    int covered = 0;
    for (std::uint32_t seed = 1; seed <= 200; ++seed) { // so few points that 1.96 errors would cover only 86%
        const Interval interval =
            fit(scene, {"a", {"a.rolling"}, filmed(4, 1, 0.005, seed)}, {1}).estimates[0].interval;
        covered += static_cast<int>(interval.least <= 0.035 && 0.035 <= interval.most);
    }
    EXPECT_NEAR(covered, 190, 2.5 * std::sqrt(200 * 0.95 * 0.05));
}

TEST(Fit, ARollOutGivesWhatTheTrackAdds) {
    Scene scene = sceneOf({.pieces = {{Straight{30}}}, .speed = kSpeed, .rolling = 0.02});
    scene.tracks[0].id = "run";
    const Fit found = fit(scene, {.body = "a", .paths = {"run.rolling"}, .rollOuts = {10}}, {});
    EXPECT_NEAR(found.estimates[0].value, kSpeed * kSpeed / (2 * kG * 10) - 0.02, 1e-5);
}

TEST(Fit, ARollOutGivesTheRollingResistance) {
    Scene scene = coasting();
    scene.world.airDensity = 0;
    const FitPlan plan{"a", {"a.rolling"}, {}, false, {11.9, 12.1}};
    const Fit found = fit(scene, plan, {});
    EXPECT_NEAR(found.estimates[0].value, kSpeed * kSpeed / (2 * kG * 12), 1e-6);
    Garage own;
    const GarageEntry entry = keepFitted(own, "Mine", scene, plan, found);
    EXPECT_EQ(entry.sourceOf("rolling"), Source::Measured);
    EXPECT_EQ(entry.sourceOf("mass"), Source::Estimated);

    toy_car::Properties& kept = own.at(0).vehicle.spec.as<toy_car::Spec>().properties;
    kept.mass = 0.041;
    kept.axleLuck = 1.1;
    own[0].vehicle.paint = Colour{0x123456};
    own[0].setSource("mass", Source::Measured);
    const GarageEntry again = keepFitted(own, "Mine", scene, plan, found);
    const toy_car::Properties& refitted = again.vehicle.spec.as<toy_car::Spec>().properties;
    EXPECT_EQ(own.size(), 1);
    EXPECT_EQ(refitted.mass, 0.041);
    EXPECT_EQ(again.sourceOf("mass"), Source::Measured);
    EXPECT_EQ(again.vehicle.paint, Colour{0x123456});
    EXPECT_NEAR(refitted.rolling * refitted.axleLuck, kSpeed * kSpeed / (2 * kG * 12), 1e-6);
}

TEST(Fit, OneThatIsCancelledGivesItsBestAndIsNotTrusted) {
    const Fit found = fit(coasting(), {"a", {"a.rolling"}, filmed(30, 5, 0.001, 2)}, CancelledAt(0).job());
    EXPECT_NEAR(found.estimates[0].value, 0.035, 0.01);
    EXPECT_FALSE(found.trustworthy);
}

TEST(Fit, SaysWhatTheDataCannotSettle) {
    const std::vector<MeasuredSeries> data = filmed(30, 5, 0.001, 2);
    const Fit tangled = fit(coasting(), {"a", {"a.rolling", "a.mass", "a.drag_coefficient"}, data},
                            {}); // only their ratio counts
    EXPECT_FALSE(tangled.trustworthy);
    EXPECT_THAT(tangled.warnings,
                testing::Contains(HasSubstr("cannot tell a.mass and a.drag_coefficient apart")));
    EXPECT_NEAR(tangled.estimates[0].value, 0.035, 0.001);
    EXPECT_TRUE(std::isinf(tangled.estimates[1].error));
    EXPECT_THAT(fit(coasting(), {"a", {"a.rolling", "world.floor"}, data}, {}).warnings,
                testing::Contains(HasSubstr("world.floor has no effect")));
}

} // namespace
} // namespace trackyard::test
