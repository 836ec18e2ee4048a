// The cameras that place themselves, replays and clips, in the real main window.
#include "core/input_error.h"
#include "platform/file_writer.h"
#include "platform/text_file.h"
#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/clips/clip_dialog.h"

#include <QProcess>

namespace trackyard::test {
namespace {

using namespace ui;

/// Its width, its height and its count of frames, as FFmpeg's own probe finds them.
QString probe(const QString& file) {
    QProcess ffprobe;
    ffprobe.start(
        "ffprobe",
        QStringLiteral("-v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0")
                .split(u' ')
            << file);
    ffprobe.waitForFinished(kPatience);
    return QString::fromLatin1(ffprobe.readAll().trimmed());
}

bool inSight(const RaceView& view, std::size_t rider) {
    return QRectF(view.rect()).contains(view.placeOf(rider));
}

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    static void theDirectorIsOnTheLoopBeforeTheCarDropsAndKeepsItsCameraStill() {
        App app;
        const RaceView& view = app.window.view();
        QCOMPARE(view.camera().mode, CameraMode::Director);
        const auto fall = std::ranges::find(view.highlights(), Highlight::Kind::Drop, &Highlight::kind);
        QVERIFY(fall != view.highlights().end() &&
                app.now().end == 0); // it knows, though nothing has been played
        const double drop = fall->event.time;
        const auto cameraAt = [&](double time) {
            app.window.run().seek(nearestTick(time));
            app.settle();
            return view.camera();
        };
        QVERIFY(cameraAt(0.2) != cameraAt(0.3));
        QVERIFY(inSight(view, 0) && inSight(view, 3));
        QVERIFY(cameraAt(drop - 0.1) == cameraAt(drop + 0.1));
        QVERIFY(inSight(view, 3));
    }

    static void eachCameraHasAKeyAndADragTakesOverFromIt() {
        App app;
        RaceView& view = app.window.view();
        view.setFocus();
        for (const auto& [key, mode] : {std::pair{QKeyCombination(Qt::Key_J), CameraMode::Lanes},
                                        {Qt::SHIFT | Qt::Key_O, CameraMode::OnBoard},
                                        {Qt::Key_0, CameraMode::Director},
                                        {Qt::SHIFT | Qt::Key_C, CameraMode::Chase}}) {
            App::press(key.key(), key.keyboardModifiers());
            QCOMPARE(view.camera().mode, mode);
        }
        view.followRider(1);
        QCOMPARE(view.camera().mode, CameraMode::Chase);
        QVERIFY(std::abs(view.placeOf(1).x() - view.width() / 2.0) < 1);
        App::press(Qt::Key_Left);
        QCOMPARE(view.camera().mode, CameraMode::Orbit);
        QCOMPARE(view.follow(), (Follow{Follow::Kind::Rider, 1}));
    }

    static void theLanesShowEveryCarAtOneScaleWithTheWholeLoop() {
        const auto model = shippedModel("the-loop");
        const Renderer renderer(model);
        const Snapshot now{.model = model, .state = runBatch(*model, nearestTick(0.85)).state};
        const std::vector<LaneStrip> strips = laneStrips({renderer, now, {1000, 600}});
        QCOMPARE(strips.size(), 4U);
        for (const auto& [rider, area, camera] : strips) {
            const Projection projection(camera, area.size());
            QCOMPARE(area.top(), 150 * static_cast<int>(rider));
            QCOMPARE(camera.scale, strips.front().camera.scale);
            QVERIFY(projection.viewport().contains(projection.pixelOf(renderer.poseOf(now, rider).position)));
            for (const Chunk& chunk : renderer.mesh().chunks) {
                QVERIFY(chunk.kind != SpanKind::Loop ||
                        projection.viewport().contains(projection.pixelOf(chunk.from.position)));
            }
        }
    }

    static void afterTheRaceTheCarsRunOutAndOneClickReplaysTheDropSlowly() {
        App app;
        RaceView& view = app.window.view();
        view.setCameraMode(CameraMode::Side);
        QVERIFY(app.find<QWidget>("replays")->isHidden());
        app.window.run().play();
        app.settle();
        const Tick end = app.now().state.tick;
        QCOMPARE(end, runBatch(app.window.run().model()).state.tick); // the coda is no part of the run
        QVERIFY(app.now().coda.value().state().tick > end);
        QVERIFY(app.find<QWidget>("replays")->isVisible() && app.find<QAction>("replay-fall")->isEnabled() &&
                !app.find<QAction>("replay-break")->isEnabled());
        app.use("replay-drop");
        QTRY_VERIFY(app.window.run().caughtUp());
        QVERIFY(app.now().speed < 0.2 && app.now().state.tick < tickOf(view.featured().value().event));
        app.settle();
        QVERIFY(app.now().state.tick > tickOf(view.featured().value().event) && inSight(view, 3));
        app.use("reset");
        app.settle();
        QVERIFY(!view.featured() && view.projection().camera().mode == CameraMode::Side);
    }

    static void aClipHasItsSizeAndOneFrameForEachStepOfItsClock() {
        App app;
        const auto save = [&](const char* name, const ClipPlan& plan) {
            return saveClip(app.window.run(), app.window.view(), plan, app.path(name), [](double /*share*/) {
                QTest::qWait(20); // as the dialog does, which lets every timer fire
                return true;
            });
        };
        QVERIFY(save("a.mp4", {{0.5, 0.599}, 0.1, {321, 200}})); // H.264 needs an even size
        QCOMPARE(probe(app.path("a.mp4")), "322,200,31");
        QVERIFY(save("b.GIF", {{0, 0.79}, 2, {240, 135}}));
        QCOMPARE(probe(app.path("b.GIF")), "240,135,11");
        QCOMPARE(app.now().state.tick, 0);
        QVERIFY_THROWS_EXCEPTION(InputError, save("c.avi", {{0, 1}}));
        QVERIFY_THROWS_EXCEPTION(InputError, save("c.mp4", {{50, 51}}));
        QVERIFY_THROWS_EXCEPTION(InputError, save("no/c.mp4", {{0, 1}}));
    }

    static void aCancelledClipLeavesTheOldFile() {
        App app;
        const std::string file = app.folder.path("old.mp4");
        writeFile(file, "old");
        QVERIFY(!saveClip(app.window.run(), app.window.view(), {{0, 1}, 1, {200, 100}}, file.c_str(),
                          [](double share) { return share < 0.5; }));
        QCOMPARE(readBytes(file), "old");
    }

    static void withoutFfmpegTheDialogSaysHowToGetIt() {
        App app;
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", app.path("").toLocal8Bit());
        app.use("clip");
        qputenv("PATH", path);
        QVERIFY(app.text("clipSummary").contains("apt install ffmpeg"));
    }
};

const Suite<WatchingTest> kWatchingSuite("watching");

} // namespace
} // namespace trackyard::test

#include "watching_test.moc"
