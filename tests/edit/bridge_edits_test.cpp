#include "edit/forms.h"
#include "edit/piece_edits.h"
#include "edit/scene_edits.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "kinds/bridge/cut_list.h"
#include "kinds/bridge/edits.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/member_edits.h"
#include "kinds/bridge/snapping.h"
#include "kinds/bridge/state.h"
#include "kinds/bridge/survey.h"
#include "run/formula.h"
#include "support/scenes.h"
#include "world/scene_path.h"
#include "world/step.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

using namespace edit;
using testing::HasSubstr;

/// A ramp and one pinned truss of eight bays of 6 cm, which is open.
Draft withBridge(std::optional<bridge::Preset> preset = bridge::Preset::Warren) {
    Draft draft = draftOf(newScene({}));
    addBlock(draft, Block::Bridge, 0);
    draft.selection = selectingBridge(draft, 0);
    openBridge(draft).joints = bridge::Joints::Pinned;
    openBridge(draft).width.reset();
    setPreset(draft, preset, "balsa");
    return draft;
}

Pen balsaPen() {
    return {{"", "balsa", 1e-5, 8e-12}};
}

TEST(BridgeEdits, ATrackThatRoseForALongSpanComesDownAgain) {
    Draft draft = withBridge(bridge::Preset::Beam);
    const double height = draft.track().start.at.y;
    setSpan(draft, 30);
    EXPECT_GT(draft.track().start.at.y, height + 1);
    setSpan(draft, 0.48);
    EXPECT_NEAR(draft.track().start.at.y, height, 1e-9);
}

TEST(BridgeEdits, ASuspensionBridgesFrequencyIsTheOneThatItsDeckRingsAt) {
    const Draft draft = withBridge(bridge::Preset::Suspension);
    const Survey survey = surveyOf(draft.scene, 0);
    const Model model = compile(draft.scene);
    State state = model.initial;
    state.bridges()[0].as<bridge::State>().velocities[midSpan(*survey.structure)].y = -1e-4;
    std::vector<double> spectrum(600); // a sine transform of its swing, for each whole Hz
    std::vector<Event> events;
    while (state.time() < 0.2 && !step(model, state, events)) {
        const double swing =
            state.bridges()[0].as<bridge::State>().positions[midSpan(*survey.structure)].y -
            model.initial.bridges()[0].as<bridge::State>().positions[midSpan(*survey.structure)].y;
        for (std::size_t hertz = 0; hertz < spectrum.size(); ++hertz) {
            spectrum[hertz] -= swing * std::sin(2 * kPi * static_cast<double>(hertz) * state.time());
        }
    }
    const auto strongest = static_cast<double>(std::ranges::max_element(spectrum) - spectrum.begin());
    EXPECT_NEAR(survey.frequency, strongest, 0.02 * strongest);
}

TEST(BridgeEdits, HalfATrussIsAMechanismUntilItIsMirrored) {
    Draft draft = withBridge(std::nullopt);
    for (int i = 0; i < 4; ++i) {
        drawMember(draft, {0.06 * i, 0}, {0.06 * i + 0.03, 0.06}, balsaPen());
        drawMember(draft, {0.06 * i + 0.03, 0.06}, {0.06 * i + 0.06, 0}, balsaPen());
    }
    drawMember(draft, {0.03, 0.06}, {0.21, 0.06}, balsaPen()); // through two nodes
    EXPECT_EQ(openBridge(draft).members.size(), 8U + 8 + 3);
    EXPECT_TRUE(surveyOf(draft.scene, 0).folding);
    mirrorParts(draft);
    drawMember(draft, {0.21, 0.06}, {0.27, 0.06}, balsaPen());
    const Survey survey = surveyOf(draft.scene, 0, {{{0.5, 0.1 * kG}}});
    EXPECT_EQ(openBridge(draft).members.size(), 2 * openBridge(draft).nodes.size() - 3);
    EXPECT_FALSE(survey.folding);
    EXPECT_NEAR(survey.stresses.back().force, -0.1 * kG * 2, 0.04);
}

