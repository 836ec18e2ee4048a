// The real program, in a process of its own, seen through /proc.

#include "bench/memory.h"
#include "bench/target.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace trackyard::bench {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The app with fresh settings, started and waited for until it has drawn its first frame.
class RunningApp {
public:
    explicit RunningApp(benchmark::State& bench) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", settings_.path());
        environment.insert("XDG_DATA_HOME", settings_.path());
        environment.insert("QT_LOGGING_RULES", "trackyard.frames.debug=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        process_.setProcessEnvironment(environment);
        process_.setProcessChannelMode(QProcess::MergedChannels);
        process_.start(QCoreApplication::applicationDirPath() + "/trackyard", {});
        for (QByteArray log; !log.contains("drew tick"); log += process_.readAll()) {
            if (!process_.waitForReadyRead()) {
                bench.SkipWithError("the app drew no frame");
                return;
            }
        }
    }
    RunningApp(const RunningApp&) = delete;
    RunningApp& operator=(const RunningApp&) = delete;
    ~RunningApp() {
        process_.kill();
        process_.waitForFinished();
    }

    double peakMegabytes() const { return peakMegabytesOf(process_.processId()); }

    /// User and system time of all its threads, in clock ticks of 10 ms.
    double cpuTicks() const {
        const QList<QByteArray> fields = contentsOf(folder() + "/stat").split(' ');
        return fields.value(13).toDouble() + fields.value(14).toDouble();
    }

private:
    QString folder() const { return "/proc/" + QString::number(process_.processId()); }

    QTemporaryDir settings_;
    QProcess process_;
};

void startToFirstFrame(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        const RunningApp app(bench);
        reportFigure(bench, static_cast<double>(timer.elapsed()), 500, "ms");
    }
}

void peakMemoryAtStart(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        const RunningApp app(bench);
        QThread::msleep(500);
        reportFigure(bench, app.peakMegabytes(), 150, "MB");
    }
}

void cpuInTwoSecondsPaused(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        const RunningApp app(bench);
        QThread::msleep(500);
        const double before = app.cpuTicks();
        QThread::sleep(2);
        reportFigure(bench, 10 * (app.cpuTicks() - before), 0, "ms");
    }
}

BENCHMARK(startToFirstFrame)->Iterations(1);
BENCHMARK(peakMemoryAtStart)->Iterations(1);
BENCHMARK(cpuInTwoSecondsPaused)->Iterations(1);

} // namespace
} // namespace trackyard::bench
