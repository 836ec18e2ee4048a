#include "bench/desk.h"
#include "bench/memory.h"
#include "bench/target.h"
#include "io/scene_writer.h"
#include "ui/document/safe_file.h"
#include "world/body_states.h"

#include <QProcess>

#include <random>

namespace trackyard::bench {
namespace {

constexpr Tick kHour = 3600 * kTicksPerSecond;

/// From the request until the window is painted. The figure is the slowest.
void seekInAnHour(benchmark::State& bench) {
    Desk desk;
    desk.window.document().open(circuit());
    desk.window.run().seek(kHour);
    desk.settle();
    const auto racing = [](const RiderState& rider) {
        return std::get<toy_car::State>(rider).result.outcome == Outcome::Running;
    };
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

/// The real program's peak, which is read until it exits.
void peakMemoryAfterAnHour(benchmark::State& bench) {
    const QTemporaryDir folder;
    ui::saveSafely(folder.filePath("circuit"), sceneText(circuit()));
    double peak = 0;
    while (bench.KeepRunning()) {
        QProcess app;
        app.start(QCoreApplication::applicationDirPath() + "/trackyard",
                  {folder.filePath("circuit"), "--at", "3600", "--screenshot", folder.filePath("end.png")});
        while (!app.waitForFinished(10) && app.state() != QProcess::NotRunning) {
            peak = std::max(peak, peakMegabytesOf(app.processId()));
        }
        if (!QFile::exists(folder.filePath("end.png"))) {
            bench.SkipWithError("the app failed");
        }
    }
    reportFigure(bench, peak, 500, "MB");
}

BENCHMARK(seekInAnHour)->Iterations(50);
BENCHMARK(peakMemoryAfterAnHour)->Iterations(1);

} // namespace
} // namespace trackyard::bench