TEST(BridgeEdits, ThePenFindsMidSpanAndTheVerticalOverAJoint) {
    Draft draft = draftOf(newContest());
    EXPECT_EQ(snapOnBridge(draft, {0.172, 0.001}, 0.004, 0.01).at, (Vec2{0.175, 0}));
    drawMember(draft, {0.04375, 0}, {0.01, 0.05}, balsaPen());
    EXPECT_EQ(snapOnBridge(draft, {0.041, 0.071}, 0.004, 0.01).at, (Vec2{0.04375, 0.07}));
    EXPECT_EQ(snapOnBridge(draft, {0.121, 0.052}, 0.004, 0.01).at, (Vec2{0.12, 0.05}));
}

TEST(BridgeEdits, ARisingLoadThatWasKeptCanBeTakenOff) {
    Draft draft = draftOf(newContest());
    openBridge(draft).test.rate = 5;
    EXPECT_THAT(keysOf(bridgeForm(draft).fields(draft)), testing::Contains("test.rate"));
    bridgeForm(draft).set(draft, "test.rate", {});
    EXPECT_FALSE(openBridge(draft).test.rate);
}

TEST(BridgeEdits, MirrorDoesNotDoubleTheMiddle) {
    Draft draft = draftOf(newContest());
    drawMember(draft, {0, 0}, {0.17, 0.06}, balsaPen());
    drawMember(draft, {0.17, 0.06}, {0.17, 0}, balsaPen());
    mirrorParts(draft);
    EXPECT_EQ(openBridge(draft).nodes.size(), 4U); // a king post
    EXPECT_EQ(openBridge(draft).members.size(), 5U);
}

TEST(BridgeEdits, EachRuleOfAContestIsChecked) {
    const auto breachesAfter = [](const std::function<void(Draft&)>& change) {
        Draft draft = draftOf(newContest());
        change(draft);
        return surveyOf(draft.scene, 0).breaches.size();
    };
    EXPECT_EQ(breachesAfter([](Draft&) {}), 0U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { setSpan(draft, 0.34); }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { drawMember(draft, {0, 0}, {0.1, 0.16}, balsaPen()); }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { openBridge(draft).width = 0.04; }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { openBridge(draft).members[0].area = 49e-6; }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { openBridge(draft).rules.material = "basswood"; }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { openBridge(draft).rules.mass = 0.001; }), 1U);
    EXPECT_EQ(breachesAfter([](Draft& draft) { openBridge(draft).rules.block = 0.4; }), 1U);
}

TEST(BridgeEdits, TheSurveyForeseesWhatTheTrafficDoes) {
    for (const char* id : {"warren-truss", "convoy", "train-on-a-truss"}) {
        const Race race = shippedRace(id);
        const Scene& scene = race.model().scene;
        const double foreseen =
            surveyOf(scene, 0, trafficOver(withStandIn(scene, 0).value(), 0)).worst.utilisation();
        EXPECT_NEAR(foreseen / std::ranges::max(race.history("span.utilisation")), 0.97, 0.1) << id;
    }
}

TEST(BridgeEdits, AnEndOnAMemberSplitsItAndAMoveMergesNodes) {
    Draft draft = withBridge(std::nullopt);
    drawMember(draft, {0.02, 0}, {0.06, 0.05}, balsaPen());
    EXPECT_EQ(std::ranges::count(openBridge(draft).members, true, &bridge::Member::road), 9);
    EXPECT_FALSE(faultOf(draft.scene, 0));
    draft.selection.parts->nodes = {9};
    moveParts(draft, {-0.02, 0});
    EXPECT_EQ(openBridge(draft).nodes.size(), 10U);
    EXPECT_EQ(openBridge(draft).members.size(), 9U);
    EXPECT_FALSE(faultOf(draft.scene, 0));
}

TEST(BridgeEdits, OneWithAFaultIsAGapAndIsSavedWhole) {
    Draft draft = withBridge();
    const double length = modelOf(draft.scene)->surfaces.tracks()[0].length();
    draft.selection.parts->members = {3};
    removeParts(draft);
    EXPECT_THAT(faultOf(draft.scene, 0).value().message,
                HasSubstr(R"(hole between the joints "b3" and "b4")"));
    EXPECT_TRUE(modelOf(draft.scene)->scene.bridges.empty());
    EXPECT_NEAR(modelOf(draft.scene)->surfaces.tracks()[0].length(), length, 1e-12);
    EXPECT_EQ(readScene(JsonFile("saved", sceneText(draft.scene)), {}), draft.scene);
}

