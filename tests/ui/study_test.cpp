// Laps, pinned runs, energy, measuring tools and real data, in the real main window.

#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/experiments/fit_page.h"
#include "ui/graphs/columns_dialog.h"
#include "ui/study/gates_panel.h"
#include "ui/study/laps_page.h"
#include "ui/study/track_map.h"
#include "world/scene_path.h"

#include <QClipboard>
#include <QComboBox>
#include <QPushButton>

namespace trackyard::test {
namespace {

using namespace ui;

class Laboratory : public App {
public:
    /// It falls along the ramp at g/2, less what rolling takes.
    void openRamp(double rolling = 0) {
        Scene scene = sceneOf(
            {.pieces = {{Straight{4}}}, .start = {.at = {0, 2.5, 0}, .pitch = -30}, .rolling = rolling});
        window.document().open(scene);
        enter(Workspace::Study);
    }
    void runToTheEnd() {
        window.run().restart();
        window.run().setSpeed(16);
        window.run().play();
        settle();
        graph().refresh();
    }
    void set(const char* path, double value) {
        window.document().apply("Set", [&](edit::Draft& own) { setParameter(own.scene, path, value); });
    }
    const Picture& picture() { return graph().plots().front()->picture(); }
    void paste(const QString& table) {
        QApplication::clipboard()->setText(table);
        graph().plots().front()->setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        settle();
    }
    static void dragIn(QWidget* widget, QPointF from, QPointF to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
        moveHeld(widget, ((from + to) / 2).toPoint());
        moveHeld(widget, to.toPoint());
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
    }
};

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    static void pinningAndAddingACurveKeepWhatIsDrawn() {
        Laboratory app;
        app.openRamp();
        app.runToTheEnd();
        const QPolygonF before = app.picture().lines.at(0).points;
        app.click("pin");
        app.graph().refresh(); // before anything new can have been recorded
        QCOMPARE(app.picture().lines.at(0).points, before);
        QCOMPARE(app.picture().lines.at(1).points, before);
        QCOMPARE(app.picture().shareFilled, 1.0);
        app.graph().add("each.y");
        app.graph().refresh();
        QCOMPARE(app.picture().lines.at(0).points.size() > 100, true);
        QVERIFY(app.picture().shareFilled < 1);
        app.settle();
        QCOMPARE(app.picture().shareFilled, 1.0);
        QCOMPARE(app.window.run().log().events().size(), 1U);
    }

    static void pinnedRunsHaveNamesAndLooksAndAreSaved() {
        Laboratory app;
        app.openRamp();
        for (const double gravity : {9.81, 1.62}) {
            app.set("world.gravity", gravity);
            app.runToTheEnd();
            app.click("pin");
        }
        app.window.run().rename(app.window.run().pinned().at(0).id, "<b>Earth");
        app.window.document().save(app.path("pinned.trackyard"));
        app.window.files().open(app.path("pinned.trackyard"));
        app.settle();
        const std::vector<Line>& lines = app.picture().lines;
        QCOMPARE(lines.size(), 3U);
        QVERIFY(lines[1].name.endsWith("<b>Earth") && lines[2].name.endsWith("Moon"));
        QVERIFY(lines[1].stroke != lines[2].stroke && lines[1].ink != lines[2].ink);
        QVERIFY(std::abs(lines[2].points.back().x() - std::sqrt(16 / 1.62)) < 0.02);
    }

    static void anXYGraphHasTheWholeRunAndNoLineWhereDistanceWraps() {
        Laboratory app;
        app.window.files().open("circuit-race");
        app.window.graphs().showOnly("speed");
        app.graph().setX("each.s");
        app.runToTheEnd();
        const double length = app.window.run().model().surfaces.tracks()[0].length();
        for (const Line& line : app.picture().lines) {
            QCOMPARE(line.points.front().y(), 0.0); // the standing start
            QVERIFY(!line.breaks.empty());
            for (qsizetype i = 1; i < line.points.size(); ++i) {
                QVERIFY(std::ranges::count(line.breaks, i) > 0 ||
                        std::abs(line.points[i].x() - line.points[i - 1].x()) < length / 50);
            }
        }
    }

