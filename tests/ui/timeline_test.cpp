// Going back in a run, in the real main window.

#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/panels/standings_panel.h"
#include "ui/panels/timeline.h"

#include <QClipboard>
#include <QListView>

namespace trackyard::test {
namespace {

using namespace ui;

class Raced : public App {
public:
    explicit Raced(const char* scene = "loop-and-jump") {
        window.files().open(scene);
        window.run().setSpeed(16);
        race();
    }

    void race() {
        click("race");
        settle();
    }
    void setGravity(double gravity) {
        window.document().apply("Gravity",
                                [gravity](edit::Draft& draft) { draft.scene.world.gravity = gravity; });
        settle();
    }
    bool showsTheStraightRun() {
        return stateHash(now().state) ==
               stateHash(runBatch(*shippedModel("loop-and-jump"), now().state.tick).state);
    }
    QString standing(int row) const {
        return find<StandingsPanel>()->model()->index(row, 0).data().toString();
    }
};

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    static void scrubbingMovesEverythingAndTheGraphKeepsTheWholeRun() {
        Raced app;
        const Tick end = app.now().state.tick;
        auto* timeline = app.find<Timeline>();
        const auto at = [&](Tick tick) { return QPoint(qRound(timeline->pixelOf(tick)), 18); };
        QTest::mousePress(timeline, Qt::LeftButton, {}, at(500));
        for (const Tick tick : {3000, 900, 2000}) {
            App::moveHeld(timeline, at(tick));
            app.settle();
            QVERIFY(std::abs(timeline->pixelOf(app.now().state.tick) - timeline->pixelOf(tick)) <= 1);
            QVERIFY(app.showsTheStraightRun());
        }
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, at(2000));
        QVERIFY(app.standing(3).contains("Plum Thunder, In the air"));
        QCOMPARE(app.seriesOf(0).ticks().to, end + 1);

        const Tick tick = app.now().state.tick;
        App::press(Qt::Key_Comma);
        app.settle();
        QCOMPARE(app.now().state.tick, tick - 1);
        QVERIFY(app.showsTheStraightRun());
        app.race();
        QCOMPARE(app.now().state.tick, end);
    }

    static void aClickInTheGraphGoesThere() {
        Raced app;
        app.enter(Workspace::Study);
        app.graph().refresh();
        const Plot* view = app.graph().plots().front();
        const QRectF area = view->area();
        const double span = view->picture().x.range.most;
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          QPointF(area.left() + area.width() / 4, area.center().y()).toPoint());
        app.settle();
        QVERIFY(std::abs(app.now().state.time() - span / 4) <= span / area.width());
    }

    static void aChangeAfterGoingBackReplacesTheRest() {
        Raced app;
        app.window.run().seek(400);
        app.settle();
        app.setGravity(20);
        QCOMPARE(app.now().end, 400);
        QCOMPARE(app.now().tunings, std::vector<Tick>{400});
        QVERIFY(app.window.run().log().events().empty());
        QCOMPARE(app.seriesOf(0).ticks().to, 401);
        app.race();
        app.window.run().seek(399);
        app.settle();
        QVERIFY(app.showsTheStraightRun());
    }

    static void anEventGoesToItsMomentAndSaysWhy() {
        Raced app;
        App::press(Qt::Key_Y);
        auto* list = app.find<QListView>("eventList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        app.settle();
        QVERIFY(app.text("why").startsWith("Plum Thunder: Left the track"));
        QVERIFY(app.text("why").contains("needed 1.25\u00a0m/s at the top")); // √(9.81 × 0.16)
        QVERIFY(app.standing(3).contains("In the air"));
        App::press(Qt::Key_Comma);
        app.settle();
        QVERIFY(app.standing(3).contains("Racing"));
    }

    // Every force but drag grows with gravity, and drag with v², so four times the gravity halves every time.
    static void aPinnedRunIsAGhostWithDashedCurvesAndATimeGained() {
        Raced app("drag-strip");
        app.enter(Workspace::Study);
        const double before = resultOf(app.now().state, 0).time;
        app.click("pin");
        app.setGravity(4 * kG);
        app.race();
        const RunId pinned = app.window.run().pinned().at(0).id;
        const double finish = app.window.run().comparison().common(pinned, 0).value().most;
        QVERIFY(std::abs(app.window.run().comparison().gain(pinned, 0, finish).value() - before / 2) <=
                kStep);
        QVERIFY(app.standing(0).contains("s gained"));
        const std::vector<Curve>& curves = app.graph().data().curves();
        QCOMPARE(curves.size(), 8U);
        QCOMPARE(app.graph().plots().front()->picture().lines.at(1).stroke, Stroke::Dashed);
        QVERIFY(std::abs(app.seriesOf(0).over({0, 9999}).most / app.seriesOf(1).over({0, 9999}).most - 2) <
                1e-3);

        app.window.view().setCameraMode(CameraMode::Side);
        app.find<QAction>("copy-picture")->trigger();
        app.window.run().unpin(pinned);
        app.settle();
        QCOMPARE(QApplication::clipboard()->image().size(), app.window.view().size());
        QVERIFY(QApplication::clipboard()->image() != app.window.view().grab().toImage());
        QCOMPARE(curves.size(), 4U);
    }

    static void aCloseFinishIsReplayedUpToTheWinnersCrossing() {
        Raced app;
        const Event winner =
            *std::ranges::find(app.window.run().log().events(), EventType::Finished, &Event::type);
        app.click("photo");
        app.settle();
        QVERIFY(app.now().state.time() > winner.time && app.now().state.time() <= winner.time + kStep);
        QVERIFY(app.window.view().shot().value().caption.startsWith("Lemon Drop beats"));
        QCOMPARE(app.now().speed, 16.0);
        app.race();
        QVERIFY(!app.window.view().shot());

        const Raced noFinish("not-enough-height");
        QVERIFY(!noFinish.find<QAction>("photo")->isEnabled());
    }
};

const Suite<TimelineTest> kTimelineSuite("timeline");

} // namespace
} // namespace trackyard::test

#include "timeline_test.moc"
