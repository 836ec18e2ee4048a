#include "bench/target.h"
#include "support/scenes.h"
#include "ui/view/race_view.h"

#include <QCoreApplication>
#include <QImage>

#include <numeric>

namespace trackyard::bench {
namespace {

constexpr QSize kFullHd(1920, 1080);

/// The race view's own paint event, through a whole race of the opening scene, with the camera on the car
/// that falls, trails, and every arrow on every car. The figure is the mean of 100 frames.
void raceViewFrame(benchmark::State& bench, ui::CameraMode mode) {
    const auto model = test::shippedModel("loop-and-jump");
    ui::RunController run(model);
    ui::RaceView view(run);
    view.resize(kFullHd);
    view.setCameraMode(mode);
    view.setFollow({ui::Follow::Kind::Rider, model->watched.value()});
    view.setOverlays({.arrows = ui::ArrowSet().set()});
    QImage image(kFullHd, QImage::Format_RGB32);

    const Tick end = runBatch(*model).state.tick;
    std::vector<double> times;
    while (bench.KeepRunning()) {
        run.seek(end * static_cast<Tick>(times.size()) / bench.max_iterations);
        while (!run.settled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        const auto start = WallClock::now();
        view.render(&image);
        times.push_back(std::chrono::duration<double, std::milli>(WallClock::now() - start).count());
    }
    reportFigure(bench, std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()), 8, "ms");
}

BENCHMARK_CAPTURE(raceViewFrame, side, ui::CameraMode::Side)->Iterations(100);
BENCHMARK_CAPTURE(raceViewFrame, above, ui::CameraMode::Top)->Iterations(100);
BENCHMARK_CAPTURE(raceViewFrame, orbit, ui::CameraMode::Orbit)->Iterations(100);

} // namespace
} // namespace trackyard::bench
