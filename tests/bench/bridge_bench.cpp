#include "bench/bridge_models.h"
#include "bench/peers.h"
#include "bench/stopwatch.h"
#include "bench/target.h"
#include "io/library.h"
#include "kinds/bridge/load_test.h"
#include "kinds/bridge/state.h"
#include "run/batch.h"
#include "world/step.h"

#include <chrono>
#include <cstdio>
#include <map>

namespace trackyard::bench {
namespace {

/// Trackyard's whole `step`, with its ledger and its tests for breaks. It chooses its own sub-steps.
class Own : public Peer {
public:
    explicit Own(const bridge::Spec& spec)
        : model_(compile(test::standingAlone(spec))), state_(model_.initial) {}
    void step(int /*subSteps*/) override {
        benchmark::DoNotOptimize(trackyard::step(model_, state_, events_));
    }
    double forceIn(std::size_t member) const override {
        return state_.bridges()[0].as<bridge::State>().flexureOf(member).force;
    }
    const bridge::State& bridge() const { return state_.bridges()[0].as<bridge::State>(); }

private:
    Model model_;
    State state_;
    std::vector<Event> events_;
};

double microsecondsPerStep(Peer& engine, int subSteps) {
    const auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double, std::micro> taken{};
    int steps = 0;
    for (; taken.count() < 20'000; steps += 20, taken = std::chrono::steady_clock::now() - start) {
        for (int i = 0; i < 20; ++i) {
            engine.step(subSteps);
        }
    }
    return taken.count() / steps;
}

/// Whether, once it has settled, every force is within 1% of the largest of the static solution. Each is a
/// mean over the second half of the run, which forgives noise.
bool isAccurate(Peer& engine, int subSteps, const std::vector<double>& exact, Tick ticks) {
    const double largest =
        std::abs(std::ranges::max(exact, {}, [](double force) { return std::abs(force); }));
    std::vector<double> sums(exact.size());
    for (Tick tick = 0; tick < 2 * ticks; ++tick) {
        engine.step(subSteps);
        for (std::size_t i = 0; i < exact.size(); ++i) {
            const double force = engine.forceIn(i);
            if (std::isnan(force) || std::abs(force) > 100 * largest) {
                return false;
            }
            sums[i] += tick >= ticks ? force / static_cast<double>(ticks) : 0;
        }
    }
    return std::ranges::equal(sums, exact,
                              [&](double a, double b) { return std::abs(a - b) <= 0.01 * largest; });
}

struct Contender {
    const char* name;
    std::unique_ptr<Peer> engine;
    int subSteps = 0;
};

/// Trackyard first, and then each peer that can reach the accuracy, with the fewest sub-steps that do.
std::vector<Contender> contendersFor(bridge::Spec spec) {
    const bridge::Structure structure(spec);
    const bridge::Equilibrium rest = settle(structure, {}).value();
    std::vector<double> exact(structure.elements.size());
    for (std::size_t i = 0; i < exact.size(); ++i) {
        exact[i] = rest.members[i].force;
    }
    const double frequency = lowestMode(structure, rest).frequency;
    const Tick ticks = std::max<Tick>(100, nearestTick(12 / frequency));
    spec.damping = 0.5;
    auto own = std::make_unique<Own>(spec);
    std::vector<Contender> all;
    if (const int subSteps = own->bridge().subSteps; isAccurate(*own, subSteps, exact, ticks)) {
        all.push_back({"Trackyard", std::move(own), subSteps});
    }
    for (const auto& [name, make] : {std::pair{"Box2D", &box2dPeer}, {"Chipmunk", &chipmunkPeer}}) {
        for (int subSteps = 2; subSteps <= 64 && !all.empty(); subSteps += 1 + subSteps / 16) {
            if (auto engine = make(structure, frequency); isAccurate(*engine, subSteps, exact, ticks)) {
                all.push_back({name, std::move(engine), subSteps});
                break;
            }
        }
    }
    return all;
}

/// The better peer's time over Trackyard's. They take turns, and each one's fastest turn counts.
void timesTheBetterPeer(benchmark::State& bench, bridge::Spec (*model)(), double target) {
    static std::map<bridge::Spec (*)(), std::vector<Contender>> known;
    const bool first = !known.contains(model);
    const std::vector<Contender>& all = first ? known[model] = contendersFor(model()) : known[model];
    if (all.size() < 2) {
        bench.SkipWithError("too few engines reach 1%");
        return;
    }
    std::vector<double> times(all.size(), kInfinity);
    while (bench.KeepRunning()) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            times[i] = std::min(times[i], microsecondsPerStep(*all[i].engine, all[i].subSteps));
        }
    }
    for (std::size_t i = 0; first && i < all.size(); ++i) {
        std::printf("    %-10s %3d sub-steps %9.1f µs a step\n", all[i].name, all[i].subSteps, times[i]);
    }
    reportFigure(bench, std::ranges::min(std::span(times).subspan(1)) / times[0], target, "×",
                 Bound::AtLeast);
}
BENCHMARK_CAPTURE(timesTheBetterPeer, steel, [] { return steelSpans(404); }, 20)->Iterations(5);
BENCHMARK_CAPTURE(timesTheBetterPeer, lattice, [] { return lattice(37); }, 10)->Iterations(5);
BENCHMARK_CAPTURE(
    timesTheBetterPeer, balsa, [] { return warrenSpans(404, 0.06, {"", "balsa", 1e-5, 4e-10}, 0.05); }, 8)
    ->Iterations(5);

