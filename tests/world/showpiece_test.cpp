#include "io/library.h"
#include "support/trains.h"

#include <gtest/gtest.h>

#include <map>

namespace trackyard::test {
namespace {

TEST(Showpiece, EverythingRunsTogetherAndBothBridgesCarryTheirTraffic) {
    const Model model = Library().load("all-together");
    const Channel arch = findChannel(model, "arch.utilisation");
    const Channel truss = findChannel(model, "truss.utilisation");
    double archPeak = 0;
    double trussPeak = 0;
    const BatchResult run = runBatch(model, nearestTick(25), [&](const State& state) {
        if (state.tick % 100 == 0) {
            archPeak = std::max(archPeak, arch.read({model, state}));
            trussPeak = std::max(trussPeak, truss.read({model, state}));
        }
    });
    EXPECT_GT(archPeak, 1.2 * arch.read({model, model.initial}));
    EXPECT_GT(trussPeak, 1.2 * truss.read({model, model.initial}));
    for (const Event& event : run.events) {
        EXPECT_TRUE(event.type == EventType::Shifted || event.type == EventType::Lap) << event.time;
    }
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        EXPECT_GT(norm(kinematicsOf(model, run.state, rider).velocity), 1) << rider;
    }
    EXPECT_LT(std::abs(energyError(model, run.state)), 0.01 * run.state.ledger().input);
}

TEST(Topics, EachShippedSceneIsListedWithItsKind) {
    const std::array keywords{"toy-car", "ball", "car", "bridge", "bridge", "train", "mixed"};
    std::set<const Kind*> topics;
    const Library library;
    for (const ShippedScene& scene : library.scenes()) {
        if (scene.isLesson) {
            continue;
        }
        topics.insert(scene.topic);
        EXPECT_EQ(scene.topic != nullptr ? scene.topic->traits().keyword : "mixed",
                  keywords.at(std::stoul(scene.file.filename().string()) / 10))
            << scene.id;
    }
    EXPECT_EQ(topics.size(), 6);
}

} // namespace
} // namespace trackyard::test
