#include "core/variant.h"
#include "edit/drawing.h"
#include "edit/forms.h"
#include "edit/handles.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/placing.h"
#include "edit/scene_edits.h"
#include "edit/sections.h"
#include "io/library.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "kinds/toy_car/spec.h"
#include "support/random_edits.h"
#include "support/scenes.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace trackyard::test {
namespace {

using namespace edit;

const Garage& garage() {
    static const Garage shipped = Library().garage();
    return shipped;
}

Draft built(std::initializer_list<Block> blocks) {
    Draft draft = draftOf(newScene(garage()));
    for (const Block block : blocks) {
        addBlock(draft, block, nextJoint(draft));
    }
    return draft;
}

std::string typesOf(const Draft& draft) {
    std::string letters;
    for (const Piece& piece : draft.track().pieces) {
        letters += kKeywordsOf<PieceShape>.at(piece.shape.index()).front();
    }
    return letters;
}

void expectEveryCarToFinish(Draft draft) {
    for (const GarageEntry& entry : garage()) {
        if (!suits(entry.vehicle, SurfaceKind::Toy)) {
            continue;
        }
        draft.scene.riders.resize(1);
        placeVehicle(draft, entry, 1);
        EXPECT_EQ(resultOf(Race(draft.scene).state(), 0).outcome, Outcome::Finished)
            << entry.id << " on " << typesOf(draft);
    }
}

TEST(Blocks, EveryCarGetsThroughEachOneAfterTheRamp) {
    for (std::size_t block = 0; suits(static_cast<Block>(block), SurfaceKind::Toy); ++block) {
        const Draft draft = built({Block::Ramp, static_cast<Block>(block)});
        expectEveryCarToFinish(draft);
        EXPECT_GE(Drawing(draft.track(), View::Plan).lowest(), -1e-9);
    }
    expectEveryCarToFinish(built({Block::Loop, Block::Jump}));
    expectEveryCarToFinish(built({Block::Jump, Block::Loop}));
}

TEST(Blocks, FollowTheSurface) {
    Draft draft = built({});
    trackForm(draft).set(draft, "surface", "road");
    addBlock(draft, Block::Straight, 0);
    EXPECT_EQ(draft.track().pieces.at(0), Piece{Straight{30}});
    trackForm(draft).set(draft, "surface", "toy");
    EXPECT_EQ(draft.track().pieces.at(0), Piece{Straight{0.3}});
    EXPECT_EQ(draft.scene.riders[0].s, 0.05);
}

TEST(PieceEdits, ARampTakesItsSlopeAlongAndBringsItBack) {
    Draft draft = built({Block::Ramp, Block::Loop});
    const Scene before = draft.scene;
    draft.selection.pieces = {0, 1};
    movePieces(draft, 5);
    EXPECT_EQ(typesOf(draft), "slsbsb");
    EXPECT_EQ(draft.track().start.pitch, 0);
    EXPECT_THAT(draft.selection.pieces, testing::ElementsAre(3, 4, 5));
    movePieces(draft, 0);
    EXPECT_EQ(draft.scene, before);
}

TEST(PieceEdits, TakingTheRampAwayLeavesTheRestWhereItWas) {
    Draft draft = built({Block::Ramp, Block::Loop});
    draft.selection.pieces = {0, 1};
    removePieces(draft);
    EXPECT_EQ(typesOf(draft), "sls");
    EXPECT_TRUE(isLevel(poseOf(draft.track().start)));
    EXPECT_NEAR(draft.track().start.at.y, usualClearance(SurfaceKind::Toy), 0.002);
}

TEST(PieceEdits, ANewToyTrackRestsOnTheFloor) {
    const Draft draft = built({Block::Ramp, Block::Loop, Block::Dip});
    EXPECT_NEAR(Drawing(draft.track(), View::Plan).lowest(), 0, 1e-9);
    expectEveryCarToFinish(built({Block::Ramp, Block::Jump}));
}

TEST(PieceEdits, ATypedHeightStaysAsTyped) {
    Draft draft = built({});
    startForm(draft).set(draft, "at", std::vector{0.0, 1.6002, 0.0});
    addBlock(draft, Block::Ramp, 0);
    EXPECT_NEAR(Drawing(draft.track(), View::Plan).lowest(), 0, 1e-9); // the ramp reaches down to the floor
    setValue(draft, {Grip::Steepness, 1, {0, 2}, true}, 30);
    addBlock(draft, Block::Dip, nextJoint(draft));
    EXPECT_NEAR(draft.track().start.at.y, 1.6002, 1e-9);
}

TEST(PieceEdits, ABlockLandsInsideALongStraightAndAtAJointOfASlope) {
    Draft draft = built({Block::Ramp});
    draft.track().pieces.push_back({Straight{2}});
    const Drawing plan(draft.track(), View::Plan);
    const double foot = plan.layout()[2].s;
    EXPECT_EQ(landingOf({0, foot - 0.05}, plan, SurfaceKind::Toy).s, foot);
    dropBlock(draft, Block::Booster, landingOf({0, foot + 0.71}, plan, SurfaceKind::Toy));
    EXPECT_EQ(typesOf(draft), "sbsbs");
    EXPECT_EQ(draft.track().pieces[2], Piece{Straight{0.7}});
    EXPECT_EQ(draft.track().pieces[4], Piece{Straight{1.3}});
}

TEST(PieceEdits, SectionsGoByTheirBlocksNames) {
    for (const Block block :
         {Block::Ramp, Block::Hill, Block::Dip, Block::Jump, Block::BankedLeft, Block::BankedRight}) {
        const Draft draft = built({Block::Ramp, block});
        EXPECT_EQ(blockOf(draft.track(), sectionAt(layOut(draft.track()).pieces, 2)), block);
    }
}

TEST(PieceEdits, PasteGoesAfterTheSelection) {
    Draft draft = built({Block::Ramp, Block::Loop, Block::Jump});
    draft.selection.pieces = {3, 7};
    const std::string copied = copyPieces(draft);
    draft.selection.pieces = {1};
    pastePieces(draft, copied);
    EXPECT_EQ(typesOf(draft), "sblgslsbsgs");
    EXPECT_THROW(pastePieces(draft, "{}"), InputError);
}

TEST(Sections, AreFoundInAFileWrittenByHand) {
    const std::vector<PlacedPiece> layout = layOut(shippedModel("loop-and-jump")->scene.tracks[0]).pieces;
    EXPECT_EQ(sectionAt(layout, 1), (PieceRange{0, 2}));
    EXPECT_EQ(sectionAt(layout, 3), (PieceRange{3, 4}));
    EXPECT_EQ(sectionAt(layout, 7), (PieceRange{5, 10}));
}

TEST(Properties, WhatRefersToAnIdFollowsIt) {
    Draft draft = draftOf(shippedModel("loop-and-jump")->scene);
    trackForm(draft).set(draft, "id", "yard");
    placementForm(draft).set(draft, "id", "slow");
    EXPECT_EQ(compile(draft.scene).watched, 3);
    vehicleForm(draft).set(draft, "rolling", {});
    EXPECT_EQ(propertiesOf(draft.scene.riders[3]).rolling, 0.034);
    trackForm(draft).set(draft, "lanes", 3.0);
    EXPECT_EQ(compile(draft.scene).watched, std::nullopt);
    EXPECT_EQ(draft.scene.riders.size(), 3);
}

TEST(SceneEdits, ADrawVariesAndNeverPutsLookAlikesSideBySide) {
    std::set<std::string> seen;
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Garage drawn = drawRacers(garage(), SurfaceKind::Toy, std::mt19937(seed));
        int dark = 0;
        for (const GarageEntry& entry : std::span(drawn).first(4)) {
            seen.insert(entry.id);
            dark += (entry.vehicle.paint->rgb & 0xc0c0c0U) == 0 ? 1 : 0;
        }
        EXPECT_LE(dark, 1);
    }
    EXPECT_GT(seen.size(), 100);
}

