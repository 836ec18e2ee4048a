// Bridges with rigid joints, and road members that bend, against the closed forms of beam theory.

#include "core/input_error.h"
#include "kinds/bridge/cut_list.h"
#include "kinds/bridge/file.h"
#include "kinds/bridge/lighten.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/state.h"
#include "support/bridges.h"
#include "support/cars.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

using bridge::Support;

constexpr double kBarArea = 1e-3;    ///< m²
constexpr double kBarInertia = 1e-7; ///< m⁴
constexpr double kBarRigidity = 200e9 * kBarInertia;

/// Steel bars from each joint to the next, with rigid joints.
bridge::Spec frameThrough(std::vector<bridge::Node> nodes) {
    bridge::Spec spec{.id = "span",
                      .nodes = std::move(nodes),
                      .materials = shippedCatalogue().materials,
                      .joints = bridge::Joints::Rigid};
    for (std::size_t i = 1; i < spec.nodes.size(); ++i) {
        spec.members.push_back({.id = spec.nodes[i - 1].id + spec.nodes[i].id,
                                .nodes = {spec.nodes[i - 1].id, spec.nodes[i].id},
                                .area = kBarArea,
                                .secondMoment = kBarInertia});
    }
    return spec;
}

Race weightless(const bridge::Spec& spec, double seconds = 0.1) {
    Scene scene = standingAlone(spec);
    scene.world.gravity = 0;
    return Race(scene, seconds);
}

TEST(Frame, ACantileverBendsUnderItsTipLoadAndItsOwnWeight) {
    bridge::Spec spec = frameThrough({{"a", {}, Support::Fixed}, {"b", {2, 0}}});
    const double weight = 7850 * kBarArea * 2 * kG;
    const Race hanging(standingAlone(spec), 0.1);
    EXPECT_NEAR(hanging.value("span.b.dy") / (-weight * 8 / (8 * kBarRigidity)), 1, 1e-3);
    EXPECT_NEAR(hanging.value("span.ab.moment") / weight, 1, 1e-3);
    spec.nodes[1].load = {0, -50};
    const Race loaded = weightless(spec);
    EXPECT_NEAR(loaded.value("span.b.dy") / (-50 * 8 / (3 * kBarRigidity)), 1, 1e-3);
    EXPECT_NEAR(loaded.value("span.ab.moment"), 100, 0.1);
    EXPECT_NEAR(loaded.value("span.a.reaction_y"), 50, 1e-3);
}

TEST(Frame, ABeamWithFixedEndsHasAQuarterOfTheSag) {
    const Race race = weightless(frameThrough(
        {{"a", {}, Support::Fixed}, {"b", {2, 0}, {}, 0, {0, -20}}, {"c", {4, 0}, Support::Fixed}}));
    EXPECT_NEAR(race.value("span.b.dy") / (-20 * 64 / (192 * kBarRigidity)), 1, 1e-3);
    EXPECT_NEAR(race.value("span.ab.moment"), 20.0 * 4 / 8, 0.01);
}

// By slope-deflection, a square portal of one section with fixed feet sways 5 H h³ / 84 E I. Its feet take
// 2/7 H h, and its corners 3/14 H h.
TEST(Frame, APortalSways) {
    const Race race = weightless(frameThrough({{"a", {}, Support::Fixed},
                                               {"b", {0, 2}, {}, 0, {70, 0}},
                                               {"c", {2, 2}},
                                               {"d", {2, 0}, Support::Fixed}}));
    EXPECT_NEAR(race.value("span.b.dx") / (5 * 70 * 8 / (84 * kBarRigidity)), 1, 2e-3);
    EXPECT_NEAR(race.value("span.ab.moment"), 40, 0.1);
    EXPECT_NEAR(race.value("span.bc.moment"), 30, 0.1);
}

TEST(Frame, ABeamRingsAtItsFirstFrequency) {
    std::vector<bridge::Node> nodes;
    nodes.reserve(9);
    for (int i = 0; i <= 8; ++i) {
        nodes.push_back({"n" + std::to_string(i), {0.5 * i, 0}});
    }
    nodes.front().support = Support::Pin;
    nodes.back().support = Support::Roller;
    const double expected = kPi * kPi / 16 * std::sqrt(kBarRigidity / (7850 * kBarArea)); // rad/s
    for (const bridge::Spec& spec : {frameThrough(nodes), frameThrough({nodes.front(), nodes.back()})}) {
        EXPECT_NEAR(weightless(spec).state().bridges()[0].as<bridge::State>().setup->mode.frequency /
                        expected,
                    1, 1e-3);
    }
    bridge::Spec dropped = frameThrough(nodes);
    dropped.start = bridge::Start::Unloaded;
    dropped.damping = 0;
    const std::vector<double> sag = Race(standingAlone(dropped), 1.5 * kPi / expected).history("span.n4.dy");
    EXPECT_NEAR(secondsAt(std::ranges::min_element(sag) - sag.begin()) * expected / kPi, 1, 0.02);
}

