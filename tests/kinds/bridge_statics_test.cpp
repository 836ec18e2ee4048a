#include "kinds/bridge/file.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/state.h"
#include "support/bridges.h"
#include "support/cars.h"
#include "support/scenes.h"
#include "world/cautions.h"
#include "world/channel.h"

#include <gmock/gmock.h>

namespace trackyard::test {
namespace {

using bridge::Preset;
using testing::HasSubstr;

constexpr std::array kTrusses{Preset::Beam, Preset::Warren, Preset::Pratt, Preset::Howe};

bridge::Spec steelWarren(int bays) {
    bridge::Spec spec{.id = "span"};
    addWarren(spec, bays, 4, {"", "steel", 0.005, 1e-4});
    return spec;
}

/// The times (s) at which a history rises through 0.
std::vector<double> risings(const std::vector<double>& history) {
    std::vector<double> times;
    for (std::size_t i = 1; i < history.size(); ++i) {
        if (history[i - 1] < 0 && history[i] >= 0) {
            times.push_back(kStep * (static_cast<double>(i) - history[i] / (history[i] - history[i - 1])));
        }
    }
    return times;
}

/// How a node swings about its place of rest after a knock in the shape of the lowest mode.
std::vector<double> ringing(const bridge::Spec& spec, std::size_t node, double seconds) {
    const Model model = compile(standingAlone(spec));
    State state = model.initial;
    std::ranges::transform(solveLinearly(spec, kG).mode,
                           state.bridges()[0].as<bridge::State>().velocities.begin(), [](Vec2 move) {
                               return norm(move) < 1e-12
                                          ? Vec2{}
                                          : Vec2{0.01 * move.x, std::abs(move.y) < 1e-12 ? 0 : 0.01 * move.y};
                           });
    std::vector<double> swing;
    std::vector<Event> events;
    while (state.time() < seconds && !step(model, state, events)) {
        swing.push_back(state.bridges()[0].as<bridge::State>().positions[node].y -
                        model.initial.bridges()[0].as<bridge::State>().positions[node].y);
    }
    return swing;
}

void expectTextbookForces(bridge::Spec spec, double load) {
    const std::size_t middle = midSpan(bridge::Structure(spec));
    spec.nodes[middle].load = {0, -load};
    const LinearSolution linear = solveLinearly(spec, kG);
    const double largest =
        std::abs(std::ranges::max(linear.forces, {}, [](double force) { return std::abs(force); }));
    const Race race(standingAlone(spec), 0.2);
    for (std::size_t i = 0; i < spec.members.size(); ++i) {
        EXPECT_NEAR(race.value("span." + spec.members[i].id + ".force"), linear.forces[i],
                    0.002 * std::max(std::abs(linear.forces[i]), largest / 4))
            << spec.members[i].id;
    }
    EXPECT_NEAR(race.value("span." + spec.nodes[middle].id + ".dy") / linear.moves[middle].y, 1, 0.002);
}

TEST(BridgeStatics, TrussPresetsHaveTheTextbookForces) {
    for (const Preset preset : kTrusses) {
        SCOPED_TRACE(bridge::kPresetWords.at(static_cast<std::size_t>(preset)));
        expectTextbookForces(presetBridge(preset, SurfaceKind::Road), 10e3);
        expectTextbookForces(presetBridge(preset, SurfaceKind::Toy), 0.4);
    }
}

TEST(BridgeStatics, TrussPresetsRingAtTheirFirstFrequency) {
    for (const Preset preset : kTrusses) {
        SCOPED_TRACE(bridge::kPresetWords.at(static_cast<std::size_t>(preset)));
        bridge::Spec spec = presetBridge(preset, SurfaceKind::Road);
        spec.damping = 0;
        const double expected = solveLinearly(spec, kG).frequency;
        const std::vector<double> times = risings(ringing(spec, midSpan(bridge::Structure(spec)), 3));
        EXPECT_NEAR(static_cast<double>(times.size() - 1) / (times.back() - times.front()) / expected, 1,
                    0.001);
        EXPECT_NEAR(
            compile(standingAlone(spec)).initial.bridges()[0].as<bridge::State>().setup->mode.frequency /
                (2 * kPi) / expected,
            1, 0.001);
    }
}

TEST(BridgeStatics, RingsDownAtItsDampingRatio) {
    for (const double ratio : {0.015, 0.05}) {
        bridge::Spec spec = steelWarren(10);
        spec.damping = ratio;
        const double period = 1 / solveLinearly(spec, kG).frequency;
        const std::vector<double> swing = ringing(spec, midSpan(bridge::Structure(spec)), 7 * period);
        const double decrement =
            std::log(rangeOf(swing, {0, period}).most / rangeOf(swing, {5 * period, 6 * period}).most) / 5;
        EXPECT_NEAR(decrement / (2 * kPi), ratio, 0.02 * ratio);
    }
}

TEST(BridgeStatics, EveryPresetStandsAndItsReactionsEqualItsWeight) {
    for (std::size_t i = 0; i < bridge::kPresetWords.size(); ++i) {
        for (const bridge::Brief& brief : {bridge::Brief{0.2, 2, "balsa", "rope"},
                                           {1.5, 4, "balsa", "rope"},
                                           {12, 2e4, "timber", "rope"},
                                           {150, 2e6, "steel", "steel-cable"}}) {
            SCOPED_TRACE(std::string(bridge::kPresetWords.at(i)) + " of " + std::to_string(brief.span));
            bridge::Spec spec = designed(static_cast<Preset>(i), brief, shippedCatalogue());
            const bridge::Structure structure(spec);
            EXPECT_FALSE(foldingOf(structure));
            spec.nodes[midSpan(structure)].load = {0, -brief.load};
            const Race race(standingAlone(spec), 0.05);
            Vec2 sum;
            for (const bridge::Node& node : spec.nodes) {
                sum = sum + Vec2{race.value("span." + node.id + ".reaction_x"),
                                 race.value("span." + node.id + ".reaction_y")};
            }
            EXPECT_EQ(race.story("span"), "");
            EXPECT_NEAR(sum.y / (kG * structure.ownMass + brief.load), 1, 1e-6);
            EXPECT_NEAR(sum.x / brief.load, 0, 1e-6);
        }
    }
}

TEST(BridgeStatics, LoadToFailureFindsTheStrutThatBuckles) {
    // One bay of an isosceles frame: each leg carries P / (2 sin θ), and fails at π² E I / L².
    bridge::Spec spec{
        .id = "span",
        .nodes = {{"a", {0, 0}, bridge::Support::Pin}, {"b", {6, 0}, bridge::Support::Pin}, {"top", {3, 4}}},
        .members = {{.id = "stout", .nodes = {"a", "top"}, .secondMoment = 2e-7},
                    {.id = "slender", .nodes = {"b", "top"}, .secondMoment = 1e-7}},
        .materials = shippedCatalogue().materials};
    const bridge::Structure structure(spec);
    const bridge::LoadTest test = loadToFailure(structure, kG);
    const double euler = kPi * kPi * 200e9 * 1e-7 / 25;
    const double legMass = 7850 * 1e-3 * 5;
    ASSERT_FALSE(test.failure.folds());
    EXPECT_EQ(spec.members[test.failure.weakest()].id, "slender");
    EXPECT_NEAR(test.load, 2 * 0.8 * euler - kG * legMass, 1e-3 * euler);
    EXPECT_NEAR(test.score(structure), test.load / (kG * 2 * legMass), 1e-9);

    spec.nodes[2].load.y = -0.999 * test.load;
    EXPECT_EQ(Race(standingAlone(spec), 0.1).story("span"), "");
    spec.nodes[2].load.y = -1.02 * test.load;
    const Event broke = Race(standingAlone(spec), 0.1).first(EventType::Broke, "span");
    EXPECT_EQ(broke.time, 0);
    EXPECT_EQ(broke.failure, Failure::Buckling);
    EXPECT_EQ(explain(broke.cause), "Buckled at 8.0 kN; its Euler load is 7.9 kN.");
}

TEST(BridgeStatics, AMechanismIsFoundAndFallsDown) {
    bridge::Spec spec = presetBridge(Preset::Pratt, SurfaceKind::Road);
    std::erase_if(spec.members, [](const bridge::Member& member) { return member.id == "diagonal0"; });
    const bridge::Structure structure(spec);
    const std::vector<Vec2> folding = foldingOf(structure).value();
    for (const bridge::Element& element : structure.elements) {
        const auto [from, to] = element.ends;
        EXPECT_NEAR(dot(folding[to] - folding[from], spec.nodes[to].at - spec.nodes[from].at), 0, 1e-6);
    }
    EXPECT_GT(Race(standingAlone(spec), 3).value("span.sag"), 2);
}

std::string faultAfter(const std::function<void(bridge::Spec&)>& spoil) {
    bridge::Spec spec = steelWarren(4);
    spoil(spec);
    try {
        compile(withTrackOver(spec, SurfaceKind::Road, 5, 10));
    } catch (const InputError& error) {
        return error.path() + ": " + error.what();
    }
    return "none";
}

TEST(BridgeFaults, EachNamesItsPart) {
    using bridge::Spec;
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.nodes[1].at = {}; }),
                HasSubstr(R"(members.1: the member "up0" has zero length)"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.members.push_back({"twin", {"t0", "b0"}}); }),
                HasSubstr(R"("twin" doubles "up0")"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.nodes.push_back({"stray", {1, 1}}); }),
                HasSubstr(R"(joint "stray" is loose)"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.nodes.front().support = spec.nodes.back().support = {}; }),
                HasSubstr(R"("span" has no supports)"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.members[3].road = false; }),
                HasSubstr(R"(hole between the joints "b1" and "b2")"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.members[0].road = false; }),
                HasSubstr(R"(the road starts at the joint "b1")"));
    EXPECT_THAT(faultAfter([](Spec& spec) {
                    spec.members[4].stiffness = 1e15;
                    spec.materials[0].density = 1;
                }),
                HasSubstr("is too stiff to step"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.members[2].nodes[1] = "b77"; }),
                HasSubstr(R"(no joint "b77")"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.members[2].material = "stele"; }),
                HasSubstr("did you mean steel?"));
    EXPECT_THAT(faultAfter([](Spec& spec) { spec.nodes[1].at.y = -6; }),
                HasSubstr(R"("t0" is 1 m under the floor)"));
    EXPECT_EQ(faultAfter([](Spec&) {}), "none");
}

