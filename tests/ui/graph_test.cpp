// The graphs, in the real main window.

#include "cli/cli.h"
#include "edit/forms.h"
#include "platform/text_file.h"
#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/graphs/graph_export.h"
#include "ui/widgets/units.h"

#include <QDockWidget>
#include <QGraphicsLineItem>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QSvgRenderer>
#include <QTreeWidget>

#include <sstream>

namespace trackyard::test {
namespace {

using namespace ui;

class GraphLab : public App {
public:
    GraphLab() { window.graphs().showOnly("speed"); }

    /// A fall from rest under a gravity of 8, so v = 8 t, until the finish at 1 s.
    void openFall() {
        Scene scene = sceneOf({.pieces = {{Straight{4}}}, .start = {.at = {0, 5, 0}, .pitch = -90}});
        scene.world.gravity = 8;
        window.document().open(scene);
    }
    void goTo(Tick tick) {
        window.run().seek(tick);
        look();
    }
    void look() {
        settle();
        graph().refresh();
        QTRY_VERIFY_WITH_TIMEOUT(!graph().data().replaying(), kPatience);
    }
    const Picture& picture(std::size_t plot = 0) { return graph().plots().at(plot)->picture(); }
    QString cell(int row, int column, std::size_t index = 0) {
        return graph(index).findChild<Readout*>()->item(row, column)->text();
    }

