#include "bench/desk.h"
#include "bench/target.h"
#include "io/scene_writer.h"
#include "ui/document/safe_file.h"

#include <QProcess>

#include <random>
#include <sys/resource.h>

namespace trackyard::bench {
namespace {

constexpr Tick kHour = 3600 * kTicksPerSecond;

/// From the request until the window is painted. The figure is the slowest.
void seekInAnHour(benchmark::State& bench) {
    Desk desk;
    desk.window.document().open(circuit());
    desk.window.run().seek(kHour);
    desk.settle();
    const auto racing = [](const RiderState& rider) { return resultOf(rider).outcome == Outcome::Running; };
    if (!std::ranges::all_of(desk.window.run().snapshot().state.riders, racing)) {
        bench.SkipWithError("a car dropped out");
    }
    std::mt19937 random(1);
    double slowest = 0;
    while (bench.KeepRunning()) {
        slowest = std::max(slowest, millisecondsOf([&] {
                               desk.window.run().seek(static_cast<Tick>(random() % kHour));
                               desk.settle();
                           }));
    }
    reportFigure(bench, slowest, 100, "ms");
}

/// The real program's peak. The system gives that of the largest child so far, and no other is as large.
void peakMemoryAfterAnHour(benchmark::State& bench) {
    const QTemporaryDir folder;
    ui::saveSafely(folder.filePath("circuit"), sceneText(circuit()));
    while (bench.KeepRunning()) {
        if (QProcess::execute(QCoreApplication::applicationDirPath() + "/trackyard",
                              {folder.filePath("circuit"), "--at", "3600", "--screenshot",
                               folder.filePath("end.png")}) != 0) {
            bench.SkipWithError("the app failed");
        }
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    reportFigure(bench, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, 500, "MB");
}

BENCHMARK(seekInAnHour)->Iterations(50);
BENCHMARK(peakMemoryAfterAnHour)->Iterations(1);

} // namespace
} // namespace trackyard::bench
