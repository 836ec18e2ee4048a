#include "kinds/bridge/file.h"
#include "kinds/bridge/kernel.h"
#include "kinds/bridge/state.h"
#include "support/bridges.h"
#include "support/cars.h"
#include "support/scenes.h"
#include "world/channel.h"

#include <gtest/gtest.h>

#include <random>

namespace trackyard::test {
namespace {

using bridge::Preset;

/// Some preset, bent out of shape and overloaded at a random node, over a floor.
Scene randomCollapse(unsigned seed, bridge::Joints joints = bridge::Joints::Pinned) {
    std::mt19937 random(seed);
    const auto between = [&](double least, double most) {
        return mix(least, most, static_cast<double>(random()) / 0x1p32);
    };
    const bool toy = seed % 4 == 0;
    bridge::Spec spec = presetBridge(static_cast<Preset>(seed % (joints == bridge::Joints::Rigid ? 9 : 7)),
                                     toy ? SurfaceKind::Toy : SurfaceKind::Road);
    spec.joints = joints;
    const double span = toy ? 0.48 : 32;
    for (bridge::Node& node : spec.nodes) {
        node.at = node.at + span * Vec2{between(-0.003, 0.003), between(-0.003, 0.003)};
    }
    spec.nodes[2 + random() % 5].mass =
        between(1, 3) * (toy ? 8 : 2e5) * (joints == bridge::Joints::Rigid ? 3 : 1);
    spec.start = seed % 3 == 0 ? bridge::Start::Settled : bridge::Start::Unloaded;
    spec.damping = seed % 2 == 0 ? 0.015 : 0;
    Scene scene = standingAlone(spec);
    scene.world.floor = -between(0.15, 0.4) * span;
    return scene;
}

/// A steel bar whose ends fly apart in no gravity, beside a pin that holds nothing of it.
Model flyingBar() {
    bridge::Spec spec{.start = bridge::Start::Unloaded,
                      .nodes = {{"pin", {0, 9}, bridge::Support::Pin},
                                {"held", {1, 9}},
                                {"a", {0, 0}, {}, 30},
                                {"b", {3, 4}, {}, 70}},
                      .members = {{"stub", {"pin", "held"}}, {"bar", {"a", "b"}}},
                      .materials = shippedCatalogue().materials};
    Scene scene = standingAlone(spec);
    scene.world.gravity = 0;
    Model model = compile(scene);
    model.initial.bridges()[0].as<bridge::State>().velocities[2] = {-9, -7};
    model.initial.bridges()[0].as<bridge::State>().velocities[3] = {5, 11};
    model.initial.ledgers[0].initial = totalEnergy(model, model.initial).total();
    return model;
}

TEST(BridgeCollapse, ABreakKeepsMassAndMomentum) {
    const Model model = flyingBar();
    const BatchResult run = runBatch(model, 200);
    const auto& after = run.state.bridges()[0].as<bridge::State>();
    ASSERT_EQ(after.fractures.size(), 1U);
    double mass = 0;
    Vec2 momentum;
    for (std::size_t i = 2; i < after.positions.size(); ++i) {
        mass += after.masses[i].y;
        momentum = momentum + after.masses[i].y * after.velocities[i];
    }
    const double half = 7850 * 1e-3 * 5 / 2;
    EXPECT_NEAR(mass, 100 + 2 * half, 1e-9);
    EXPECT_NEAR(momentum.x, -9 * (30 + half) + 5 * (70 + half), 1e-8);
    EXPECT_NEAR(momentum.y, -7 * (30 + half) + 11 * (70 + half), 1e-8);
    EXPECT_GT(run.state.ledger().lost(Loss::Fracture), 250e3 * 250e3 / (2 * 4e7)); // F² / 2k at its strength
}

TEST(BridgeCollapse, DampingDoesNotSlowWhatFalls) {
    bridge::Spec spec = presetBridge(Preset::Warren, SurfaceKind::Toy);
    spec.nodes.push_back({"weight", {0.24, -0.1}, {}, 0.2});
    spec.members.push_back({.id = "thread", .nodes = {"b4", "weight"}, .area = 1e-8, .material = "rope"});
    const Race race(standingAlone(spec), 0.5);
    const std::vector<double> heights = race.history("span.weight.dy");
    EXPECT_EQ(race.story("span"), "broke");
    EXPECT_NEAR(heights.front() - heights.back(), kG * 0.5 * 0.5 / 2, 1e-3);
}

TEST(BridgeCollapse, RandomTrussesAndFramesGainNoEnergy) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        const Model model =
            compile(randomCollapse(seed, seed < 100 ? bridge::Joints::Pinned : bridge::Joints::Rigid));
        const double mass =
            std::ranges::max(model.initial.bridges()[0].as<bridge::State>().masses, {}, &Vec2::y).y;
        const double fall = mass * kG * -model.scene.world.floor; // J that there is to release
        double gain = 0;
        double error = 0;
        const BatchResult run = runBatch(model, seed % 4 == 0 ? 800 : 5000, [&](const State& state) {
            if (state.tick % 20 == 0) {
                gain = std::max(gain, totalEnergy(model, state).total() - state.ledger().initial);
                error = std::max(error, std::abs(energyError(model, state)));
            }
        });
        ASSERT_FALSE(run.divergence) << seed;
        EXPECT_FALSE(run.state.bridges()[0].as<bridge::State>().fractures.empty()) << seed;
        EXPECT_LT(gain / fall, 1e-4) << seed;
        EXPECT_LT(error / fall, 1e-2) << seed;
    }
}

