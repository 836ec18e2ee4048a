// Trains, in the real main window.

#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "kinds/train/edits.h"
#include "kinds/train/fleet.h"
#include "kinds/train/state.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/kinds/train/consist_strip.h"
#include "ui/kinds/train/control_panel.h"
#include "ui/kinds/train/rail_marks.h"
#include "ui/kinds/train/traction_chart.h"
#include "ui/kinds/train/traction_dialog.h"
#include "ui/track_editor/drag_and_drop.h"

#include <QSlider>

namespace trackyard::test {
namespace {

using namespace ui;

class Yard : public App {
public:
    /// Without a scene, it is a new railway: a V 90 and an ore wagon.
    explicit Yard(const char* scene = nullptr) {
        scene != nullptr ? window.files().open(scene) : find<QAction>("new-railway")->trigger();
        settle();
    }

    const std::vector<train::RollingStock>& vehicles() {
        return draft().scene.riders.at(0).vehicle.spec.as<train::Spec>().vehicles;
    }
    const train::State& train() { return now().state.bodies.at(0).as<train::State>(); }
    ConsistStrip& strip() const { return *find<ConsistStrip>(); }

    void seek(double seconds) {
        window.run().seek(nearestTick(seconds));
        settle();
    }

    template <class Action>
    void clickMark() {
        RaceView& view = window.view();
        for (const RailMark& mark : railMarks(view.projection(), window.run().model(), now().state)) {
            if (mark.click.template is<Action>() != nullptr && view.rect().contains(mark.at.toPoint())) {
                QTest::mouseClick(&view, Qt::LeftButton, {}, mark.at.toPoint());
                settle();
                return;
            }
        }
        QFAIL("no such mark is in sight");
    }
};

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    static void aTrainIsMadeUpReorderedAndTurned() {
        Yard app;
        QVERIFY(app.strip().isVisible());
        placeVehicle(app.window.document(), *findEntry(app.library.garage(), "articulated-railcar"), 1);
        app.settle();
        QCOMPARE(app.vehicles().size(), 5U);
        // The set's middle, which takes the rest along.
        const QPoint from = app.strip().tileOf(3).center().toPoint();
        const QPoint to = app.strip().tileOf(0).topRight().toPoint();
        QTest::mousePress(&app.strip(), Qt::LeftButton, {}, from);
        App::moveHeld(&app.strip(), to);
        QTest::mouseRelease(&app.strip(), Qt::LeftButton, {}, to);
        app.settle();
        QCOMPARE(app.vehicles().at(3).name, "DB V 90");
        QTest::mouseClick(&app.strip(), Qt::LeftButton, {}, app.strip().tileOf(3).center().toPoint());
        app.find<QAction>("turn-round")->trigger();
        app.find<QAction>("one-more")->trigger();
        app.settle();
        QVERIFY(app.vehicles().at(3).turned);
        QCOMPARE(app.train().vehicles.size(), 6U);
        QCOMPARE(app.steps(), 4);
    }

    static void aSidingAndALoopAreBuiltAndFollowTheirLine() {
        Yard app;
        addBlock(app.window.document(), edit::Block::PassingLoop);
        addBlock(app.window.document(), edit::Block::Siding);
        addBlock(app.window.document(), edit::Block::BufferStop);
        const Surfaces* surfaces = &app.window.document().model()->surfaces;
        QCOMPARE(surfaces->switches().size(), 3U);
        QCOMPARE(surfaces->bufferStops().size(), 3U);
        app.window.document().edit(
            "", [](edit::Draft& draft) { edit::addBlock(draft, edit::Block::LeftTurn, 1); });
        surfaces = &app.window.document().model()->surfaces;
        QVERIFY(std::abs(surfaces->switches()[0].s - (350 + 150 * kPi / 2)) < 1e-6);
        for (const Switch& junction : surfaces->switches()) {
            const Track& branch = surfaces->tracks()[junction.branch];
            const Frame end =
                branch.pointAt(branch.stationAt(junction.onward == Direction::Forward ? 0 : branch.length()))
                    .frame;
            QVERIFY(norm(end.position - junction.frame.position) < 1e-6);
        }
    }

    static void aBridgeOnASidingLiftsTheWholeRailway() {
        Yard app;
        addBlock(app.window.document(), edit::Block::Siding);
        app.window.document().select({.track = 1});
        addBlock(app.window.document(), edit::Block::Bridge);
        const Scene& scene = app.window.document().model()->scene;
        QCOMPARE(scene.bridges.size(), 1U);
        QVERIFY(scene.tracks[0].start.at.y > 10);
        QCOMPARE(scene.tracks[1].start.at.y, scene.tracks[0].start.at.y);
    }

