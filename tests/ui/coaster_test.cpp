// The spring coaster and the console, in the real main window.

#include "kinds/ball/state.h"
#include "platform/text_file.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace trackyard::test {
namespace {

using namespace ui;

/// The circle has a radius of 2.5 m about (0, 3).
class Coaster : public App {
public:
    Coaster() {
        window.files().open("coaster-circle");
        settle();
    }

    const ball::State& ball() { return now().state.bodies.at(0).as<ball::State>(); }
    Vec3 position() { return kinematicsOf(*now().model, now().state, 0).pose.position; }
    double energy() { return totalEnergy(*now().model, now().state).total(); }
    const CurveSpec& curve() { return *draft().track().curve; }
    QPoint pixelOf(Vec3 point) { return window.view().projection().pixelOf(point).toPoint(); }
    double metresPerPixel() { return 1 / window.view().camera().scale; }

    void grab(Vec3 from, Vec3 to) {
        QTest::mousePress(&window.view(), Qt::LeftButton, {}, pixelOf(from));
        moveHeld(&window.view(), pixelOf(to));
    }
    void letGo() { QTest::mouseRelease(&window.view(), Qt::LeftButton); }

    void typeOnly(const char* box, const QString& text) const {
        find<QLineEdit>(box)->setFocus();
        find<QLineEdit>(box)->selectAll();
        QTest::keyClicks(find<QLineEdit>(box), text);
    }

    /// Returns the console's last line.
    QString command(const QString& line) {
        typeOnly("consoleLine", line);
        press(Qt::Key_Return);
        settle();
        return find<QPlainTextEdit>("consoleLog")->toPlainText().section(u'\n', -1);
    }
};

class CoasterTest : public QObject {
    Q_OBJECT

private slots:
    static void itOpensWithAPhasePlotATimeGraphAndTheBars() {
        Coaster app;
        app.enter(Workspace::Study);
        QCOMPARE(app.graph(0).data().spec().kind, GraphKind::XY);
        QCOMPARE(app.graph(1).data().spec().kind, GraphKind::Time);
        QTRY_VERIFY_WITH_TIMEOUT(
            !app.graph(0).visibleRegion().isEmpty() && !app.graph(1).visibleRegion().isEmpty(), kPatience);
        QVERIFY(app.window.view().overlays().energyBars);
        QCOMPARE(app.window.size(), QSize(1366, 768));
    }

    static void aPausedBallIsDraggedAlongItsWireAndTheWorkIsBooked() {
        Coaster app;
        app.window.run().step();
        app.settle();
        const double before = app.energy();
        app.grab(app.position(), {3, 3, 0}); // outside the wire
        app.letGo();
        app.settle();
        QVERIFY(norm(app.position() - Vec3{2.5, 3, 0}) < 2 * app.metresPerPixel());
        QVERIFY(std::abs(app.now().state.ledger().input - (app.energy() - before)) < 1e-12);
        QCOMPARE(app.ball().motion, ball::Motion::Riding);
        QCOMPARE(app.steps(), 0);
    }

    static void beforeTheRunADragMovesTheStart() {
        Coaster app;
        app.grab(app.position(), {3, 3, 0});
        app.letGo();
        app.settle();
        QVERIFY(norm(app.position() - Vec3{2.5, 3, 0}) < 2 * app.metresPerPixel());
        QCOMPARE(app.steps(), 1);
        QVERIFY(!app.window.run().drive());
    }

    static void dragsInMidRunAreReplayedAndAnAnchorsCanBeUndone() {
        Coaster app;
        app.window.run().step();
        app.settle();
        app.grab(app.position(), {-2.5, 3, 0});
        app.window.run().play();
        app.runPast(200);
        QCOMPARE(app.ball().velocity, 0);
        app.letGo();
        app.grab({1, 4, 0}, {-1, 2, 0});
        app.runPast(app.now().state.tick + 200);
        app.letGo();
        app.runPast(app.now().state.tick + 200);
        app.window.run().pause();
        app.settle();
        QVERIFY(norm(app.ball().properties.spring->anchor - Vec3{-1, 2, 0}) < 2 * app.metresPerPixel());
        QVERIFY(std::abs(energyError(*app.now().model, app.now().state)) < 1e-9);

        const State end = app.now().state;
        app.window.run().seek(100);
        app.settle();
        QCOMPARE(app.ball().properties.spring->anchor, (Vec3{1, 4, 0}));
        app.window.run().seek(end.tick);
        app.settle();
        QCOMPARE(stateHash(app.now().state), stateHash(end));
        app.window.document().undo();
        app.settle();
        QCOMPARE(app.ball().properties.spring->anchor, (Vec3{1, 4, 0}));
    }