    void dropFirstMatch(const QString& search) {
        press(Qt::Key_G);
        find<QLineEdit>("channelSearch")->setText(search);
        const auto* tree = find<QTreeWidget>("channelTree");
        const std::unique_ptr<QMimeData> data(tree->model()->mimeData({tree->currentIndex()}));
        QDragEnterEvent enter({200, 60}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop({200, 60}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(graph().plots().front()->viewport(), &enter);
        QApplication::sendEvent(graph().plots().front()->viewport(), &drop);
        window.view().setFocus();
        look();
    }
};

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    static void everyShippedSceneOpensWithGraphsThatPlot() {
        GraphLab app;
        for (const ShippedScene& scene : app.library.scenes()) {
            app.window.files().open(scene.id.c_str());
            QCOMPARE(app.window.graphs().count(), app.draft().scene.graphs.size());
            QCoreApplication::processEvents();
            QVERIFY2(app.window.minimumSizeHint().width() <= 1366, scene.id.c_str());
            for (std::size_t i = 0; i < app.window.graphs().count(); ++i) {
                const std::vector<Curve>& curves = app.graph(i).data().curves();
                QVERIFY(!curves.empty() && std::ranges::all_of(curves, &QString::isEmpty, &Curve::problem));
            }
        }
    }

    static void curvesWithoutAUnitShareTheRightAxis() {
        GraphLab app;
        app.window.document().apply("Plot", [](edit::Draft& draft) {
            draft.scene.graphs = {{.plots = {{"plum.speed", "sin(t)", "sqrt(t)"}}}};
        });
        app.goTo(1000);
        QCOMPARE(std::ranges::count(app.picture().lines, AxisSide::Right, &Line::side), 2);
    }

    static void aThirdUnitInAFileGetsAPlotOfItsOwn() {
        GraphLab app;
        app.window.document().apply("Plot", [](edit::Draft& draft) {
            draft.scene.graphs = {{.plots = {{"plum.speed", "plum.y", "plum.kinetic", "plum.x"}}}};
        });
        app.goTo(1000);
        QCOMPARE(app.picture(0).lines.size(), 3U);
        QCOMPARE(app.picture(1).left.unit, "J");
    }

    static void droppedChannelsGetAxesAndPlotsAndAreSavedWithoutTouchingTheRun() {
        GraphLab app;
        app.goTo(3000);
        app.goTo(1000);
        app.dropFirstMatch("plum height");
        QCOMPARE(app.picture().right.value().unit, "Height y (m)");
        app.dropFirstMatch("all rpm");
        QCOMPARE(app.graph().plots().size(), 2U);
        QCOMPARE(app.picture(1).lines.size(), 4U);
        QCOMPARE(app.picture(1).x.range.most, app.picture(0).x.range.most);
        QCOMPARE(app.now().end, 3000);

        QVERIFY(app.window.files().tryToSave(app.path("scene")));
        const GraphSpec expected{.kind = GraphKind::Stack,
                                 .plots = {{"each.speed", "plum.y"}, {"each.wheel_rpm"}}};
        QCOMPARE(app.library.load(app.folder.path("scene")).scene.graphs.at(0), expected);
        app.window.document().undo();
        QCOMPARE(app.graph().plots().size(), 1U);
    }

    static void aPlotOutlivesThePointerLeavingItAsItsGraphIsHidden() {
        GraphLab app;
        app.dropFirstMatch("plum height");
        app.dropFirstMatch("all rpm");
        GraphPanel& graph = app.graph();
        const QPointer<Plot> lower = graph.plots().at(1);
        graph.hide();
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(lower->viewport(), &leave);
        QCOMPARE(graph.plots().size(), 1U);
        QVERIFY(!lower.isNull());
    }

    static void aRightClickOnACarPlotsIt() {
        GraphLab app;
        app.enter(Workspace::Race);
        app.goTo(2900);
        QTest::mouseClick(&app.window.view(), Qt::RightButton, {}, app.window.view().placeOf(3).toPoint());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        menu->actions().last(2).front()->menu()->actions().back()->trigger();
        menu->close();
        QCOMPARE(app.window.panels().workspace(), Workspace::Study);
        QCOMPARE(app.graph().data().curves().back().source, "plum.rear_load");
    }

    static void cursorsMeasureAndUnitsChangeOnlyWhatIsShown() {
        GraphLab app;
        app.openFall();
        app.goTo(1800);
        for (const auto& [tick, key] : {std::pair{500, Qt::Key_A}, {1500, Qt::Key_B}}) {
            app.goTo(tick);
            QTest::keyClick(app.graph().plots().front(), key);
        }
        QCOMPARE(
            (QStringList{app.cell(0, 1), app.cell(0, 2), app.cell(0, 3), app.cell(0, 4), app.cell(0, 5)}),
            (QStringList{"4.000 m/s", "8.000", "2.000", "6.000", "4.000"}));
        app.click("graph-cursors");
        const auto restore = qScopeGuard([] { setUnitSystem(UnitSystem::Metric); });
        app.use("us-units");
        App::layOut();
        QCOMPARE(app.cell(0, 1), "13.42 mph"); // 6 m/s
        QVERIFY(!app.window.isWindowModified());
    }

    static void aBadFormulaIsRefusedAndAGoodOneShowsItsPast() {
        GraphLab app;
        app.openFall();
        app.goTo(1000);
        auto* box = app.graph().findChild<QLineEdit*>("formula");
        for (const char* text : {"<b>nonsense", "integ(a.speed)"}) {
            box->setText(text);
            QTest::keyClick(box, Qt::Key_Return);
            QCOMPARE(app.find<QLabel>("graphProblem")->isHidden(), box->text().isEmpty());
        }
        app.look();
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.cell(1, 1), "1.000 m");
    }