void twentyThousandMembers(benchmark::State& bench) {
    Own own(steelSpans(20'000));
    double sum = 0;
    while (bench.KeepRunning()) {
        sum += microsecondsPerStep(own, 0);
    }
    reportFigure(bench, sum / static_cast<double>(bench.iterations()), 250, "µs");
}
BENCHMARK(twentyThousandMembers)->Iterations(10);

/// 20,000 members against 2,000.
void tenTimesTheMembers(benchmark::State& bench) {
    Own small(steelSpans(2000));
    Own large(steelSpans(20'000));
    double ratio = 0;
    while (bench.KeepRunning()) {
        ratio += microsecondsPerStep(large, 0) / microsecondsPerStep(small, 0);
    }
    reportFigure(bench, ratio / static_cast<double>(bench.iterations()), 12, "×");
}
BENCHMARK(tenTimesTheMembers)->Iterations(10);

bridge::Spec glued(bridge::Spec spec) {
    spec.joints = bridge::Joints::Rigid;
    return spec;
}

/// The one's step over the other's. They take turns, and each one's fastest turn counts.
void stepOver(benchmark::State& bench, bridge::Spec (*one)(), bridge::Spec (*other)(), double target) {
    Own first(one());
    Own second(other());
    Vec2 fastest{kInfinity, kInfinity};
    while (bench.KeepRunning()) {
        fastest = {std::min(fastest.x, microsecondsPerStep(first, 0)),
                   std::min(fastest.y, microsecondsPerStep(second, 0))};
    }
    reportFigure(bench, fastest.x / fastest.y, target, "×");
}
BENCHMARK_CAPTURE(
    stepOver, rigidOverPinned, [] { return glued(steelSpans(404)); }, [] { return steelSpans(404); }, 6)
    ->Iterations(10);
BENCHMARK_CAPTURE(
    stepOver, tenTimesTheRigidMembers, [] { return glued(steelSpans(4040)); },
    [] { return glued(steelSpans(404)); }, 12)
    ->Iterations(10);

bridge::Spec gluedBalsa() {
    return glued(warrenSpans(31, 0.06, {"", "balsa", 1.024e-5, 8.738e-12}, 0.5));
}

void gluedBalsaOverRealTime(benchmark::State& bench) {
    Own own(gluedBalsa());
    while (bench.KeepRunning()) {
        reportFigure(bench, 1e6 * kStep / microsecondsPerStep(own, 0), 3, "×", Bound::AtLeast);
    }
}
BENCHMARK(gluedBalsaOverRealTime)->Iterations(5);

void slowestBridgeSceneOverRealTime(benchmark::State& bench) {
    const Library library;
    while (bench.KeepRunning()) {
        double slowest = kInfinity;
        for (const ShippedScene& scene : library.scenes()) {
            if (const Model model = library.load(scene.id); !model.scene.bridges.empty()) {
                double seconds = 0;
                const double taken = millisecondsOf([&] { seconds = runBatch(model).state.time(); });
                slowest = std::min(slowest, 1e3 * seconds / taken);
            }
        }
        reportFigure(bench, slowest, 3, "×", Bound::AtLeast);
    }
}
BENCHMARK(slowestBridgeSceneOverRealTime)->Iterations(1);

/// The slowest of the three kinds of top.
void loadTestOfTwoTrusses(benchmark::State& bench) {
    bridge::Spec spec = gluedBalsa();
    spec.width = 0.05;
    spec.nodes.back().support = bridge::Support::Roller;
    while (bench.KeepRunning()) {
        double slowest = 0;
        for (const auto bracing :
             {bridge::TopBracing::None, bridge::TopBracing::Struts, bridge::TopBracing::Full}) {
            spec.topBracing = bracing;
            slowest = std::max(slowest, millisecondsOf([&] {
                                   benchmark::DoNotOptimize(loadToFailure(bridge::Structure(spec), 9.81));
                               }));
        }
        reportFigure(bench, slowest, 100, "ms");
    }
}
BENCHMARK(loadTestOfTwoTrusses)->Iterations(1);

} // namespace
} // namespace trackyard::bench