// Each strut is one member of 4 m. A far stiffer arm to a second roller keeps a sliding end from turning.
TEST(Frame, StrutsBuckleAtEulersFourLoads) {
    struct Case {
        Support foot;
        Support head;
        bool guided;
        double factor;
    };
    for (const auto& [foot, head, guided, factor] : {Case{Support::Fixed, Support::None, false, 0.25},
                                                     {Support::Pin, Support::Roller, false, 1},
                                                     {Support::Fixed, Support::Roller, false, 2.0457},
                                                     {Support::Fixed, Support::Roller, true, 4}}) {
        bridge::Spec spec = frameThrough({{"a", {}, foot}, {"b", {4, 0}, head}});
        if (guided) {
            spec = frameThrough({spec.nodes[0], spec.nodes[1], {"c", {5, 0}, Support::Roller}});
            spec.members[1].secondMoment = 1e4 * kBarInertia;
        }
        const double euler = factor * kPi * kPi * kBarRigidity / 16;
        for (const double share : {1.02, 0.98}) {
            spec.nodes[1].load = {-share * euler, 0};
            EXPECT_EQ(assess(bridge::Structure(spec), {.gravity = 0}).holds(), share < 1) << factor;
            EXPECT_EQ(weightless(spec, share < 1 ? 5 : 0.01).story("span"), share < 1 ? "" : "broke")
                << factor;
        }
        Model model =
            weightless(spec).model(); // the same in motion, from just under the load to just over it
        model.initial.bridges()[0].as<bridge::State>().loads.at(0).force.x = -1.02 * euler;
        EXPECT_EQ(runBatch(model, nearestTick(15)).events.at(0).failure, Failure::Buckling) << factor;
    }
}

// M = (Q L / 4) tan u / u, with u = (π / 2) √(P / P_Euler)
TEST(Frame, CompressionMagnifiesTheMomentOfALoadBetweenJoints) {
    for (const bridge::Joints joints : {bridge::Joints::Pinned, bridge::Joints::Rigid}) {
        bridge::Spec spec =
            frameThrough({{"a", {}, Support::Pin},
                          {"b", {4, 0}, Support::Roller, 0, {-kPi * kPi * kBarRigidity / 32, 0}}});
        spec.joints = joints;
        const bridge::Structure structure(spec);
        bridge::Loading loading{.gravity = 0};
        loading.add(structure, 0, 0.5, {0, -100});
        const double u = kPi / 2 * std::sqrt(0.5);
        EXPECT_NEAR(assess(structure, loading).stresses.at(0).moment / (100 * std::tan(u) / u), 1, 5e-3);
    }
}

// A stick of the side a breaks when P L / 4 reaches 9 MPa × a³ / 6, which for 1.6 mm over 30 cm is 8.35 g.
TEST(RoadMember, BreaksUnderARiderBetweenItsJoints) {
    for (const bridge::Joints joints : {bridge::Joints::Pinned, bridge::Joints::Rigid}) {
        for (const double mass : {0.007, 0.0095}) {
            bridge::Spec spec = frameThrough({{"a", {}, Support::Pin}, {"b", {0.3, 0}, Support::Roller}});
            spec.members = {
                {.id = "deck", .nodes = {"b", "a"}, .road = true, .area = 2.56e-6, .material = "balsa"}};
            spec.joints = joints;
            Scene scene = withTrackOver(spec, SurfaceKind::Toy, 0.5, 0.05);
            scene.riders = sceneOf({.speed = 0.3}).riders;
            propertiesOf(scene.riders[0]).mass = mass;
            const Race race(scene, 1.5);
            ASSERT_EQ(race.story("span"), mass < 0.00835 ? "" : "broke");
            EXPECT_TRUE(mass < 0.00835 || race.first(Broke, "span").failure == Failure::Bending);
        }
    }
}

/// A glued Warren bridge of eight bays of 6 cm.
bridge::Spec balsaPair(double side, bridge::TopBracing bracing) {
    bridge::Spec spec{.id = "span", .joints = bridge::Joints::Rigid, .width = 0.05, .topBracing = bracing};
    addWarren(spec, 8, 0.06, {"", "balsa", side * side, std::pow(side, 4) / 12});
    return spec;
}

TEST(TwoTrusses, CountEveryStick) {
    const bridge::Structure structure(balsaPair(0.003, bridge::TopBracing::Full));
    const double web = std::hypot(0.03, 0.06);
    const double length =
        2 * (15 * 0.06 + 16 * web) + 17 * 0.05 + 15 * std::hypot(0.05, 0.06) + 2 * std::hypot(0.05, web);
    EXPECT_NEAR(structure.ownMass, 160 * 9e-6 * length, 1e-12);
    std::vector<int> counts;
    std::ranges::transform(cutListOf(structure).cuts, std::back_inserter(counts), &bridge::Cut::count);
    EXPECT_THAT(counts, testing::ElementsAre(2, 15, 32, 30, 17));
}

