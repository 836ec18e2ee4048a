// Powered cars, in the real main window.

#include "edit/lane_edits.h"
#include "kinds/car/state.h"
#include "platform/file_writer.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/kinds/car/balance_gauge.h"
#include "ui/kinds/car/torque_chart.h"
#include "ui/track_editor/editor_canvas.h"
#include "ui/widgets/table_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>

namespace trackyard::test {
namespace {

using namespace ui;

/// The drag race, whose third car is the one to watch.
class Pits : public App {
public:
    Pits() {
        window.files().open("drag-race");
        settle();
    }

    const car::Spec& spec() { return draft().scene.riders.at(2).vehicle.spec.as<car::Spec>(); }
    const car::State& car() { return now().state.bodies.at(2).as<car::State>(); }

    void showSection(const char* name) const {
        find<QComboBox>("section")->setCurrentText(name);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

class PoweredTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewRoadHasFourPoweredCarsAndTakesIce() {
        App app;
        app.find<QAction>("new-road")->trigger();
        QCOMPARE(app.draft().scene.riders.size(), 4U);
        QVERIFY(app.window.document().model()->has(Ability::Collides));
        app.window.document().select({.pieces = {0}, .subject = edit::Subject::Pieces});
        app.find<QMenu>("patches")->actions().at(3)->trigger();
        QCOMPARE(app.window.document().model()->surfaces.tracks()[0].spans()[0].grip, (Vec2{0.15, 1}));
        app.find<QAction>("random")->trigger();
        QVERIFY(std::ranges::all_of(app.draft().scene.riders,
                                    [](const Rider& rider) { return kindOf(rider.vehicle) == "car"; }));
    }

    static void aPoweredCarOnToyTrackIsRefusedWithAWayOut() {
        App app;
        app.window.document().edit("Put", [&](edit::Draft& draft) {
            edit::placeVehicle(draft, *findEntry(app.library.garage(), "kart"), 1);
        });
        QCOMPARE(app.steps(), 0);
        QVERIFY(app.text("notice").contains("New → Road"));
    }

    static void readyGraphsAreAddedOnce() {
        Pits app;
        const std::size_t count = app.window.graphs().count();
        for (const char* action : {"graph-rpm", "graph-slip", "graph-drivetrain", "graph-drivetrain"}) {
            app.find<QAction>(action)->trigger();
        }
        QCOMPARE(app.window.graphs().count(), count + 1);
        QCOMPARE(app.graph(count).data().curves().back().source, "coupe.geared.tire");
        QCOMPARE(app.graph(0).data().curves().size(), 4U);
    }

    static void theSetUpChangesACarInMidRun() {
        Pits app;
        app.window.run().seek(2000);
        app.settle();
        auto* chart = app.find<TorqueChart>();
        QTest::mousePress(chart, Qt::LeftButton, {}, chart->pixelOf({5000, 345}).toPoint());
        App::moveHeld(chart, chart->pixelOf({5000, 200}).toPoint());
        QTest::mouseRelease(chart, Qt::LeftButton);
        QVERIFY(std::abs(app.spec().engine.torque.at(2).y - 200) < 6);

        app.showSection("Differential");
        app.click("differential-locked");
        auto* lock = app.find<QLineEdit>("differential.lock_coast");
        lock->selectAll();
        QTest::keyClicks(lock, "3:1");
        QTest::keyClick(lock, Qt::Key_Return);
        QCOMPARE(lock->text(), "50%");
        app.settle();
        QCOMPARE(app.car().setup->spec.differential, (car::Differential{1e6, 0, 0.5}));
        QCOMPARE(app.now().state.tick, 2000);
    }

    static void gearRatiosAreTypedInATable() {
        Pits app;
        app.showSection("Gears");
        const std::vector<double> before = app.spec().gearbox.ratios;
        auto* first = app.find<QLineEdit>("gearRatio1");
        first->selectAll();
        QTest::keyClicks(first, "4,25");
        QTest::keyClick(first, Qt::Key_Return);
        app.click("addGear");
        std::vector<double> wanted = before;
        wanted.front() = 4.25;
        wanted.push_back(app.spec().gearbox.ratios.back());
        QVERIFY(wanted.back() < before.back());
        QCOMPARE(app.spec().gearbox.ratios, wanted);
    }

    static void aCircuitIsDrawnWithClicksInThePlan() {
        App app;
        app.use("new-circuit");
        App::layOut();
        auto* canvas = app.find<EditorCanvas>();
        for (const Vec2 place : {Vec2{130, 30}, {100, 60}, {0, 60}, {-30, 30}, {0, 0}}) {
            QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->viewport().pixelOf(place).toPoint());
        }
        QVERIFY(app.draft().track().closed());
        QCOMPARE(app.draft().track().curve->plan.size(), 7U);
        QCOMPARE(app.steps(), 5);
    }

    static void aRoadFileIsImportedWithFourRacers() {
        App app;
        writeFile(app.folder.path("hill.csv"), "x,y,height\n0,0,0\n60,80,2\n120,160,4\n180,240,6\n");
        QVERIFY(std::ranges::any_of(app.window.files().importers,
                                    [&](const auto& takes) { return takes(app.path("hill.csv")); }));
        QVERIFY(std::abs(app.window.document().model()->surfaces.tracks()[0].length() - 300) < 0.5);
        QCOMPARE(app.draft().scene.riders.size(), 4U);
    }

    static void theBalanceFollowsTheBars() {
        Pits app;
        app.showSection("Suspension");
        const QString before = app.find<BalanceGauge>()->accessibleDescription();
        app.type("suspension.front_anti_roll", "3");
        QVERIFY(app.find<BalanceGauge>()->accessibleDescription() != before);
    }

    static void aScriptIsCheckedAndThenFollowed() {
        Pits app;
        app.click("script");
        auto* dialog = app.find<TableDialog>();
        auto* table = dialog->findChild<QTableWidget*>();
        table->item(0, 5)->setText("9");
        dialog->accept();
        QVERIFY(dialog->isVisible());
        table->item(0, 5)->setText("2");
        dialog->accept();
        app.settle();
        QCOMPARE(app.spec().driver, car::Driver::Script);
        QCOMPARE(app.car().controls.gear, 2);
    }

    static void theKeysDriveAndRewindReplaysThem() {
        Pits app;
        App::press(Qt::Key_D);
        QCOMPARE(app.spec().driver, car::Driver::Keyboard);
        QTest::keyPress(&app.window.view(), Qt::Key_Up);
        QTest::keyPress(&app.window.view(), Qt::Key_Left);
        app.runPast(1600);
        app.window.run().pause();
        app.settle();
        QVERIFY(app.car().forwardSpeed() > 0.3 && app.car().controls.steer > 0.2);
        const State end = app.now().state;
        for (const Tick tick : {Tick{0}, end.tick}) {
            app.window.run().seek(tick);
            app.settle();
        }
        QCOMPARE(stateHash(app.now().state), stateHash(end));
    }
};

const Suite<PoweredTest> kPoweredSuite("powered");

} // namespace
} // namespace trackyard::test

#include "powered_test.moc"
