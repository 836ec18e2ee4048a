// Steps of today's engine beside those of release 1.0.0. Each program runs the scene that it ships, or one
// that is written here.

#include "bench/stopwatch.h"
#include "bench/target.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

namespace trackyard::bench {
namespace {

/// A run's time (ms), without that of starting and loading. It is 0 if the program fails.
double steppingTime(const QString& program, const QString& scene, int seconds) {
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

void compareWithRelease(benchmark::State& bench, const QString& then, const QString& scene, int seconds,
                        double target) {
    const QString release = qEnvironmentVariable("TRACKYARD_RELEASE_CLI");
    const QString today = QCoreApplication::applicationDirPath() + "/trackyard-cli";
    while (bench.KeepRunning()) {
        double before = 0;
        double now = 0;
        for (int turn = 0; turn < 3; ++turn) {
            before += steppingTime(release, then, seconds);
            now += steppingTime(today, scene, seconds);
        }
        if (before <= 0 || now <= 0) {
            bench.SkipWithError("a program did not run; start this with ./dev bench");
            return;
        }
        reportFigure(bench, before / now, target, "times", Bound::AtLeast);
    }
}

void speedOverRelease(benchmark::State& bench, const char* scene, int seconds, double target) {
    compareWithRelease(bench, scene, scene, seconds, target);
}
BENCHMARK_CAPTURE(speedOverRelease, dragRace, "drag-race", 8, 1.5)->Iterations(1);
BENCHMARK_CAPTURE(speedOverRelease, circuitRace, "circuit-race", 35, 1.5)->Iterations(1);

/// A scene in a file that lasts as long as this does.
class SceneFile : public QTemporaryFile {
public:
    explicit SceneFile(const std::string& members) {
        if (open()) {
            write((R"({"format": "trackyard-scene", "version": 1, "duration": 3600, )" + members + '}')
                      .c_str());
            close();
        }
    }
};

/// Four cars abreast on a circuit with a loop and a booster, which keeps them going.
void toyCarsOverRelease(benchmark::State& bench) {
    const SceneFile scene(R"("tracks": [{"id": "run", "lanes": 4, "laps": 999, "pieces": [
        {"type": "booster", "speed": 6, "length": 0.4}, {"type": "straight", "length": 0.72},
        {"type": "loop", "radius": 0.1}, {"type": "straight", "length": 0.5},
        {"type": "turn", "radius": 0.5, "angle": 180}, {"type": "straight", "length": 1.62},
        {"type": "turn", "radius": 0.5, "angle": 180}]}], "riders": [{"id": "a", "speed": 5},
        {"id": "b", "speed": 5, "lane": 2}, {"id": "c", "speed": 5, "lane": 3}, {"id": "d", "speed": 5, "lane": 4}])");
    compareWithRelease(bench, scene.fileName(), scene.fileName(), 2000, 1 / 1.1);
}
BENCHMARK(toyCarsOverRelease)->Iterations(1);

/// Four engines and 96 wagons on a line that is half curves, with these controls.
std::string freightWith(const std::string& controls) {
    std::string pieces;
    for (int i = 0; i < 10; ++i) {
        pieces += R"({"type": "straight", "length": 300}, {"type": "turn", "radius": 600, "angle": )" +
                  std::string(i % 2 == 0 ? "30}," : "-30},");
    }
    return R"("tracks": [{"id": "line", "surface": "rail", "start": {"at": [0, 1, 0]}, "pieces": [)" +
           pieces +
           R"({"type": "straight"}]}], "riders": [{"id": "t", "s": 2000, "speed": 25, "controls": [)" +
           controls +
           R"(], "vehicles": [{"model": "sd40-2", "count": 4}, {"model": "facs-124", "count": 96}]}])";
}

/// Today's train has its air brake on, and the release's only coasts.
void airBrakesOverRelease(benchmark::State& bench) {
    const SceneFile coasting(freightWith(""));
    const SceneFile braking(freightWith(R"({"air_brake": 0.5})"));
    compareWithRelease(bench, coasting.fileName(), braking.fileName(), 20, 1);
}
BENCHMARK(airBrakesOverRelease)->Iterations(1);

} // namespace
} // namespace trackyard::bench