    static void axesSuitTheRaceAndHavePlainNumbers() {
        Laboratory app;
        app.openRamp();
        app.window.document().apply(
            "Plot", [](edit::Draft& own) { own.scene.graphs = {{.plots = {{"deriv(a.speed)"}}}}; });
        app.runToTheEnd();
        QVERIFY(app.picture().left.range.least > -1 &&
                app.picture().left.range.most < kG); // the catcher stops it at over 1000 g

        const auto numbers = [](Interval range) {
            QStringList all;
            std::ranges::transform(ticksOf(roundedOut(range, 4), 4), std::back_inserter(all),
                                   &AxisTick::text);
            return all.join(u' ').remove(u'\u202f');
        };
        QCOMPARE(numbers({-0.3, 0.1}), "-0.4 -0.2 0 0.2");
        QCOMPARE(numbers({0, 4.289e-16}), "0 0.5 1.0");
        QCOMPARE(numbers({-8e5, 0}), "-800k -600k -400k -200k 0");
        QCOMPARE(Signal{.unit = Unit::Slip}.scale(), 100.0);
    }

    static void aChangedCarIsComparedWithItsPinnedSelf() {
        Laboratory app;
        app.window.files().open("pinewood-derby");
        app.runToTheEnd();
        app.click("pin");
        app.window.run().restart();
        app.set("back.rolling", 0.03); // neither of its runs is now among the best two
        app.runToTheEnd();
        app.window.panels().goTo("laps");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<LapTable>()->rowCount(), 8, kPatience);
        app.settle();
        const LapStudy& study = *app.find<LapStudy>();
        QCOMPARE(study.nameOf(study.chosen(LapStudy::Slot::Reference).value()), "Weight at the back, Run 1");
        QCOMPARE(study.nameOf(study.chosen(LapStudy::Slot::Compared).value()), "Weight at the back");
    }

    static void twoLapsAreComparedAndTheMapSharesTheCrosshair() {
        Laboratory app;
        app.window.files().open("circuit-race");
        app.runToTheEnd();
        app.window.panels().goTo("laps");
        app.window.panels().raise("map");
        auto* table = app.find<LapTable>();
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 8, kPatience);
        app.settle();
        std::vector<Event> laps = app.window.run().log().events();
        std::erase_if(laps, [](const Event& event) { return event.type != EventType::Lap; });
        const auto rowOf = [](const Event& lap) { return 2 * static_cast<int>(lap.body) + lap.lap - 1; };
        const Event best = std::ranges::min(laps, {}, &Event::lapTime);
        for (const Event& lap : laps) {
            QVERIFY(std::abs(table->item(rowOf(lap), LapTable::Time)->text().toDouble() - lap.lapTime) <
                    6e-4);
            QCOMPARE(table->item(rowOf(lap), LapTable::Time)->font().bold(), rowOf(lap) == rowOf(best));
        }
        emit table->cellClicked(rowOf(laps[0]), LapTable::Reference);
        emit table->cellClicked(rowOf(laps[5]), LapTable::Compared);
        QVERIFY(std::abs(app.find<Plot>("lapGain")->picture().lines.back().points.back().y() -
                         (laps[0].lapTime - laps[5].lapTime)) < 1e-3);

