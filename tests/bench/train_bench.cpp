#include "bench/target.h"
#include "io/library.h"
#include "support/trains.h"
#include "world/step.h"

#include <chrono>

namespace trackyard::bench {
namespace {

/// An engine at full power for each 24 ore wagons, on a line that is half curves.
Model freightOf(int vehicles) {
    static const Library library;
    Scene scene = test::railway({});
    for (int i = 0; i < 40; ++i) {
        scene.tracks[0].pieces.insert(scene.tracks[0].pieces.end(),
                                      {{Straight{300}}, {Turn{600, i % 2 == 0 ? 30.0 : -30.0}}});
    }
    std::vector<train::Stock> stock;
    for (int i = 0; i < vehicles / 25; ++i) {
        stock.push_back(stockOf(findEntry(library.garage(), "sd40-2")->vehicle).front());
        stock.push_back(stockOf(findEntry(library.garage(), "facs-124")->vehicle).front());
        stock.back().count = 24;
    }
    test::addTrain(scene, "t", 20.0 * vehicles, stock, {{0, 1, 0, 25}}).speed = 15;
    return compile(scene);
}

/// The whole of `step`, over the first four seconds.
double microsecondsPerStep(const Model& model) {
    constexpr Tick kTicks = 4 * kTicksPerSecond;
    State state = model.initial;
    std::vector<Event> events;
    const auto start = std::chrono::steady_clock::now();
    while (state.tick < kTicks) {
        benchmark::DoNotOptimize(step(model, state, events));
    }
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
           kTicks;
}

void trainOf100Vehicles(benchmark::State& bench) {
    const Model model = freightOf(100);
    while (bench.KeepRunning()) {
        reportFigure(bench, microsecondsPerStep(model), 40, "µs");
    }
}
BENCHMARK(trainOf100Vehicles)->Iterations(1);

void trainOf1000Over100(benchmark::State& bench) {
    const Model small = freightOf(100);
    const Model large = freightOf(1000);
    while (bench.KeepRunning()) {
        const double before = microsecondsPerStep(small);
        const double between = microsecondsPerStep(large);
        reportFigure(bench, 2 * between / (before + microsecondsPerStep(small)), 11, "times");
    }
}
BENCHMARK(trainOf1000Over100)->Iterations(1);

} // namespace
} // namespace trackyard::bench
