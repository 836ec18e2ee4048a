// Steps of today's engine beside those of release 1.0.0. Each program runs the scene that it ships.

#include "bench/stopwatch.h"
#include "bench/target.h"

#include <QCoreApplication>
#include <QProcess>

namespace trackyard::bench {
namespace {

/// A run's time (ms), without that of starting and loading. It is 0 if the program fails.
double steppingTime(const QString& program, const char* scene, int seconds) {
    bool ran = true;
    const auto timeUntil = [&](int until) {
        return millisecondsOf([&] {
            QProcess process;
            process.start(program, {"run", scene, "--until", QString::number(until)});
            ran = process.waitForFinished() && process.exitCode() == 0 && ran;
        });
    };
    const double taken = timeUntil(seconds) - timeUntil(0);
    return ran ? taken : 0;
}

void speedOverRelease(benchmark::State& bench, const char* scene, int seconds, double target) {
    const QString release = qEnvironmentVariable("TRACKYARD_RELEASE_CLI");
    const QString today = QCoreApplication::applicationDirPath() + "/trackyard-cli";
    while (bench.KeepRunning()) {
        double before = 0;
        double now = 0;
        for (int turn = 0; turn < 3; ++turn) {
            before += steppingTime(release, scene, seconds);
            now += steppingTime(today, scene, seconds);
        }
        if (before <= 0 || now <= 0) {
            bench.SkipWithError("a program did not run; start this with ./dev bench");
            return;
        }
        reportFigure(bench, before / now, target, "times", Bound::AtLeast);
    }
}
BENCHMARK_CAPTURE(speedOverRelease, dragRace, "drag-race", 8, 1.5)->Iterations(1);
BENCHMARK_CAPTURE(speedOverRelease, circuitRace, "circuit-race", 35, 1.5)->Iterations(1);

} // namespace
} // namespace trackyard::bench