        auto* map = app.find<TrackMap>();
        map->repaint();
        const double length = app.window.run().model().surfaces.tracks()[0].length();
        QTest::mouseMove(map, map->pixelAt(length / 2).toPoint());
        const Tick pointedAt = app.window.run().crosshair().value();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelAt(length / 2).toPoint());
        app.settle();
        QCOMPARE(app.now().state.tick, pointedAt);
        QVERIFY(std::abs(kinematicsOf(*app.now().model, app.now().state, laps[5].body).location.station.s -
                         length / 2) < length / 200);
    }

    static void energyBarsAreOfOneBodyAndCountFromTheReferenceHeight() {
        Laboratory app;
        app.openRamp(0.1);
        app.window.document().apply("Plot",
                                    [](edit::Draft& own) { own.scene.graphs = {{GraphKind::Energy}}; });
        app.use("reference-height");
        QCOMPARE(app.draft().scene.tools.referenceHeight, 0.5);
        app.window.run().seek(nearestTick(1));
        app.settle();
        const std::vector<EnergyBar> bars =
            static_cast<EnergyReadout*>(app.graph().findChild<QWidget*>("energyBars"))->bars();
        const double s = kG * (0.5 - 0.1 * std::cos(radians(30))) / 2;
        QCOMPARE(bars.size(), 3U); // there is no air, and no error to speak of
        QVERIFY(std::abs(bars[1].joules - kMass * kG * (2 - s / 2)) < 1e-6);
        QVERIFY(std::abs(bars[0].joules + bars[1].joules + bars[2].joules - kMass * kG * 2) < 1e-6);
    }

    static void toolsAreDraggedInThePictureAndSaved() {
        Laboratory app;
        app.openRamp();
        app.enter(Workspace::Race);
        app.runToTheEnd();
        RaceView& view = app.window.view();
        const auto pixelAt = [&](double s) {
            return view.projection().pixelOf({s * std::cos(radians(30)), 2.5 - s / 2, 0});
        };
        app.click("toolbox");
        auto* button = app.find<QToolButton>("gate");
        Laboratory::dragIn(button, QPointF(5, 5), button->mapFrom(&view, pixelAt(2)));
        app.settle();
        const double s = app.draft().scene.tools.gates.at(0).s;
        QVERIFY(std::abs(s - 2) < 0.02);
        QCOMPARE(app.find<GatesPanel>()->topLevelItem(0)->child(0)->text(1).left(6).toDouble(),
                 std::round(1e4 * std::sqrt(4 * s / kG)) / 1e4);

        app.use("tape");
        const Tape first = app.draft().scene.tools.tape.value();
        Laboratory::dragIn(&view, view.projection().pixelOf(first.from), pixelAt(0.5));
        Laboratory::dragIn(&view, view.projection().pixelOf(first.to), pixelAt(3.5));
        QVERIFY(std::abs(norm(app.draft().scene.tools.tape->to - app.draft().scene.tools.tape->from) - 3) <
                0.02);

        app.use("stopwatch");
        for (const double time : {0.25, 1.0}) {
            app.window.run().seek(nearestTick(time));
            app.settle();
            app.click("stopwatchStart");
        }
        QVERIFY(app.text("stopwatchReading").startsWith("0.750"));
        const MeasuringTools tools = app.draft().scene.tools;
        app.window.document().save(app.path("tools.trackyard"));
        app.window.files().open(app.path("tools.trackyard"));
        QVERIFY(app.draft().scene.tools == tools);
    }

    static void aPastedTableIsShiftedAndFitted() {
        Laboratory app;
        app.openRamp(0.01);
        app.runToTheEnd();
        const double rate = kG * (0.5 - 0.05 * std::cos(radians(30)));
        QString table = "Time (s)\tPosition (m)\tSpeed (km/h)\n";
        for (const double time : {0.2, 0.4, 0.6, 0.8, 1.0}) {
            table += QStringLiteral("%1\t0\t%2\n").arg(time + 30).arg(3.6 * rate * time);
        }
        app.paste(table);
        QCOMPARE(app.picture().scatters.at(0).points.size(), 5);
        QCOMPARE(app.picture().scatters[0].points[0].x(), 0.0);
        Plot* plot = app.graph().plots().front();
        const QPointF point = app.picture().scatters[0].points[2];
        Laboratory::dragIn(plot->viewport(), plot->pixelOf(point), plot->pixelOf(point + QPointF(0.15, 0)));
        QVERIFY(std::abs(app.draft().scene.graphs[0].data.at(0).shift + 30.05) < 0.01);

        app.window.document().apply(
            "Plot", [](edit::Draft& own) { own.scene.graphs[0].data[0].points.push_back({29.9, 0}); });
        app.click("fit-data");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QPushButton>("applyFit")->isVisible(), kPatience);
        app.click("applyFit");
        Scene fitted = app.draft().scene;
        QVERIFY(std::abs(propertiesOf(fitted.riders[0]).rolling - 0.05) < 1e-4);
        QVERIFY(std::abs(fitted.graphs[0].data[0].shift + 30) < 1e-4);
    }

    static void unclearColumnsAreChosenInAPreview() {
        Laboratory app;
        app.openRamp();
        QTimer chooser;
        QObject::connect(&chooser, &QTimer::timeout, [&] {
            if (const auto* dialog = app.find<ColumnsDialog>()) {
                QVERIFY(!app.find<QPushButton>("useColumns")->isEnabled());
                dialog->findChild<QComboBox*>("column1")->setCurrentText("Height y");
                chooser.stop();
                app.click("useColumns");
            }
        });
        chooser.start(1);
        app.paste("Zeit (s);Höhe (cm)\n0,5;190\n1;125\n");
        const GraphSpec& graph = app.draft().scene.graphs.at(0);
        QCOMPARE(graph.data.at(0).formula, "a.y");
        QVERIFY((graph.data[0].points.back() == Vec2{1, 1.25}));
        QCOMPARE(graph.plots.at(0).back(), "a.y");
    }
};

const Suite<StudyTest> kStudySuite("study");

} // namespace

} // namespace trackyard::test

#include "study_test.moc"
