// Building and reshaping with the real pointer.

#include "edit/blocks.h"
#include "edit/drawing.h"
#include "edit/scene_edits.h"
#include "support/scenes.h"
#include "tests/ui/desk.h"
#include "tests/ui/suite.h"

#include <QListView>
#include <QTreeWidget>

namespace trackyard::test {
namespace {

using namespace ui;

class MouseTest : public QObject {
    Q_OBJECT

private slots:
    static void dragAChannelOntoAGraph() {
        applyTheme(ThemeKind::Light);
        Desk desk;
        desk.window.graphs().showOnly("y");
        App::press(Qt::Key_G);
        const auto* tree = desk.find<QTreeWidget>("channelTree");
        QTRY_VERIFY_WITH_TIMEOUT(!tree->visibleRegion().isEmpty(), kPatience);
        App::layOut();
        const Plot* plot = desk.graph().plots().front();
        const QPoint from =
            tree->viewport()->mapToGlobal(tree->visualItemRect(tree->topLevelItem(0)->child(0)).center());
        const QPoint to = plot->mapToGlobal(plot->rect().center());
        QTimer hand;
        QObject::connect(&hand, &QTimer::timeout,
                         [&, moves = 0]() mutable { // it lets go once the graph has agreed to take it
                             const QCursor* cursor = QApplication::overrideCursor();
                             const bool welcome =
                                 ++moves > 6 && cursor != nullptr && cursor->shape() == Qt::DragCopyCursor;
                             xdotool(welcome ? "mouseup 1"
                                             : moveTo(moves < 4 ? from + QPoint(6 * moves, 0)
                                                                : to + QPoint(moves % 2, 0)));
                         });
        xdotool(moveTo(from) + " mousedown 1");
        hand.start(30);
        QTRY_COMPARE_WITH_TIMEOUT(desk.graph().data().curves().size(), 8U, kPatience);
        QCOMPARE(desk.graph().data().curves().back().y.formula, "plum.speed");
    }

    static void aLoopIsReshapedAndACarMovedInPerspective() {
        Desk desk;
        desk.clickOn("workspace-build");
        desk.clickOn("build-orbit");
        const PlacedPiece loop = edit::Drawing(desk.draft().track(), edit::View::Plan).layout().at(3);
        const auto radius = [&] { return std::get<Loop>(desk.draft().track().pieces.at(3).shape).radius; };
        const QPoint side = desk.alongTrack(loop.s + 0.3 * loop.length);
        const QImage plain = desk.window.view().grab().toImage();
        Desk::point(moveTo(side));
        QVERIFY(desk.window.view().grab().toImage() != plain); // it is lit
        Desk::point("click 1");
        QCOMPARE(desk.draft().selection.pieces, std::vector<std::size_t>{3});

        const Camera camera = desk.window.view().camera();
        const Vec3 top = loop.poseAt(loop.length / 2).position;
        desk.pull(desk.onScreen(top), desk.onScreen(top - 0.12 * kUp));
        QCOMPARE(radius(), 0.1);
        QCOMPARE(desk.steps(), 1);
        QCOMPARE(desk.window.view().camera().yaw, camera.yaw);

        const std::size_t rider = 3; // in the nearest lane
        const QPoint car = desk.window.view().mapToGlobal(desk.window.view().placeOf(rider).toPoint());
        desk.pull(car,
                  car + desk.alongTrack(0.4) - desk.alongTrack(desk.draft().scene.riders[rider].s.value()));
        QVERIFY(std::abs(desk.draft().scene.riders[rider].s.value() - 0.4) < 0.02);
        QCOMPARE(desk.steps(), 2);
    }

    static void aSidingLandsOnTheBackStraight() {
        Desk desk;
        desk.use("new-railway");
        desk.window.document().apply("Oval", [](edit::Draft& draft) {
            draft.track().bufferStops = BufferStops::None;
            draft.track().pieces = {{Straight{600}}, {Turn{150, 180}}};
            edit::setLaps(draft, 1); // the back straight is its way home
        });
        App::layOut();
        desk.clickOn("build-orbit");
        const double s = 600 + 150 * kPi + 200;
        desk.drag(desk.itemOf("palette", static_cast<int>(edit::Block::Siding)), desk.alongTrack(s));
        QVERIFY(std::abs(desk.draft().scene.tracks.at(1).leaves.value().s - s) <= 15);
        QCOMPARE(desk.draft().scene.tracks[0].pieces.size(), 2U);
    }

    static void buildRaceSaveReopenAndRaceAgain() {
        applyTheme(ThemeKind::Light);
        const ScratchFolder folder;
        const QString file = folder.path("built.trackyard").c_str();
        std::string result;
        {
            Desk desk;
            desk.use("new-toy-track");
            App::layOut();
            desk.clickOn("build-orbit");
            desk.drag(desk.itemOf("palette", 2), desk.alongTrack(kInfinity));
            desk.drag(desk.itemOf("palette", 3), desk.alongTrack(kInfinity));
            QCOMPARE(desk.window.document().undoStack().text(0), "Add Loop");
            QCOMPARE(desk.window.document().undoStack().text(1), "Add Jump");
            const std::string built = desk.bytes();
            desk.drag(desk.itemOf("palette", 4), desk.alongTrack(kInfinity), "key Escape mouseup 1");
            desk.drag(desk.itemOf("palette", 5), desk.alongTrack(kInfinity), "key ctrl+z mouseup 1");
            QCOMPARE(desk.bytes(), built);

            desk.clickOn("open-garage");
            for (int lane = 0; lane < 4; ++lane) {
                desk.drag(desk.itemOf("cars", lane), desk.itemOf("garageLanes", lane));
                QCOMPARE(QString::fromStdString(
                             desk.draft().scene.riders.at(static_cast<std::size_t>(lane)).vehicle.name),
                         desk.find<QListView>("cars")->model()->index(lane, 0).data().toString());
            }
            result = desk.race();
            const Race race(desk.draft().scene);
            for (const Rider& rider : desk.draft().scene.riders) {
                QCOMPARE(race.story(rider.id), "takeoff landed finished");
            }
            desk.chooseFile("save", file);
        }
        Desk desk;
        desk.chooseFile("open", file);
        QCOMPARE(desk.race(), result);
        QCOMPARE(result, stateHash(runBatch(desk.library.load(file.toStdString())).state));
    }
};

const Suite<MouseTest> kMouseSuite("mouse");

} // namespace
} // namespace trackyard::test

#include "mouse_test.moc"
