#include "bench/target.h"
#include "support/scenes.h"

#include <chrono>

namespace trackyard::bench {
namespace {

/// The whole of `step`, ledger included, for four cars. It stops before the first one finishes, so that every
/// car is rolling in every step that is counted.
void toyCarStep(benchmark::State& bench, const char* scene) {
    const auto model = test::shippedModel(scene);
    const Tick ticks = nearestTick(runBatch(*model).events.front().time) - 1;
    std::vector<Event> events;
    const auto start = std::chrono::steady_clock::now();
    while (bench.KeepRunning()) {
        State state = model->initial;
        while (state.tick < ticks) {
            benchmark::DoNotOptimize(step(*model, state, events));
        }
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    const double carSteps =
        static_cast<double>(bench.iterations() * ticks) * static_cast<double>(model->scene.riders.size());
    reportFigure(bench, taken.count() / carSteps, 50, "ns");
}

BENCHMARK_CAPTURE(toyCarStep, loop, "the-loop");
BENCHMARK_CAPTURE(toyCarStep, bankedDescent, "banked-descent");

} // namespace
} // namespace trackyard::bench