    static void zoomingIntoALongRunBringsBackEverySample() {
        GraphLab app;
        Scene scene = app.library.load("the-loop").scene;
        scene.tracks[0].laps = 99;
        scene.graphs = {{.plots = {{"red.normal_force"}}}};
        app.window.document().open(scene);
        app.goTo(200'000);
        app.graph().viewpoint().x = Interval{10, 10.1};
        app.look();
        const std::vector<double> truth = Race(scene, 11).history("red.normal_force");
        const QPolygonF& drawn = app.picture().lines.at(0).points;
        QVERIFY(drawn.size() > 200);
        for (const QPointF point : drawn) {
            QCOMPARE(point.y(), truth.at(static_cast<std::size_t>(nearestTick(point.x()))));
        }
    }

    static void anExportIsTheCommandLinesCsv() {
        GraphLab app;
        app.goTo(runBatch(*shippedModel("loop-and-jump")).state.tick);
        app.goTo(7);
        std::ostringstream ignored;
        cli::execute({"run", "loop-and-jump", "--csv", app.folder.path("cli.csv"), "--channels",
                      "red.speed,sky.speed,yellow.speed,plum.speed"},
                     ignored, ignored);
        const auto exported = [&](CsvFormat format) {
            std::string text;
            writeCsv(csvRequestFor(app.graph().data(), app.now(), CsvDetail::EveryStep, format),
                     *app.now().history, [&](std::string_view piece, double) {
                         text += piece;
                         return true;
                     });
            return text;
        };
        QVERIFY(exported({}) == readBytes(app.folder.path("cli.csv")));
        QVERIFY(exported({';', ','})
                    .starts_with("time;red.speed;sky.speed;yellow.speed;plum.speed\n0;0;0;0;0\n0,0005;0,00"));

        app.graph().handout().save(app.path("graph.svg"));
        app.graph().handout().save(app.path("graph.png"));
        QVERIFY(QSvgRenderer(app.path("graph.svg")).isValid());
        QVERIFY(readBytes(app.folder.path("graph.svg")).find("<polyline") != std::string::npos);
        QCOMPARE(QImage(app.path("graph.png")).size(), 2 * app.graph().handout().size());
    }

    static void aShortTableHasWordsForHeadingsAndKeepsItsDerivatives() {
        GraphLab app;
        app.openFall();
        app.graph().add("deriv(a.speed) # Acceleration");
        app.goTo(1800);
        std::string table;
        writeCsv(csvRequestFor(app.graph().data(), app.now(), CsvDetail::Short, {}), *app.now().history,
                 [&](std::string_view piece, double) {
                     table += piece;
                     return true;
                 });
        QVERIFY2(
            table.starts_with("\ufeffTime (s),a: Speed (m/s),a: Acceleration (m/s²)\n0,0,0\n0.01,0.08,8\n"),
            table.substr(0, 90).c_str());
        QCOMPARE(std::ranges::count(table, '\n'), 92);
    }

    static void aChannelsOwnNameWillDoAndOneRacerCanBePickedOut() {
        GraphLab app;
        app.settle();
        QTest::keyClicks(app.graph().findChild<QLineEdit*>("formula"), "Height y\r");
        app.look();
        QCOMPARE(app.graph().data().curves().size(), 8U);
        emit app.graph().findChild<Readout*>()->riderWanted(3);
        app.look();
        QCOMPARE(app.draft().scene.graphs[0].plots[0], std::vector<std::string>({"plum.speed", "plum.y"}));
        QCOMPARE(app.cell(1, 0), "Height y");
    }

    // After 0.5 s the car has 4 m/s, and is 4 m up.
    static void theEnergyBarsShareOutTheLedger() {
        GraphLab app;
        app.openFall();
        app.window.document().apply("Energy",
                                    [](edit::Draft& draft) { draft.scene.graphs = {{GraphKind::Energy}}; });
        app.goTo(1000);
        const std::vector<EnergyBar> bars =
            static_cast<EnergyReadout*>(app.graph().findChild<QWidget*>("energyBars"))->bars();
        QCOMPARE(bars.size(), 2U);
        QCOMPARE(bars[0].joules, 0.256);
        QCOMPARE(bars[1].joules, 1.024);
        QCOMPARE(app.picture().lines.back().points.back().y(), 1.28);
    }

    static void theAxesMoveWithThePlotWhenItChangesSize() {
        GraphLab app;
        app.goTo(1000);
        const Plot& plot = *app.graph().plots().front();
        const double before = plot.area().height();
        app.graph().add("nonsense"); // its message takes some of the height
        app.look();
        QTRY_VERIFY_WITH_TIMEOUT(plot.area().height() < before, kPatience);
        app.look();
        QRectF lines;
        for (const QGraphicsItem* item : plot.scene()->items()) {
            lines |= item->type() == QGraphicsLineItem::Type && item->isVisible() ? item->sceneBoundingRect()
                                                                                  : QRectF();
        }
        QVERIFY(std::abs(lines.bottom() - plot.area().bottom()) < 10); // an axis has a margin of 8 px
    }

    static void closingAGraphLeavesTheOthersAsTheyAre() {
        GraphLab app;
        app.window.document().apply(
            "Add", [](edit::Draft& draft) { draft.scene.graphs.push_back({.plots = {{"red.kinetic"}}}); });
        const GraphPanel* last = &app.graph(2);
        QVERIFY(!app.graph(1).add("red.y")); // the energy graph is not replaced
        app.graph(1).parentWidget()->close();
        QTRY_COMPARE_WITH_TIMEOUT(app.window.graphs().count(), 2U, kPatience);
        QCOMPARE(&app.graph(1), last);
        app.window.document().undo();
        QCOMPARE(&app.graph(2), last);
    }

    static void aSceneKeepsWhereItsGraphsAre() {
        GraphLab app;
        const auto dock = [&] { return qobject_cast<QDockWidget*>(app.graph(1).parentWidget()); };
        QMainWindow& area = app.window.graphs().area();
        area.addDockWidget(Qt::LeftDockWidgetArea, dock());
        QTRY_COMPARE_WITH_TIMEOUT(app.draft().scene.graphs.at(1).place, GraphPlace::Left, kPatience);
        QVERIFY(app.window.files().tryToSave(app.path("scene")));
        app.window.document().undo();
        QCOMPARE(area.dockWidgetArea(dock()), Qt::TopDockWidgetArea);
        app.window.files().open(app.path("scene"));
        QCOMPARE(area.dockWidgetArea(dock()), Qt::LeftDockWidgetArea);
    }

    // Under a gravity of 8 the fall of 4 m takes 1 s, and under 32 it takes half of that.
    static void theTimeGainedIsExportedAlongTheTrack() {
        GraphLab app;
        app.openFall();
        app.goTo(2100);
        app.window.run().pin();
        app.window.document().apply("Change", [](edit::Draft& draft) {
            draft.scene.world.gravity = 32;
            draft.scene.graphs = {{GraphKind::Gain}};
        });
        app.goTo(1100);
        const QStringList rows =
            QString::fromStdString(gainCsv(app.graph().data(), app.window.run(), {})).split(u'\n');
        QCOMPARE(rows.front(), "s,a.gain");
        QCOMPARE(rows.at(251).section(u',', 0, 0), "1");
        QVERIFY(std::abs(rows.at(251).section(u',', 1).toDouble() - 0.25) < 1e-4);
    }

    static void aCurveFollowsItsCarToANewId() {
        GraphLab app;
        app.window.graphs().plot("deriv(plum.y)");
        app.window.document().apply(
            "Rename", [](edit::Draft& draft) { edit::placementForm(draft).set(draft, "id", "damson"); });
        QCOMPARE(app.graph().data().curves().back().source, "deriv(damson.y)");
    }

    static void aCurveWhoseCarHasGoneSaysSo() {
        GraphLab app;
        app.window.graphs().plot("plum.y");
        app.window.document().apply("Take out", [](edit::Draft& draft) { edit::removeRiders(draft, {3}); });
        app.goTo(100);
        QCOMPARE(app.cell(3, 1), "⚠ missing");
        QCOMPARE(app.picture().lines.size(), 3U);
    }

    static void aDrawingsLinesEndAtItsAxes() {
        const ScratchFolder folder;
        Picture plot{.x = {{0, 1}}, .left = {{0, 1}}};
        plot.lines.push_back({QPolygonF{{-5, 0.5}, {0.5, 0.5}, {0.6, 30}, {0.7, 0.5}, {9, 0.5}}, Qt::red});
        const Handout handout{"", {plot}};
        handout.save(folder.path("graph.svg").c_str());
        QImage drawn(handout.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(QString(folder.path("graph.svg").c_str())).render(&painter);
        QRect inked;
        for (int y = 0; y < drawn.height(); ++y) {
            for (int x = 0; x < drawn.width() - 270; ++x) { // the key is to the right of that
                inked |=
                    qRed(drawn.pixel(x, y)) > qGreen(drawn.pixel(x, y)) + 100 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        QVERIFY(inked.width() > 700 && inked.left() > 80 && inked.top() > 45);
    }
};

const Suite<GraphTest> kGraphSuite("graph");

} // namespace
} // namespace trackyard::test

#include "graph_test.moc"