bridge::Spec chainOf(const std::vector<Vec2>& points, const bridge::Section& section,
                     bridge::MemberKind kind) {
    bridge::Spec spec{.id = "span"};
    for (std::size_t i = 0; i < points.size(); ++i) {
        spec.nodes.push_back({"n" + std::to_string(i), points[i]});
        if (i > 0) {
            makeOf(spec.members.emplace_back(bridge::Member{
                       .id = "m" + std::to_string(i), .nodes = {spec.nodes[i - 1].id, spec.nodes[i].id}}),
                   section);
            spec.members.back().kind = kind;
        }
    }
    spec.nodes.front().support = spec.nodes.back().support = bridge::Support::Pin;
    stockUp(spec, shippedCatalogue().materials);
    return spec;
}

// Two bars over a half span a, with a rise h, have a force EA (h² − y²) / 2a² at a rise y. They reach their
// Euler load of 24.6 kN with y = 2.7 cm, under 1.3 kN.
TEST(BridgeStatics, AShallowArchBreaksUnderEveryLoadPastItsStrength) {
    bridge::Spec arch =
        chainOf({{0, 0}, {1, 0.0311}, {2, 0}}, {"", "steel", 1e-3, 1.25e-8}, bridge::MemberKind::Bar);
    for (const double load : {1e3, 2e3, 3e3, 6e3, 12e3, 30e3}) {
        arch.nodes[1].load = {0, -load};
        const Race race(standingAlone(arch), 0.2);
        EXPECT_EQ(race.value("span.broken") > 0, load > 1.3e3) << load;
    }
}