    static void theCabDrivesAndAClickUncouples() {
        Yard app;
        app.window.panels().reveal("cab");
        app.window.panels().reveal("trainMakeUp");
        App::layOut();
        app.seek(5);
        QTest::mouseClick(&app.strip(), Qt::LeftButton, {},
                          app.strip().couplerAt(0, train::Side::South).toPoint());
        app.find<QSlider>("regulator")->setValue(10);
        app.window.run().pause();
        app.seek(10);
        QCOMPARE(app.train().controls.thrust, 0.5);
        QVERIFY(app.train().vehicles[0].speed() > app.train().vehicles[1].speed() + 1);
        QCOMPARE(app.text("cabStatus"), "The levers are set. Press Space to go.");
    }

    static void aClickThrowsASwitch() {
        Yard app("shunting-yard");
        app.window.view().fit();
        app.clickMark<train::ThrowSwitch>();
        QVERIFY(app.draft().scene.tracks[1].leaves->thrown);
        app.seek(1);
        app.clickMark<train::ThrowSwitch>();
        QCOMPARE(app.now().state.points[0].route, Route::Main);
        QCOMPARE(app.steps(), 1);
    }

    static void aWreckIsPutBack() {
        Yard app("too-fast-for-the-curve");
        QVERIFY(!app.find<QAction>("rerail")->isEnabled());
        app.seek(16);
        app.find<QAction>("rerail")->trigger();
        app.settle();
        QVERIFY(std::ranges::all_of(app.train().vehicles, [](const train::Vehicle& vehicle) {
            return vehicle.motion == train::Motion::Railed;
        }));
        QVERIFY(!app.window.run().ended());
        QVERIFY(app.train().vehicles[1].ends[train::Side::South].joined());
    }

    static void theControlPanelMovesTrainsJoinsEndsAndThrowsSwitches() {
        Yard app("passing-loop");
        app.enter(Workspace::Race);
        app.find<QAction>("show-control-panel")->trigger();
        App::layOut();
        auto* panel = app.find<ControlPanel>();
        QVERIFY(panel->isVisible());
        const auto drag = [&](Vec3 from, Vec3 to) {
            const QPoint end = panel->diagram().pixelOf(to).toPoint();
            QTest::mousePress(panel, Qt::LeftButton, {}, panel->diagram().pixelOf(from).toPoint());
            App::moveHeld(panel, end);
            QTest::mouseRelease(panel, Qt::LeftButton, {}, end);
            app.settle();
        };
        drag({95, 0, 0}, {550, 0, 6.6});
        QCOMPARE(app.draft().scene.riders[0].track, "loop");
        drag({1100, 0, 0}, {0, 0, 0});
        QCOMPARE(app.draft().scene.tracks.size(), 3U);
        app.window.document().undo();
        app.seek(1);
        QTest::mouseClick(panel, Qt::LeftButton, {},
                          panel->diagram().marks(app.now().state).front().at.toPoint());
        app.seek(1.1);
        QCOMPARE(app.now().state.points[0].wanted, Route::Branch);
    }

    static void theCabLooksAhead() {
        Yard app("passing-loop");
        app.enter(Workspace::Race);
        app.settle();
        const QString ahead =
            app.find<QWidget>("line-ahead")->accessibleDescription().replace(u'\u00a0', u' ');
        QVERIFY2(ahead.contains("Limit 40 km/h in 230 m") && ahead.contains("Switch to line, in 250 m"),
                 qPrintable(ahead));
    }

    static void theTractionEditorReportsWhatIsDragged() {
        Yard app;
        app.find<QAction>("edit-traction")->trigger();
        QVERIFY(app.text("rating").startsWith("Starting effort 187\u00a0kN"));
        auto* chart = app.find<TractionChart>();
        const QPoint to = chart->pixelOf({0, 0.8}).toPoint();
        QTest::mousePress(chart, Qt::LeftButton, {}, chart->pixelOf({0, 1}).toPoint());
        App::moveHeld(chart, to);
        QTest::mouseRelease(chart, Qt::LeftButton, {}, to);
        QVERIFY(app.text("rating").startsWith("Starting effort 150\u00a0kN"));
        app.find<TractionDialog>()->accept();
        QCOMPARE(app.vehicles().at(0).traction.front().y, 0.8);
    }
};

const Suite<TrainTest> kTrainSuite("train");

} // namespace
} // namespace trackyard::test

#include "train_test.moc"
