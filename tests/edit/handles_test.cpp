#include "core/input_error.h"
#include "edit/handles.h"
#include "edit/ramp_edits.h"
#include "support/scenes.h"

#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

using namespace edit;

Draft selecting(const OneCar& car, std::vector<std::size_t> pieces) {
    return {sceneOf(car), {.pieces = std::move(pieces)}};
}

/// Drags the first handle of this kind through the points, and returns the value that it ends on.
double drag(Draft& draft, View view, Grip grip, std::initializer_list<Vec2> path) {
    const Drawing drawing(draft.track(), view);
    const std::vector<Handle> handles = handlesOf(draft, drawing);
    const Handle handle = handles.at(
        static_cast<std::size_t>(std::ranges::find(handles, grip, &Handle::grip) - handles.begin()));
    double value = valueOf(draft, drawing, handle);
    for (const Vec2 pointer : path) {
        value = valueAt(draft, drawing, handle, pointer, value, Snap::Coarse);
    }
    setValue(draft, handle, value);
    return value;
}

TEST(Drawing, EveryPointOfAnArcLiesOnIt) {
    const TrackSpec track{.start = {.pitch = -10, .heading = 30, .bank = 20},
                          .pieces = {{Turn{0.5, -700}}, {Loop{0.1, 0.17}}, {Bend{0.4, -80}}}};
    const Drawing plan(track, View::Plan);
    for (std::size_t i = 0; i < track.pieces.size(); ++i) {
        for (const DrawnPoint& point : plan.points(i)) {
            const PlacedPiece& piece = plan.layout()[i];
            const Frame exact = piece.pointAt(point.s - piece.s).frame;
            EXPECT_LT(norm(point.at - Vec2{exact.position.x, -exact.position.z}), 1e-11);
            EXPECT_NEAR(point.lowEdge, exact.position.y - 0.02 * track.lanes * std::abs(exact.binormal.y),
                        1e-11);
        }
    }
    const Drawing profile(track, View::Profile); // it has no sideways
    EXPECT_LT(norm(profile.jointAt(2) - profile.jointAt(1)), 1e-12);
}

TEST(Drawing, AProfileUnrollsTurnsAndAPlanShowsThem) {
    const TrackSpec track{.start = {.at = {0, 2, 0}, .pitch = -30}, .pieces = {{Turn{1, 180}}}};
    const Drawing profile(track, View::Profile);
    EXPECT_NEAR(profile.jointAt(1).x, kPi, 1e-12);
    EXPECT_NEAR(profile.drop(), kPi * std::tan(radians(30)), 1e-12);
    EXPECT_NEAR(distanceBetween(Drawing(track, View::Plan).jointAt(1), {0, 2}), 0, 1e-12);
    EXPECT_NEAR(Drawing({.lanes = 4, .pieces = {{Straight{1}, 30}}}, View::Plan).lowest(), -0.04, 1e-12);
}

TEST(Ramp, TakesAHeightAndALengthAndKeepsItsFoot) {
    Draft draft = selecting({.pieces = {{Straight{0.75}}, {Bend{0.3, 45}}, {Straight{1}}},
                             .start = {.at = {0, 1, 0}, .pitch = -45}},
                            {0, 1});
    ASSERT_TRUE(isRampSelected(draft));
    const Vec3 foot = layOut(draft.track()).pieces[1].exit().position;
    setInRamp(draft, "height", 1.1);
    EXPECT_EQ(draft.track().start.pitch, -45);
    setInRamp(draft, "whole_length", 2.4);
    const std::vector<PlacedPiece> layout = layOut(draft.track()).pieces;
    EXPECT_NEAR(layout[2].s, 2.4, 1e-6);
    EXPECT_NEAR(draft.track().start.at.y - foot.y, 1.1, 1e-6);
    EXPECT_NEAR(norm(layout[1].exit().position - foot), 0, 1e-6);
    EXPECT_NEAR(layout[2].exit().pitch, 0, 1e-9);
    EXPECT_THROW(setInRamp(draft, "whole_length", 1), InputError);
    EXPECT_THROW(setInRamp(draft, "height", 0.01), InputError);
}

TEST(Handles, FollowThePointerInSnappedSteps) {
    Draft draft = selecting({.pieces = {{Straight{1}}, {Loop{0.1}}, {Turn{0.5, 90}}}}, {0, 1, 2});
    EXPECT_EQ(drag(draft, View::Profile, Grip::Length, {{1.503, 1.2}}), 1.5);
    EXPECT_EQ(drag(draft, View::Profile, Grip::Radius, {{1.4, 1.502}}),
              0.25); // the loop's top is two radii up
    EXPECT_EQ(drag(draft, View::Plan, Grip::Angle, {{1.5, 1}, {1, 0.51}}), 270);
    EXPECT_EQ(drag(draft, View::Profile, Grip::StartLine, {{0.402, 0.9}}), 0.4);
    EXPECT_EQ(drag(draft, View::Profile, Grip::FinishLine, {{0.9, 1}}), 0.9);
    EXPECT_EQ(draft.track().pieces, (std::vector<Piece>{{Straight{1.5}}, {Loop{0.25}}, {Turn{0.5, 270}}}));
    EXPECT_EQ(draft.track().finish, Finish(0.9));
    EXPECT_EQ(draft.scene.riders[0].s, 0.4);
}

TEST(Handles, ARampGrowsAndSteepensFromItsFoot) {
    Draft draft = selecting(
        {.pieces = {{Straight{1}}, {Bend{1, 30}}}, .start = {.at = {0, 1, 0}, .pitch = -30}}, {0, 1});
    const Vec2 foot = Drawing(draft.track(), View::Profile).jointAt(2);
    EXPECT_EQ(drag(draft, View::Profile, Grip::StartHeight, {{-std::sqrt(0.75), 1.5}}), 1.5);
    EXPECT_NEAR(std::get<Straight>(draft.track().pieces[0].shape).length, 2, 1e-9);
    // At 90° the middle of the straight is one radius back from the foot, and a radius and a metre up.
    EXPECT_EQ(drag(draft, View::Profile, Grip::Steepness, {{foot.x - 1, foot.y + 2}}), 90);
    EXPECT_EQ(draft.track().start.pitch, -90);
    EXPECT_NEAR(distanceBetween(Drawing(draft.track(), View::Profile).jointAt(2), foot), 0, 1e-8);
}

} // namespace
} // namespace trackyard::test