// A column that is held only at its foot buckles sideways at π² E I / 4 L², though stays hold it in the
// plane.
TEST(TwoTrusses, ATowerBucklesSidewaysAtEulersLoad) {
    bridge::Spec spec =
        frameThrough({{"a", {-3, 0}, Support::Fixed}, {"foot", {}, Support::Fixed}, {"top", {0, 4}}});
    spec.members[0].road = true;
    spec.members.push_back({.id = "stay", .nodes = {"a", "top"}, .area = 1e-5, .secondMoment = 1e-14});
    spec.joints = bridge::Joints::Pinned;
    spec.width = 1;
    const bridge::LoadTest test = loadToFailure(bridge::Structure(spec), 0, 2);
    EXPECT_NEAR(test.load / (2 * kPi * kPi * kBarRigidity / 64), 1, 0.01);
    EXPECT_EQ(test.failure.stresses.at(1).failure, Failure::Sideways);
    EXPECT_NEAR(
        std::max(std::abs(test.failure.buckled.at(2)[0].z), std::abs(test.failure.buckled.at(2)[1].z)), 1,
        1e-3);
}

TEST(TwoTrusses, ARunFailsAtTheLoadOfTheTest) {
    for (const bridge::TopBracing bracing : {bridge::TopBracing::None, bridge::TopBracing::Full}) {
        for (const double side : {0.0016, 0.0048}) {
            bridge::Spec spec = balsaPair(side, bracing);
            const std::size_t node = bracing == bridge::TopBracing::None ? 4 : 8; // b2 and b4
            const bridge::LoadTest test = loadToFailure(bridge::Structure(spec), kG, node);
            spec.test = {test.load / 0.5, spec.nodes[node].id};
            const Race race(standingAlone(spec), 0.6);
            EXPECT_NEAR(race.first(Broke, "span").time, 0.5, 0.03) << side;
            EXPECT_LT(std::abs(race.value("energy.error")), 0.03 * race.value("energy.input")) << side;
        }
    }
}

TEST(TwoTrusses, AFaultNamesItsPart) {
    bridge::Spec spec = balsaPair(0.003, bridge::TopBracing::Struts);
    const auto refuses = [&](const char* words) {
        EXPECT_THAT([&] { compile(standingAlone(spec)); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(words)));
    };
    spec.test = {1, "b99"};
    refuses(R"(no joint "b99")");
    std::ranges::for_each(spec.members, [](bridge::Member& member) { member.road = false; });
    refuses(R"("span" has a width, and no road members)");
    spec.width.reset();
    refuses(R"("span" has top bracing)");
}

TEST(Lighten, FindsWhatBruteForceDoesOnASmallTruss) {
    bridge::Catalogue stock = shippedCatalogue();
    stock.sections = stock.sectionsOf("balsa");
    stock.sections.resize(4);
    for (const bridge::Joints joints : {bridge::Joints::Pinned, bridge::Joints::Rigid}) {
        bridge::Spec spec = frameThrough({{"a", {}, Support::Pin},
                                          {"top", {0.06, 0.07}},
                                          {"c", {0.2, 0}, Support::Roller},
                                          {"b", {0.07, 0}}});
        spec.members.insert(spec.members.end(), {{"ab", {"a", "b"}}, {"post", {"b", "top"}}});
        spec.joints = joints;
        std::ranges::for_each(spec.members,
                              [&](bridge::Member& member) { makeOf(member, stock.sections[0]); });
        const std::array loadings{bridge::Loading{.extra = {{3, {0, -45}}}}};
        double lightest = kInfinity;
        for (std::size_t choice = 0; choice < 1024; ++choice) {
            bridge::Spec trial = spec;
            for (std::size_t i = 0; i < 5; ++i) {
                makeOf(trial.members[i], stock.sections[(choice >> (2 * i)) % 4]);
            }
            const bridge::Structure structure(trial);
            lightest =
                assess(structure, loadings[0]).holds() ? std::min(lightest, structure.ownMass) : lightest;
        }
        EXPECT_NEAR(bridge::Structure(lightened(spec, loadings, stock)).ownMass, lightest, 1e-12);
    }
}

TEST(Material, KeepsItsStrengthsWhenItsModulusChanges) {
    bridge::Material material;
    const Fields table = strengthFields(material);
    findField(table, "tensile_strength").set(60e6);
    findField(table, "modulus").set(10e9);
    EXPECT_NEAR(material.breakStrain, 0.006, 1e-12);
}

} // namespace
} // namespace trackyard::test