TEST(BridgeCollapse, DebrisComesToRestOnOrOverTheFloor) {
    for (const unsigned seed : {2U, 4U, 8U, 22U}) {
        const Scene scene = randomCollapse(seed);
        const Race race(scene, seed % 4 == 0 ? 6 : 50);
        const auto& debris = race.state().bridges()[0].as<bridge::State>();
        EXPECT_GE(std::ranges::min(debris.positions, {}, &Vec2::y).y, scene.world.floor - 1e-9) << seed;
        EXPECT_LT(race.value("energy.kinetic"), 1e-6 * race.value("energy.dissipated")) << seed;
    }
}

TEST(BridgeCollapse, VectorAndPortablePathsGiveTheSameBits) {
    if (bridge::fastestKernel() == bridge::Kernel::Portable) {
        GTEST_SKIP() << "this processor has only the portable path";
    }
    for (const unsigned seed : {4U, 5U, 6U}) {
        Model model = compile(randomCollapse(seed));
        const BatchResult wide = runBatch(model, 3000);
        model.initial.bridges()[0].as<bridge::State>().kernel = bridge::Kernel::Portable;
        EXPECT_FALSE(wide.events.empty());
        EXPECT_EQ(stateHash(runBatch(model, 3000).state), stateHash(wide.state));
    }
}

TEST(BridgeCollapse, ShakingAtItsOwnFrequencyMagnifiesByOneOverTwiceTheDamping) {
    bridge::Spec spec{.damping = 0.05,
                      .nodes = {{"pin", {0, 0}, bridge::Support::Pin},
                                {.id = "end", .at = {0, -2}, .mass = 100, .shakeForce = 10}},
                      .members = {{.id = "spring",
                                   .nodes = {"pin", "end"},
                                   .area = 1e-7,
                                   .stiffness = 1e5,
                                   .ownMaterial = bridge::Material{.breakStrain = 1}}}};
    spec.nodes[1].shakeFrequency = std::sqrt(1e5 / 100) / (2 * kPi);
    const Race race(standingAlone(spec), 6);
    const Interval swing = rangeOf(race.history("span.end.dy"), {5, 6});
    EXPECT_NEAR((swing.most - swing.least) / 2, 10 / 1e5 / (2 * 0.05), 1e-5);
    EXPECT_LT(std::abs(race.value("energy.error")), 0.01 * race.value("energy.input"));
}

} // namespace
} // namespace trackyard::test