    static void oneClickSwitchesTheShapeOrTheGravity() {
        Coaster app;
        app.enter(Workspace::Build);
        app.click("coaster-hump");
        app.find<QTabBar>("subjects")->setCurrentIndex(static_cast<int>(edit::Subject::Scene));
        app.click("moon");
        app.settle();
        QCOMPARE(app.curve().x, "t");
        QVERIFY(std::abs(app.position().x + 2.9) < 0.01);
        QCOMPARE(app.now().state.environment.gravity, 1.62);
        QCOMPARE(app.now().state.environment.airDensity, 0.0);
        QCOMPARE(app.steps(), 2);
    }

    static void aFormulaIsShownAsItIsTypedAndABadOneSaysWhere() {
        Coaster app;
        app.enter(Workspace::Build);
        app.click("coaster-hump");
        app.typeOnly("curve-y", "t^2");
        QCOMPARE(app.curve().y, "t^2");
        QCOMPARE(app.steps(), 1);
        App::press(Qt::Key_Return);
        QCOMPARE(app.steps(), 2);
        app.typeOnly("curve-y", "abs(t-1)");
        App::press(Qt::Key_Return);
        QVERIFY(app.text("curveNote").contains("corner at t = 1"));
        QCOMPARE(app.curve().y, "t^2");
        QCOMPARE(app.find<QLineEdit>("curve-y")->text(), "abs(t-1)");
    }

    static void pointsAreDraggedAddedAndRemoved() {
        Coaster app;
        app.enter(Workspace::Build);
        app.click("by-hand");
        app.settle();
        const std::size_t count = app.curve().points.size();
        app.grab({0, 5.5, 0}, {0, 4.8, 0});
        app.letGo();
        QVERIFY(std::abs(app.curve().points[0].y - 4.8) < 2 * app.metresPerPixel());
        QTest::mouseDClick(&app.window.view(), Qt::LeftButton, {}, app.pixelOf({4, 3, 0}));
        QCOMPARE(app.curve().points.size(), count + 1);
        const Vec2 first = app.curve().points[0];
        QTest::mouseClick(&app.window.view(), Qt::RightButton, {}, app.pixelOf({first.x, first.y, 0}));
        QCOMPARE(app.curve().points.size(), count);
        QVERIFY(app.window.files().tryToSave(app.path("drawn")));
        QCOMPARE(app.library.load(app.folder.path("drawn")).scene.tracks, app.draft().scene.tracks);
    }

    static void theConsoleSetsRunsPlotsExportsAndRecalls() {
        Coaster app;
        QVERIFY(!app.window.panels().inSight("console"));
        App::press(Qt::Key_F12);
        QCOMPARE(app.command("ball.mass = 2"), "ball.mass = 2 kg");
        QVERIFY(app.command("sett ball.mass 3").endsWith("did you mean set?"));
        QCOMPARE(app.steps(), 1);
        app.command("run 0.05");
        QCOMPARE(app.now().state.tick, 100);
        app.command("plot ball.stretch");
        QCOMPARE(app.graph(1).data().curves().back().source, "ball.stretch");
        app.command("export " + app.path("out.csv"));
        QVERIFY(readBytes(app.folder.path("out.csv")).starts_with("time,ball.y,ball.stretch\n"));

        app.activate();
        app.typeOnly("consoleLine", "get ball.spring.st");
        App::press(Qt::Key_Tab);
        QCOMPARE(app.find<QLineEdit>("consoleLine")->text(), "get ball.spring.stiffness ");
        App::press(Qt::Key_Up);
        App::press(Qt::Key_Up);
        QCOMPARE(app.find<QLineEdit>("consoleLine")->text(), "plot ball.stretch");
        app.command("undo");
        app.command("undo");
        QCOMPARE(app.ball().properties.mass, 0.5);
    }
};

const Suite<CoasterTest> kCoasterSuite("coaster");

} // namespace
} // namespace trackyard::test

#include "coaster_test.moc"
