#include "edit/inventory_edits.h"
#include "edit/piece_edits.h"
#include "edit/room_edits.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "support/scenes.h"
#include <gtest/gtest.h>

namespace trackyard::test {
namespace {

edit::Draft draftAtHome(std::vector<Piece> pieces, TrackStart start = {}) {
    return edit::draftOf(sceneOf({.pieces = std::move(pieces), .start = start}));
}

TEST(Footprint, IsTheTracksOutlineAndSaysHowFarItOverruns) {
    edit::Draft draft = draftAtHome({{Straight{2}}, {Turn{0.5, 180}}, {Straight{1}}});
    edit::addRoom(draft);
    const edit::Footprint footprint = edit::footprintOf(draft.scene);
    EXPECT_NEAR(footprint.box.high.x - footprint.box.low.x, 2.52, 2e-3);
    EXPECT_NEAR(footprint.box.high.z - footprint.box.low.z, 1.04, 2e-3);
    EXPECT_TRUE(footprint.fits());
    draft.scene.room->length = 2;
    EXPECT_NEAR(edit::footprintOf(draft.scene).overrun, 0.26, 2e-3);
}

TEST(Footprint, HasRoomToStopAfterAFinishAtTheEnd) {
    edit::Draft draft = draftAtHome({{Straight{2}}, {Turn{0.5, 90}}});
    EXPECT_NEAR(edit::footprintOf(draft.scene).box.low.z, -0.5 - 12 * 0.04, 1e-3);
    draft.track().finish = 1.0;
    EXPECT_NEAR(edit::footprintOf(draft.scene).box.low.z, -0.5, 1e-3);
    draft.track().finish = 2 + kPi / 4;
    EXPECT_NEAR(edit::footprintOf(draft.scene).box.low.z, -0.5 - 12 * 0.04, 1e-3);
}

TEST(Footprint, RunsUnderATableButNotThroughSteps) {
    edit::Draft draft = draftAtHome({{Straight{2}}});
    draft.scene.room = Room{.furniture = {{.at = {1, 0}}}};
    EXPECT_TRUE(edit::footprintOf(draft.scene).fits());
    draft.scene.room->furniture[0].shape = Furniture::Shape::Steps;
    EXPECT_FALSE(edit::footprintOf(draft.scene).blocked.empty());
}

TEST(Furniture, TakesTheStartToItsEdgeAndLeavesTheRampsFootOnTheFloor) {
    edit::Draft draft = draftAtHome({{Straight{0.5}}, {Bend{0.3, 30}}, {Straight{1}}},
                                    {{0, 0.25 + 0.3 * (1 - std::cos(radians(30))), 0}, -30});
    draft.scene.room = Room{.furniture = {{.at = {1, 1}, .height = 0.9, .facing = Furniture::Facing::Up}}};
    edit::startOn(draft, 0);
    EXPECT_NEAR(norm(draft.track().start.at - Vec3{1, 0.9, 0.4}), 0, 1e-6);
    EXPECT_EQ(draft.track().start.heading, 90);
    EXPECT_NEAR(edit::footprintOf(draft.scene).box.low.y, 0, 1e-6);
    const std::vector<edit::Post> posts = edit::postsOf(draft.scene);
    ASSERT_GE(posts.size(), 3U);
    for (const edit::Post& post : posts) {
        EXPECT_NEAR(post.height, 0.9 - post.s / 2, 1e-6);
    }
}

TEST(Furniture, StepsGetARampThatClearsThemAndTakeItWhereTheyGo) {
    edit::Draft draft = draftAtHome({{Straight{0.5}}, {Bend{0.3, 45}}, {Straight{0.5}}}, {{0, 0.5, 0}, -45});
    edit::addRoom(draft);
    edit::addFurniture(draft, Furniture::Shape::Steps);
    edit::startOn(draft, 0);
    EXPECT_TRUE(edit::footprintOf(draft.scene).fits());
    const Vec3 start = draft.track().start.at;
    edit::moveFurniture(draft, 0, draft.scene.room->furniture[0].at + Vec2{0, 3});
    EXPECT_NEAR(draft.track().start.at.z, start.z + 3, 1e-9);
    EXPECT_TRUE(edit::footprintOf(draft.scene).furnitureOutside);
}

TEST(Inventory, IsCountedForEachLaneWithRampsMadeOfStraights) {
    edit::Draft draft =
        draftAtHome({{Straight{1.5 - 0.3 * radians(30)}}, {Bend{0.3, 30}}, {Turn{0.3, -180}}, {Loop{0.2}}},
                    {{0, 1, 0}, -30});
    draft.track().lanes = 2;
    draft.scene.inventory = edit::usualInventory();
    const edit::PartsList list = edit::partsListOf(draft.scene);
    EXPECT_EQ(list.used, (std::vector{4, 2, 4, 0, 0}));
    EXPECT_EQ(list.missing, (std::vector{OwnedPart{.type = OwnedPart::Type::Loop, .size = 0.2, .count = 2}}));
    std::vector<std::pair<int, long>> laid; // how many, and from which millimetre
    for (const edit::LaidParts& row : list.laid.at(0)) {
        laid.emplace_back(row.part.count, std::lround(1000 * row.s));
    }
    EXPECT_EQ(laid, (decltype(laid){{2, 0}, {1, 1200}, {2, 1500}, {1, 1500 + 942}}));
}

TEST(Inventory, SnapsATrackToItsSizesOnceAndForAll) {
    edit::Draft draft =
        draftAtHome({{Straight{0.5}}, {Bend{0.3, 30}}, {Turn{0.25, -170}}, {Straight{0.7}}, {Loop{0.2}}},
                    {{0, 1, 0}, -30});
    draft.scene.inventory = edit::usualInventory();
    draft.scene.inventory->snaps = true;
    edit::snapToInventory(draft);
    const std::vector<Piece> pieces = draft.track().pieces;
    ASSERT_EQ(pieces.size(), 6U);
    EXPECT_NEAR(std::get<Straight>(pieces[2].shape).length, 0.9 - 0.5 - 0.3 * radians(30), 1e-6);
    EXPECT_EQ(std::vector(pieces.begin() + 3, pieces.end()),
              (std::vector<Piece>{{Turn{0.3, -180}}, {Straight{0.6}}, {Loop{0.12}}}));
    EXPECT_TRUE(edit::partsListOf(draft.scene).missing.empty());
    edit::snapToInventory(draft);
    EXPECT_EQ(draft.track().pieces, pieces);
}

TEST(Home, IsSavedWithItsScene) {
    const Scene scene = shippedModel("track-at-home")->scene;
    const Scene again = readScene(JsonFile("a copy", sceneText(scene)), {});
    ASSERT_TRUE(scene.room && scene.inventory);
    EXPECT_EQ(again.room, scene.room);
    EXPECT_EQ(again.inventory, scene.inventory);
    EXPECT_EQ(again.tracks, scene.tracks);
}

} // namespace

} // namespace trackyard::test