TEST(SceneEdits, LanesSwapAndARenewedModelKeepsItsRidersOwnValues) {
    Draft draft = draftOf(shippedModel("loop-and-jump")->scene);
    swapLanes(draft, 4, 1);
    EXPECT_EQ(riderInLane(draft, 1), 3);
    EXPECT_EQ(riderInLane(draft, 4), 0);
    GarageEntry heavier = *findEntry(garage(), "plum-thunder");
    heavier.vehicle.spec.as<toy_car::Spec>().properties.mass = 0.1;
    renewModel(draft, heavier);
    EXPECT_EQ(propertiesOf(draft.scene.riders[3]).mass, 0.1);
    EXPECT_EQ(propertiesOf(draft.scene.riders[3]).rolling, 0.05);
}

TEST(Edits, WhateverTheyMakeIsSavedAndReadBackToTheSameBits) {
    std::mt19937 random(11);
    Draft draft = built({Block::Loop});
    int made = 0;
    for (int i = 0; i < 1500; ++i) {
        Draft next = draft;
        std::shared_ptr<const Model> model;
        try {
            editAtRandom(next, garage(), random);
            model = modelOf(next.scene);
        } catch (const InputError&) {
            continue;
        }
        draft = next;
        ++made;
        const Scene reread = readScene(JsonFile("saved", sceneText(draft.scene)), {});
        ASSERT_EQ(sceneText(reread), sceneText(draft.scene));
        ASSERT_EQ(reread.tracks, draft.scene.tracks);
        ASSERT_EQ(stateHash(compile(runnable(reread)).initial), stateHash(model->initial));
    }
    EXPECT_GT(made, 1000);
}

TEST(Edits, ATypedAngleKeepsTheWayThatAnArcGoes) {
    Draft draft = draftOf(sceneOf({.pieces = {{Turn{0.3, -90}}, {Bend{0.3, -30}}}}));
    pieceForm(draft, 0).set(draft, "angle", 45.0);
    pieceForm(draft, 1).set(draft, "angle", 10.0);
    EXPECT_EQ(std::get<Turn>(draft.track().pieces[0].shape).angle, -45);
    EXPECT_EQ(std::get<Bend>(draft.track().pieces[1].shape).angle, -10);
    pieceForm(draft, 0).set(draft, "direction", "left");
    EXPECT_EQ(std::get<Turn>(draft.track().pieces[0].shape).angle, 45);
}

} // namespace
} // namespace trackyard::test
