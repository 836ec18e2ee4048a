// Each kind of work is done with the real pointer, saved, and opened again.
#include "run/batch.h"
#include "tests/ui/desk.h"
#include "tests/ui/suite.h"
#include "ui/experiments/chance_table.h"

#include <QSlider>

namespace trackyard::test {
namespace {

using namespace ui;

class Worker : public Desk {
public:
    explicit Worker(const char* scene) {
        window.files().open(scene);
        settle();
        layOut();
    }

    void runTo(double seconds) {
        window.run().seek(nearestTick(seconds));
        settle();
        layOut();
    }
    /// By the buttons, with another scene in between.
    void saveAndReopen() {
        chooseFile("save", path("work.trackyard"));
        window.files().open("booster");
        enter(Workspace::Race);
        chooseFile("open", path("work.trackyard"));
        settle();
        QVERIFY(!window.isWindowModified());
    }
    void expectTheSameRunAfterReopening() {
        const State end = now().state;
        QVERIFY(window.isWindowModified());
        saveAndReopen();
        window.run().seek(end.tick);
        settle();
        QCOMPARE(hash(), stateHash(end));
        QVERIFY(hash() != stateHash(runBatch(*window.document().model(), end.tick).state));
    }
};

class MouseWorkTest : public QObject {
    Q_OBJECT

private slots:
    static void shuntingAndRerailing() {
        Worker desk("too-fast-for-the-curve");
        desk.runTo(16);
        desk.clickOn("rerail");
        desk.runTo(17);
        const auto* regulator = desk.find<QSlider>("regulator");
        Desk::point(moveTo(regulator->mapToGlobal(QPoint(regulator->width() / 4, 8))) + " click 1");
        desk.runTo(19);
        desk.expectTheSameRunAfterReopening();
    }

    static void aDraggedBall() {
        Worker desk("coaster-circle");
        desk.runTo(0.1);
        desk.pull(desk.window.view().mapToGlobal(desk.window.view().placeOf(0).toPoint()),
                  desk.onScreen({-2.5, 3, 0}));
        desk.runTo(1);
        desk.expectTheSameRunAfterReopening();
    }

    static void aPinnedRun() {
        Worker desk("drag-strip");
        desk.race();
        const State pinned = desk.now().state;
        desk.clickOn("pin");
        QVERIFY(desk.window.isWindowModified());
        desk.window.document().apply(
            "Moon", [](edit::Draft& draft) { trackyard::moveTo(draft.scene.world, Planet::Moon); });
        desk.saveAndReopen();
        QCOMPARE(desk.seriesOf(1).ticks().to, pinned.tick + 1); // its dashed curve is whole before any race
        desk.runTo(pinned.time());
        QCOMPARE(stateHash(desk.now().ghosts.at(0).state), stateHash(pinned));
    }

    static void aTournamentWithItsResults() {
        Worker desk("the-loop");
        desk.use("tournament");
        App::layOut();
        desk.clickOn("runExperiment");
        const auto* table = static_cast<ChanceTable*>(desk.find<QTreeWidget>("leagueTable"));
        auto* heats = static_cast<ChanceTable*>(desk.find<QTreeWidget>("heatList"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.window.isWindowModified(), kPatience);
        const auto watchAHeat = [&] {
            Desk::point(moveTo(heats->viewport()->mapToGlobal(
                            heats->visualItemRect(heats->topLevelItem(2)).center())) +
                        " click 1");
            return desk.bytes();
        };
        const std::array before{table->csv(), heats->csv(), watchAHeat()};
        desk.saveAndReopen();
        desk.use("tournament");
        App::layOut();
        QCOMPARE(table->topLevelItemCount(), 118);
        QVERIFY((std::array{table->csv(), heats->csv(), watchAHeat()}) == before);
    }

    static void loadTests() {
        Worker desk("balsa-span");
        desk.clickOn("workspace-build");
        desk.clickOn("break");
        const auto* table = desk.find<QWidget>("loadTests")->findChild<QTreeWidget*>();
        QVERIFY(table->isVisible());
        const auto firstRow = [&] {
            return table->topLevelItem(0)->text(2) + table->topLevelItem(0)->text(3);
        };
        const QString before = firstRow();
        QVERIFY(desk.window.isWindowModified());
        desk.saveAndReopen();
        QCOMPARE(table->topLevelItemCount(), 1);
        QCOMPARE(firstRow(), before);
    }

    static void theWorkspaceTheCameraAndTheZoom() {
        Worker desk("the-loop");
        desk.clickOn("orbit");
        const QPoint sky = desk.window.view().mapToGlobal(QPoint(200, 40));
        desk.pull(sky, sky + QPoint(60, 30));
        desk.clickOn("workspace-study");
        const Plot* plot = desk.graph().plots().front();
        Desk::point(moveTo(plot->mapToGlobal(plot->rect().center())) + " click 4 click 4");
        const QPointF car = desk.window.view().placeOf(0);
        const Interval seconds = desk.graph().viewpoint().x.value();
        desk.saveAndReopen();
        App::layOut();
        QCOMPARE(desk.window.panels().workspace(), Workspace::Study);
        QVERIFY(QLineF(desk.window.view().placeOf(0), car).length() < 0.1);
        QVERIFY(std::abs(desk.graph().viewpoint().x.value().least - seconds.least) < 1e-9);
        QVERIFY(std::abs(desk.graph().viewpoint().x.value().most - seconds.most) < 1e-9);
    }
};

const Suite<MouseWorkTest> kMouseWorkSuite("mouse_work");

} // namespace

} // namespace trackyard::test

#include "mouse_work_test.moc"
