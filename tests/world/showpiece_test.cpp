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
        EXPECT_EQ(event.type, EventType::Shifted) << event.time;
    }
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        EXPECT_GT(norm(kinematicsOf(model, run.state, rider).velocity), 1) << rider;
    }
    EXPECT_LT(std::abs(energyError(model, run.state)), 0.01 * run.state.ledger.input);
}

TEST(Topics, EachShippedSceneIsListedWithItsKind) {
    std::map<Topic, int> counts;
    const Library library;
    for (const ShippedScene& scene : library.scenes()) {
        ++counts[scene.topic];
        EXPECT_EQ(static_cast<int>(scene.topic),
                  (std::array{0, 1, 2, 3, 3, 4, 5}).at(std::stoul(scene.file.filename().string()) / 10))
            << scene.id;
    }
    EXPECT_EQ(counts.size(), 6);
}

} // namespace
} // namespace trackyard::test
