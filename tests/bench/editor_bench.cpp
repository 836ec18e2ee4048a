#include "bench/desk.h"
#include "bench/target.h"
#include "edit/piece_edits.h"
#include "ui/shell/scene_files.h"
#include "ui/track_editor/editor_canvas.h"

namespace trackyard::bench {
namespace {

using edit::Block;

constexpr std::size_t kPieces = 1000;

struct EditorDesk : Desk {
    EditorDesk() { window.panels().setWorkspace(ui::Workspace::Build); }

    static void mouse(QWidget* on, QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(on, &event);
    }

    ui::EditorCanvas* canvas = window.findChild<ui::EditorCanvas*>();
};

double percentile95(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() * 95 / 100];
}

/// Loops, hills, jumps and banked turns, with boosters that keep a car going for all of the prediction.
Scene longScene(Scene scene) {
    constexpr std::array kRound{Block::Booster,     Block::Loop,    Block::BankedLeft,
                                Block::Hill,        Block::Booster, Block::Loop,
                                Block::BankedRight, Block::Jump,    Block::Dip};
    std::vector<Piece>& pieces = scene.tracks[0].pieces;
    pieces.resize(2);
    for (std::size_t i = 0; pieces.size() < kPieces; ++i) {
        std::ranges::copy(edit::piecesOf(kRound.at(i % kRound.size()), {}), std::back_inserter(pieces));
    }
    pieces.resize(kPieces);
    scene.watch = scene.riders[0].id;
    return scene;
}

enum class Dragged : std::uint8_t { Handle, Piece };

/// From the mouse's move until the window is painted. All of the track is in sight, and it changes in every
/// frame.
void dragFrame(benchmark::State& bench, Dragged dragged, edit::View view) {
    EditorDesk desk;
    ui::Document& document = desk.window.document();
    document.open(longScene(document.draft().scene));
    desk.window.findChild<QAction*>(view == edit::View::Plan ? "plan" : "profile")->trigger();
    document.select({.pieces = {2}, .subject = edit::Subject::Pieces});
    desk.settle();
    const QPointF from = dragged == Dragged::Handle
                             ? desk.canvas->knobs().front().grab
                             : desk.canvas->viewport().pixelOf(desk.canvas->drawing()->jointAt(kPieces / 2));
    EditorDesk::mouse(desk.canvas, QEvent::MouseButtonPress, from);
    std::vector<double> times;
    while (bench.KeepRunning()) {
        const double step = 12 + static_cast<double>(times.size() % 40);
        times.push_back(millisecondsOf([&] {
            EditorDesk::mouse(
                desk.canvas, QEvent::MouseMove,
                from + QPointF(step, view == edit::View::Plan && dragged == Dragged::Piece ? step : 0));
            QApplication::processEvents();
        }));
    }
    if (!document.previewing()) {
        bench.SkipWithError("nothing was dragged");
    }
    reportFigure(bench, percentile95(times), 16, "ms");
}

/// The same for the loop of the opening scene, in perspective.
void dragFrameInThePicture(benchmark::State& bench) {
    EditorDesk desk;
    ui::RaceView& view = desk.window.view();
    view.setCameraMode(ui::CameraMode::Orbit);
    desk.window.document().select({.pieces = {3}, .subject = edit::Subject::Pieces});
    desk.settle();
    const PlacedPiece loop = layOut(desk.window.document().draft().track()).pieces.at(3);
    const QPointF from = view.projection().pixelOf(loop.poseAt(loop.length / 2).position);
    EditorDesk::mouse(&view, QEvent::MouseButtonPress, from);
    std::vector<double> times;
    while (bench.KeepRunning()) {
        const double rise = 12 + 7 * static_cast<double>(times.size() % 10);
        times.push_back(millisecondsOf([&] {
            EditorDesk::mouse(&view, QEvent::MouseMove, from - QPointF(0, rise));
            QApplication::processEvents();
        }));
    }
    if (!desk.window.document().previewing()) {
        bench.SkipWithError("nothing was dragged");
    }
    reportFigure(bench, percentile95(times), 16, "ms");
}

/// From the click until the window is painted, among all three in one scene of each kind. The figure is the
/// slowest, and so includes each panel's first showing.
void changeOfWorkspace(benchmark::State& bench) {
    constexpr std::array kScenes{"loop-and-jump", "coaster-hump",  "drag-race",
                                 "warren-truss",  "heavy-freight", "all-together"};
    constexpr std::array kRound{ui::Workspace::Build, ui::Workspace::Study, ui::Workspace::Race,
                                ui::Workspace::Study, ui::Workspace::Build, ui::Workspace::Race};
    while (bench.KeepRunning()) {
        Desk desk;
        double slowest = 0;
        for (const char* scene : kScenes) {
            desk.window.files().open(scene);
            for (const ui::Workspace workspace : kRound) {
                desk.settle();
                slowest =
                    std::max(slowest, millisecondsOf([&] {
                                 desk.window.panels().setWorkspace(workspace);
                                 QApplication::processEvents();
                                 QApplication::processEvents(); // the graphs draw once they have their size
                             }));
            }
        }
        reportFigure(bench, slowest, 100, "ms");
    }
}

/// From a change in a drag until its whole prediction is painted in the picture, on every shipped
/// scene with that surface.
void predictionDelay(benchmark::State& bench, SurfaceKind surface) {
    EditorDesk desk;
    std::vector<ShippedScene> scenes = desk.library.scenes();
    std::erase_if(scenes, [&](const ShippedScene& shipped) {
        return desk.library.load(shipped.id).scene.tracks[0].surface != surface;
    });
    ui::Document& document = desk.window.document();
    std::vector<double> times;
    while (bench.KeepRunning()) {
        desk.window.files().open(scenes[times.size() % scenes.size()].id.c_str());
        document.beginDrag();
        desk.settle();
        times.push_back(millisecondsOf([&] {
            document.preview([](edit::Draft& draft) { draft.track().start.at.y += 0.01; });
            while (!desk.window.forecast().upToDate()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QApplication::processEvents();
        }));
    }
    reportFigure(bench, percentile95(times), 50, "ms");
}

BENCHMARK_CAPTURE(dragFrame, handle, Dragged::Handle, edit::View::Profile)->Iterations(200);
BENCHMARK_CAPTURE(dragFrame, piece, Dragged::Piece, edit::View::Profile)->Iterations(200);
BENCHMARK_CAPTURE(dragFrame, plan, Dragged::Piece, edit::View::Plan)->Iterations(200);
BENCHMARK(dragFrameInThePicture)->Iterations(200);
BENCHMARK(changeOfWorkspace)->Iterations(1);
BENCHMARK_CAPTURE(predictionDelay, toy, SurfaceKind::Toy)->Iterations(80);
BENCHMARK_CAPTURE(predictionDelay, road, SurfaceKind::Road)->Iterations(24);

} // namespace
} // namespace trackyard::bench
