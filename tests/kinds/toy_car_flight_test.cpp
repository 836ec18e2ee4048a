#include "support/scenes.h"

#include <gtest/gtest.h>

#include <cmath>

namespace trackyard::test {
namespace {

/// Enters a loop of radius 0.1 m, whose bottom is at y = 1, as fast as a fall from `radii` radii makes it.
Race loopFrom(double radii) {
    return Race(OneCar{.pieces = {{Loop{0.1}}, {Straight{0.5}}}, .speed = std::sqrt(2 * kG * radii * 0.1)});
}

/// Leaves a level edge at 2 m/s, 0.1 m before the next piece.
Race jumpDown(double drop, double landingPitch) {
    return Race(OneCar{.pieces = {{Straight{0.2}}, {Gap{0.1, drop, landingPitch}}, {Straight{1.5}}},
                       .start = {.at = {0, 2, 0}},
                       .speed = 2});
}

TEST(ToyCarFlight, ALoopNeedsTwoAndAHalfRadii) {
    EXPECT_EQ(loopFrom(2.501).story(), "finished");
    EXPECT_EQ(loopFrom(2.499).story(), "takeoff landed finished");
}

TEST(ToyCarFlight, LeavesALoopAtAnAngleBeforeTheTopAndLandsThreeTimesAsFarPastIt) {
    for (const double radii : {1.7, 2.0, 2.4}) {
        const Race race = loopFrom(radii);
        const double angle = std::acos(2 * (radii - 1) / 3);
        const double speed = std::sqrt(kG * 0.1 * std::cos(angle));
        EXPECT_NEAR(race.first(Takeoff).position.y, 1 + 0.1 * (2 * radii + 1) / 3, 1e-5);
        EXPECT_NEAR(race.first(Takeoff).speed, speed, 1e-4);
        EXPECT_LT(norm(race.first(Landed).position -
                       Vec3{-0.1 * std::sin(3 * angle), 1.1 + 0.1 * std::cos(3 * angle), 0}),
                  5e-5);
        EXPECT_NEAR(race.first(Landed).time - race.first(Takeoff).time, 4 * speed * std::sin(angle) / kG,
                    5e-5);
    }
}

TEST(ToyCarFlight, ALoopsSideStepMovesItsExitAndChangesNoResult) {
    for (const double radii : {1.7, 2.0, 2.4, 3.0}) {
        for (const double offset : {0.05, -0.17}) {
            const Race plane = loopFrom(radii);
            const Race stepped(OneCar{.pieces = {{Loop{0.1, offset}}, {Straight{0.5}}},
                                      .speed = std::sqrt(2 * kG * radii * 0.1)});
            ASSERT_EQ(stepped.story(), plane.story()) << radii;
            EXPECT_NEAR(stepped.events().back().time, plane.events().back().time, 1e-4);
            EXPECT_NEAR(stepped.events().back().speed, plane.events().back().speed, 1e-3);
            if (radii > 2.3) {
                EXPECT_LT(norm(stepped.first(Finished).position - Vec3{0.5, 1, offset}), 1e-9);
            }
        }
    }
}

TEST(ToyCarFlight, LandsOnTheParabolaAndKeepsItsSpeedAlongTheTrack) {
    const Race race = jumpDown(0.2, 0);
    const double fall = std::sqrt(2 * 0.2 / kG);
    EXPECT_EQ(race.story(), "takeoff landed finished");
    EXPECT_NEAR(race.first(Takeoff).time, 0.1, 1e-12);
    EXPECT_NEAR(race.first(Landed).time, 0.1 + fall, 1e-6);
    EXPECT_NEAR(race.first(Landed).position.x, 0.2 + 2 * fall, 2e-6);
    EXPECT_NEAR(*race.first(Landed).impactSpeed, kG * fall, 1e-5);
    EXPECT_NEAR(race.first(Finished).speed, 2, 1e-12);
    EXPECT_NEAR(race.value("energy.impact"), kMass * kG * 0.2, 1e-6);
}

TEST(ToyCarFlight, ACrashIsJudgedBySpeedIntoTheTrack) {
    const double limit = 2.6 * 2.6 / (2 * kG);
    EXPECT_EQ(jumpDown(limit - 1e-4, 0).story(), "takeoff landed finished");
    EXPECT_EQ(jumpDown(limit + 1e-4, 0).story(), "takeoff crashed");
    EXPECT_NEAR(jumpDown(limit + 1e-4, 0).first(Crashed).speed, 2, 1e-12);
    EXPECT_EQ(jumpDown(limit + 1e-4, 0).value("a.speed"), 0);

    // Square to a 30° slope the flight is a throw too: 2 sin 30° upwards, under a gravity of g cos 30°.
    const double height = 0.2 * std::cos(radians(30)) - 0.1 * std::sin(radians(30));
    EXPECT_NEAR(*jumpDown(0.2, -30).first(Landed).impactSpeed,
                std::sqrt(1 + 2 * kG * std::cos(radians(30)) * height), 1e-5);
}

TEST(ToyCarFlight, FallsWithDragToTheFloor) {
    Scene scene = sceneOf({.pieces = {{Straight{0.001}}},
                           .start = {.at = {0, 20.001, 0}, .pitch = -90},
                           .air = 1.2,
                           .finish = FinishRule::None});
    scene.world.floor = -10;
    const Event floor = Race(scene).first(Floor);
    EXPECT_NEAR(floor.speed, std::sqrt(kG / kDrag * (1 - std::exp(-2 * kDrag * 30.001))), 1e-5);
    EXPECT_NEAR(floor.position.y, -10, 1e-5);
}

TEST(ToyCarFlight, AFastFallCannotSkipTrackThatLiesOnTheFloor) {
    EXPECT_EQ(Race(OneCar{.pieces = {{Straight{0.1}}, {Gap{0.2, 10}}, {Straight{3}}},
                          .start = {.at = {0, 10, 0}},
                          .speed = 1})
                  .story(),
              "takeoff crashed");
}

TEST(ToyCarFlight, AShallowHopTakesOffAndLandsOnce) {
    for (const double speed : {1.72, 1.8, 2.4, 4.0}) { // the crest holds up to √(g r) = 1.716 m/s
        EXPECT_EQ(Race(OneCar{.pieces = {{Straight{0.2}}, {Bend{0.3, -6}}, {Straight{1.5}}}, .speed = speed})
                      .story(),
                  "takeoff landed finished")
            << speed;
    }
    EXPECT_EQ(
        Race(OneCar{.pieces = {{Straight{0.2}}, {Bend{0.3, -6}}, {Straight{1.5}}}, .speed = 1.6}).story(),
        "finished");
}

TEST(ToyCarFlight, AShortJumpHitsTheEdgeOfTheFarSide) {
    EXPECT_EQ(jumpDown(0.01, 0).story(), "takeoff bumped floor"); // it has fallen 12 mm by then
}

TEST(ToyCarFlight, MissesTrackThatHasTurnedAway) {
    EXPECT_EQ(
        Race(OneCar{.pieces = {{Straight{0.1}}, {Gap{0.05, 0.2}}, {Turn{0.2, 180}}}, .speed = 2}).story(),
        "takeoff floor");
}

TEST(ToyCarFlight, LandsOnAnotherTrackInTheLaneItHits) {
    Scene scene = sceneOf({.pieces = {{Straight{0.2}}}, .speed = 2, .finish = FinishRule::None});
    scene.tracks.push_back(
        {.id = "below", .lanes = 2, .start = {.at = {0, 0.9, 0.03}}, .pieces = {{Straight{2}}}});
    EXPECT_LT(norm(Race(scene).first(Finished).position - Vec3{2, 0.9, 0.01}), 1e-9);
}

TEST(ToyCarFlight, ALoopDoesNotCatchACarThatJumpsFromItsExit) {
    EXPECT_EQ(Race(OneCar{.pieces = {{Loop{0.1}}, {Gap{0.2, 0.1}}, {Straight{1}}}, .speed = 3}).story(),
              "takeoff landed finished");
    EXPECT_EQ(Race(OneCar{.pieces = {{Loop{0.1}}, {Bend{0.1, -10}}, {Straight{1}}}, .speed = 3}).story(),
              "takeoff landed finished");
}

TEST(ToyCarFlight, FinishesInTheAirThroughTheGateOrOnLandingPastIt) {
    const auto withLineAt = [](double drop) {
        return Race(
            OneCar{.pieces = {{Straight{0.2}}, {Gap{0.01, drop}}, {Straight{1}}}, .speed = 2, .finish = 0.25},
            0.4);
    };
    EXPECT_EQ(withLineAt(0.05).story(), "takeoff finished landed");
    EXPECT_NEAR(withLineAt(0.05).first(Finished).time, 0.125, 1e-9);
    EXPECT_EQ(withLineAt(0.3).story(), "takeoff landed finished");
}

TEST(ToyCarFlight, FallsAtOnceFromRestUpsideDown) {
    const Race race(OneCar{.pieces = {{Straight{1}}}, .start = {.at = {0, 1, 0}, .bank = 180}});
    EXPECT_EQ(race.story(), "takeoff floor");
    EXPECT_NEAR(race.first(Floor).time, std::sqrt(2 / kG), 1e-6);
}

TEST(ToyCarFlight, NoLaneOfATwistingCrestChatters) {
    for (int lane = 1; lane <= 8; ++lane) {
        Scene scene = sceneOf({.pieces = {{Bend{0.5, -40}, 50}, {Straight{1}}}, .speed = 2.1});
        scene.tracks[0].lanes = 8;
        scene.riders[0].lane = lane;
        EXPECT_LE(Race(scene).events().size(), 7U) << lane;
    }
}

} // namespace
} // namespace trackyard::test
