#include "bench/target.h"
#include "support/scenes.h"

#include <chrono>

namespace trackyard::bench {
namespace {

double nanosecondsPerRiderStep(benchmark::State& bench, const Model& model, Tick ticks) {
    std::vector<Event> events;
    const auto start = std::chrono::steady_clock::now();
    while (bench.KeepRunning()) {
        State state = model.initial;
        while (state.tick < ticks) {
            benchmark::DoNotOptimize(step(model, state, events));
        }
        events.clear();
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    return taken.count() / static_cast<double>(bench.iterations() * ticks * std::ssize(model.scene.riders));
}

/// The whole of `step`, ledger included, for four cars. It stops before the first one finishes, so that every
/// car is rolling in every step that is counted.
void toyCarStep(benchmark::State& bench, const char* scene) {
    const auto model = test::shippedModel(scene);
    reportFigure(
        bench, nanosecondsPerRiderStep(bench, *model, nearestTick(runBatch(*model).events.front().time) - 1),
        50, "ns");
}
BENCHMARK_CAPTURE(toyCarStep, loop, "the-loop");
BENCHMARK_CAPTURE(toyCarStep, bankedDescent, "banked-descent");

/// The whole of `step`, for ten seconds of one ball with a spring.
void ballStep(benchmark::State& bench, const char* scene) {
    reportFigure(bench, nanosecondsPerRiderStep(bench, *test::shippedModel(scene), 10 * kTicksPerSecond), 150,
                 "ns");
}
BENCHMARK_CAPTURE(ballStep, hump, "coaster-hump");
BENCHMARK_CAPTURE(ballStep, spiral, "coaster-spiral");

/// The whole of `step`, with the drivers and the test for collisions, for four cars.
void poweredCarStep(benchmark::State& bench, const char* scene, Tick seconds) {
    reportFigure(bench,
                 nanosecondsPerRiderStep(bench, *test::shippedModel(scene), seconds * kTicksPerSecond) / 1000,
                 5, "µs");
}
BENCHMARK_CAPTURE(poweredCarStep, dragRace, "drag-race", 8);
BENCHMARK_CAPTURE(poweredCarStep, circuitRace, "circuit-race", 35);

} // namespace
} // namespace trackyard::bench