TEST(BridgeEdits, ItGoesWithItsPiece) {
    Draft draft = withBridge(bridge::Preset::Arch);
    draft.selection = {.pieces = {draft.track().pieces.size() - 2}};
    pastePieces(draft, copyPieces(draft));
    EXPECT_EQ(modelOf(draft.scene)->scene.bridges.at(1).as<bridge::Spec>().members,
              draft.scene.bridges[0].as<bridge::Spec>().members);
    draft.selection.pieces = {draft.selection.pieces.front() - 1};
    removePieces(draft);
    EXPECT_EQ(idsOf(modelOf(draft.scene)->scene.bridges), std::vector<std::string_view>{"span-2"});
    setSurface(draft, SurfaceKind::Road);
    EXPECT_EQ(spanOf(draft.scene, 0), 32);
    EXPECT_TRUE(surveyOf(draft.scene, 0, {{{0.5, 5e4}}}).worst.holds());
}

TEST(BridgeEdits, ANewAreaKeepsTheSectionsShape) {
    Draft draft = withBridge();
    draft.selection.parts = Parts{0, {}, {0}};
    openBridge(draft).members[0].area = 4e-6; // a square of 2 mm
    openBridge(draft).members[0].secondMoment = 16e-12 / 12;
    membersForm(draft).set(draft, "area", 9e-6);
    EXPECT_NEAR(openBridge(draft).members[0].secondMoment.value(), 81e-12 / 12, 1e-15);
}

TEST(BridgeEdits, PartsAreSetTogetherAndRenamedEverywhere) {
    Draft draft = withBridge();
    draft.scene.graphs = {{.plots = {{"span.b4.dy - span.b3.dy"}}}};
    draft.selection.parts = Parts{0, {4}, {0, 1, 2}};
    membersForm(draft).set(draft, "area", 2e-5);
    nodesForm(draft).set(draft, "id", "4-mid");
    bridgeForm(draft).set(draft, "id", "my-span");
    EXPECT_EQ(std::ranges::count(openBridge(draft).members, 2e-5, &bridge::Member::area), 3);
    EXPECT_EQ(draft.scene.graphs[0].plots[0][0], "my-span.4-mid.dy - my-span.b3.dy");
    const auto model = modelOf(draft.scene);
    const auto& own = model->initial.bridges()[0].as<bridge::State>();
    EXPECT_EQ(
        compileFormula(*model, draft.scene.graphs[0].plots[0][0]).channel.read({*model, model->initial}),
        own.deflectionOf(4).y - own.deflectionOf(3).y);
}

TEST(BridgeEdits, PathsReachPartsByIdOrPosition) {
    Scene scene = withBridge().scene;
    setParameter(scene, "span.members.top3.material", "timber", {});
    setParameter(scene, "span.nodes.4.load.1", -2.0, {});
    setParameter(scene, "span.members.0.material.modulus", 5e9, {});
    setParameter(scene, "span.materials.balsa.density", 100.0, {});
    const bridge::Spec spec =
        readScene(JsonFile("saved", sceneText(scene)), {}).bridges.at(0).as<bridge::Spec>();
    EXPECT_EQ(materialOf(spec, *std::ranges::find(spec.members, "top3", &bridge::Member::id)).modulus, 11e9);
    EXPECT_EQ(spec.nodes[4].load, (Vec2{0, -2}));
    EXPECT_EQ(materialOf(spec, spec.members[0]).modulus, 5e9);
    EXPECT_EQ(materialOf(spec, spec.members[0]).density, 160);
    EXPECT_EQ(materialOf(spec, spec.members[1]).density, 100);
}

TEST(Catalogue, SectionsFollowFromTheirShapes) {
    const std::vector<bridge::Section>& sections = shippedCatalogue().sections;
    const bridge::Section& tube = *std::ranges::find(sections, "100 × 6 mm tube", &bridge::Section::name);
    EXPECT_NEAR(tube.area, 2256e-6, 1e-12);
    EXPECT_NEAR(tube.secondMoment, (1e8 - 88.0 * 88 * 88 * 88) / 12 * 1e-12, 1e-15);
    for (const bridge::Material& material : shippedCatalogue().materials) {
        EXPECT_GE(std::ranges::count(sections, material.id, &bridge::Section::material), 3) << material.id;
    }
}

} // namespace
} // namespace trackyard::test
