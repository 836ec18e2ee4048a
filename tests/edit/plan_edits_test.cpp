#include "edit/plan_edits.h"
#include "edit/scene_edits.h"
#include "io/library.h"
#include "kinds/car/edits.h"
#include "support/bridges.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

edit::Draft drawnCircuit() {
    edit::Draft draft =
        edit::draftOf(edit::withRacers({.tracks = {edit::firstPlan("road")}}, Library().garage()));
    for (const Vec2 place : {Vec2{140, 40}, {100, 80}, {0, 80}, {-40, 40}}) {
        edit::addPlanPoint(draft, draft.track().curve->plan.size(), place);
    }
    edit::setPlanClosed(draft, true);
    return draft;
}

TEST(PlanEdits, TheRoadPassesThroughEachPointAtItsHeightAndWidth) {
    edit::Draft draft = drawnCircuit();
    edit::setPointHeight(draft, 4, 5);
    edit::setPointWidth(draft, 4, 20);
    const Track track(draft.track());
    const auto distanceAt = [&](int decimetres) {
        return norm(track.pointAt(track.stationAt(decimetres / 10.0)).frame.position - Vec3{100, 5, -80});
    };
    int nearest = 0;
    for (int i = 0; i < 10 * track.length(); ++i) {
        nearest = distanceAt(i) < distanceAt(nearest) ? i : nearest;
    }
    EXPECT_LT(distanceAt(nearest), 0.06);
    for (int metres = 0; metres < track.length(); ++metres) { // a hill makes no dip beside it
        EXPECT_GT(track.pointAt(track.stationAt(metres)).frame.position.y, 0.199);
    }
    EXPECT_NEAR(track.halfWidthAt(nearest / 10.0), 10, 0.01);
}

TEST(PlanEdits, RemovingAnAddedPointLeavesThePlanAsItWas) {
    edit::Draft draft = drawnCircuit();
    const TrackSpec before = draft.track();
    edit::addPlanPoint(draft, 5, {50, 95});
    edit::removePlanPoint(draft, 5);
    EXPECT_EQ(draft.track(), before);
}

TEST(PlanEdits, ANarrowedRoadKeepsItsFourCarsAndTheyAllFinish) {
    edit::Draft draft = drawnCircuit();
    edit::setPointWidth(draft, 4, 7.5);
    EXPECT_EQ(draft.track().lanes, 2);
    const Race race(draft.scene);
    EXPECT_EQ(std::ranges::count(race.events(), Finished, &Event::type), 4);
}

TEST(Convoy, GetsRoomBeforeABridgeAndCrossesWithoutATouch) {
    edit::Draft draft = edit::draftOf(
        withTrackOver(presetBridge(bridge::Preset::Warren, SurfaceKind::Road), SurfaceKind::Road, 12, 20));
    edit::sendConvoy(draft, Library().garage());
    const Race race(draft.scene);
    EXPECT_EQ(std::ranges::count(race.events(), Finished, &Event::type), 4);
    EXPECT_EQ(std::ranges::count(race.events(), Collided, &Event::type), 0);
}

} // namespace
} // namespace trackyard::test
