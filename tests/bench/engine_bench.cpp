#include "bench/stopwatch.h"
#include "bench/target.h"
#include "kinds/car/pace.h"
#include "support/cars.h"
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
BENCHMARK_CAPTURE(poweredCarStep, racers, "kestrel-ring", 35);

/// The line and the speeds along it, on a circuit of just over 5 km with 26 turns.
void racingLineOf5Kilometres(benchmark::State& bench) {
    CurveSpec curve{.closed = true};
    for (int i = 0; i < 1000; ++i) {
        const double angle = 2 * kPi * i / 1000;
        curve.plan.push_back((590 + 60 * std::sin(13 * angle)) * Vec2{std::cos(angle), std::sin(angle)});
    }
    const Track track({.surface = SurfaceKind::Road, .lanes = 4, .laps = 1, .curve = curve});
    const car::Setup setup(test::garageCar("drift-coupe"));
    while (bench.KeepRunning()) {
        const double taken = millisecondsOf(
            [&] { benchmark::DoNotOptimize(speedsAlong(car::RacingLine(track, 1.25), setup, {})); });
        reportFigure(bench, taken, 200, "ms");
    }
    if (track.length() < 5000) {
        bench.SkipWithError("the circuit is too short");
    }
}
BENCHMARK(racingLineOf5Kilometres)->Iterations(1);

} // namespace
} // namespace trackyard::bench
