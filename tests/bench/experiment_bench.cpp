#include "bench/stopwatch.h"
#include "bench/target.h"
#include "experiment/tournament.h"
#include "io/library.h"

namespace trackyard::bench {
namespace {

using namespace experiment;

/// A whole league, in which each of the 118 toy cars runs four times, on every core.
void garageDownTheLoop(benchmark::State& bench) {
    const Library library;
    const Scene scene = library.load("the-loop").scene;
    const TournamentPlan plan{eligible(scene, library.garageWith({}))};
    double taken = 0;
    while (bench.KeepRunning()) {
        taken += millisecondsOf([&] { holdTournament(scene, plan, {}); });
    }
    reportFigure(bench, taken / static_cast<double>(bench.iterations()), 50, "ms");
}
BENCHMARK(garageDownTheLoop)->UseRealTime();

/// The odds from 1,000 runs, by turns on one thread and on two.
void twoThreads(benchmark::State& bench) {
    const Scene scene = Library().load("the-loop").scene;
    const Luck luck{{usualScatter(scene)}};
    double one = 0;
    double two = 0;
    while (bench.KeepRunning()) {
        one += millisecondsOf([&] { oddsOf(scene, luck, 1000, {1}); });
        two += millisecondsOf([&] { oddsOf(scene, luck, 1000, {2}); });
    }
    reportFigure(bench, one / two, 1.8, "times", Bound::AtLeast);
}
BENCHMARK(twoThreads)->Iterations(3);

} // namespace
} // namespace trackyard::bench
