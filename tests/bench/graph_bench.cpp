#include "bench/desk.h"
#include "bench/target.h"
#include "ui/graphs/graph_panel.h"

#include <QAction>
#include <QGridLayout>
#include <QMenu>

namespace trackyard::bench {
namespace {

constexpr Tick kMinute = 60 * kTicksPerSecond;

/// Four panels of 680 × 300, with a curve for each of four cars that lap a circuit, against time or against
/// s.
struct Wall {
    explicit Wall(Tick ticks, GraphKind kind = GraphKind::Time) {
        auto* grid = new QGridLayout(&widget);
        auto* action = new QAction(&widget);
        auto* menu = new QMenu(&widget);
        const ui::GraphActions shared{action, action, menu, menu, action};
        for (const char* formula : {"each.speed", "each.normal_force", "each.y", "each.wheel_rpm"}) {
            auto* panel = new ui::GraphPanel(run, {kind, "each.s", {{formula}}}, {}, &shared);
            grid->addWidget(panel, grid->count() / 2, grid->count() % 2);
            run.addSink(&panel->data());
        }
        widget.resize(1366, 600);
        run.seek(ticks);
        while (!run.settled()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        widget.show();
        for (int i = 0; i < 20; ++i) {
            frame();
        }
    }

    /// Each line is worked out afresh from its series, and all is painted.
    void frame() const {
        for (ui::GraphPanel* panel : widget.findChildren<ui::GraphPanel*>()) {
            panel->refresh();
        }
        QApplication::processEvents();
    }

    ui::RunController run{std::make_shared<const Model>(compile(circuit()))};
    QWidget widget;
};

/// Side by side, because the machine's speed drifts. The figure is the mean.
void fourGraphs(benchmark::State& bench, bool ratio) {
    const Wall tenMinutes(10 * kMinute);
    const std::unique_ptr<Wall> tenTimes = ratio ? std::make_unique<Wall>(100 * kMinute) : nullptr;
    double shorter = 0;
    double longer = 0;
    while (bench.KeepRunning()) {
        shorter += millisecondsOf([&] { tenMinutes.frame(); });
        longer += ratio ? millisecondsOf([&] { tenTimes->frame(); }) : 0;
    }
    ratio ? reportFigure(bench, longer / shorter, 2, "times")
          : reportFigure(bench, shorter / static_cast<double>(bench.max_iterations), 12, "ms");
}

/// Four X-Y graphs of ten minutes, over four time graphs of the same.
void xyGraphs(benchmark::State& bench) {
    const Wall againstTime(10 * kMinute);
    const Wall againstDistance(10 * kMinute, GraphKind::XY);
    double time = 0;
    double distance = 0;
    while (bench.KeepRunning()) {
        time += millisecondsOf([&] { againstTime.frame(); });
        distance += millisecondsOf([&] { againstDistance.frame(); });
    }
    reportFigure(bench, distance / time, 2, "times");
}

BENCHMARK(xyGraphs)->Iterations(100);
BENCHMARK_CAPTURE(fourGraphs, tenMinutes, false)->Iterations(100);
BENCHMARK_CAPTURE(fourGraphs, tenTimesTheData, true)->Iterations(100);

} // namespace
} // namespace trackyard::bench