// A weight W pulls a light cable of length L over a span S into a V, whose tension is W / (2 √(1 − S²/L²)).
TEST(BridgeStatics, ACableStartsInTheShapeThatItHangsIn) {
    for (const std::vector<Vec2>& drawn : {std::vector<Vec2>{{0, 0}, {0.5, -1}, {2, -1}, {3.5, -1}, {4, 0}},
                                           {{0, 0}, {1, 0.4}, {2, 0}, {3, 0.4}, {4, 0}}}) {
        bridge::Spec cable = chainOf(drawn, {"", "steel-cable", 1e-5, 1e-11}, bridge::MemberKind::Cable);
        cable.nodes[2].mass = 100;
        const double half = norm(drawn[1] - drawn[0]) + norm(drawn[2] - drawn[1]);
        const double tension = 100 * kG / (2 * std::sqrt(1 - 4 / (half * half)));
        EXPECT_THAT(Race(standingAlone(cable), 0.1).history("span.m1.force"),
                    testing::Each(testing::DoubleNear(tension, 0.01 * tension)));
    }
}

// Sound crosses a steel member of 2 mm in 0.4 µs, so a step needs thousands of sub-steps.
TEST(BridgeStatics, OneOfVeryShortMembersSaysThatItIsSlow) {
    bridge::Spec tiny{.id = "span"};
    addWarren(tiny, 80, 0.002, {"", "steel", 1e-8, 1e-16});
    EXPECT_THAT(cautionsOf(compile(standingAlone(tiny))),
                testing::ElementsAre(HasSubstr("slower than life")));
    EXPECT_THAT(cautionsOf(compile(standingAlone(steelWarren(40)))), testing::IsEmpty());
}

TEST(BridgeStatics, ASwingingScrapIsNotTheBridgesMode) {
    bridge::Spec spec = steelWarren(6);
    const double frequency = solveLinearly(spec, kG).frequency;
    spec.nodes.push_back({"lamp", {12, -1}});
    makeOf(spec.members.emplace_back(bridge::Member{.id = "cord", .nodes = {"b3", "lamp"}}),
           {"", "steel-cable", 1e-5, 1e-11});
    stockUp(spec, shippedCatalogue().materials);
    EXPECT_NEAR(compile(standingAlone(spec)).initial.bridges()[0].as<bridge::State>().setup->mode.frequency /
                    (2 * kPi),
                frequency, 0.01 * frequency);
}

} // namespace
} // namespace trackyard::test
