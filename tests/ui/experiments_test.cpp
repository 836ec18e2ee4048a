// Each experiment, in the real main window.

#include "io/own_cars.h"
#include "platform/text_file.h"
#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/experiments/chance_table.h"
#include "ui/experiments/fit_page.h"
#include "ui/experiments/sweep_chart.h"
#include "ui/experiments/sweep_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>
#include <QTreeWidget>

namespace trackyard::test {
namespace {

using namespace ui;

class Lab : public App {
public:
    Lab(const Scene& scene, const char* tool) {
        window.files().open(QString::fromStdString(folder.write("scene.trackyard", sceneText(scene))));
        settle();
        find<QAction>(tool)->trigger();
    }

    void fill(const char* box, const QString& text) const { find<QLineEdit>(box)->setText(text); }
    bool busy() const { return find<QPushButton>("runExperiment")->text() != "Run"; }
    void run() const {
        click("runExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(!busy(), kPatience);
    }
    QString summary() const {
        const QList<QLabel*> all = window.findChildren<QLabel*>("summary");
        return (*std::ranges::find_if(all, &QLabel::isVisible))->text();
    }
    Rider rider() { return draft().scene.riders.at(0); }
};

/// Without losses. A car that starts at s is 1 − s above the foot of a loop of radius 0.2 m.
Scene dropIntoLoop() {
    return sceneOf({.pieces = {{Straight{0.7}}, {Bend{0.3, 90}}, {Loop{0.2}}, {Straight{0.5}}},
                    .start = {.at = {0, 2, 0}, .pitch = -90}});
}

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    static void aLimitIsFoundWatchedAndApplied() {
        Lab lab(dropIntoLoop(), "find-limit");
        lab.fill("limitPathFrom", "0");
        lab.fill("limitPathTo", "69 cm");
        lab.run();
        QVERIFY2(lab.summary().contains("2.50 radii"), qPrintable(lab.summary()));
        const std::string own = lab.bytes();
        lab.click("watchAbove");
        QVERIFY(lab.rider().s >= 0.5);
        lab.runPast(10);
        lab.click("stopWatching");
        QCOMPARE(lab.bytes(), own);
        lab.click("watchAbove");
        QVERIFY(lab.window.files().tryToSave(lab.path("saved.trackyard")));
        QCOMPARE(lab.sceneIn(lab.folder.path("saved.trackyard")), own);
        lab.click("applyBelow");
        QVERIFY(lab.rider().s > 0.498 && lab.rider().s <= 0.5);
        QVERIFY(!lab.summary().contains("has changed"));
        lab.window.document().edit("Moon", [](edit::Draft& draft) { draft.scene.world.gravity = 1.62; });
        QVERIFY(lab.summary().contains("has changed"));

        lab.fill("limitPathFrom", "0");
        lab.fill("limitPathTo", "0.3");
        lab.run();
        QVERIFY2(lab.summary().contains("never changes"), qPrintable(lab.summary()));
    }

    static void aRightClickOnANumberStartsAnExperiment() {
        Lab lab(dropIntoLoop(), "odds");
        lab.window.document().select({.track = 0, .pieces = {2}, .subject = edit::Subject::Pieces});
        App::press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(lab.find<QLineEdit>("radius") != nullptr, kPatience);
        emit lab.find<QLineEdit>("radius")->customContextMenuRequested({});
        lab.find<QMenu>("parameterMenu")->actions().front()->trigger();
        lab.find<QMenu>("parameterMenu")->close();
        lab.fill("limitPathFrom", "0.1");
        lab.fill("limitPathTo", "0.6");
        lab.find<QComboBox>("limitEvent")->setCurrentText("leaves the track");
        lab.run();
        QVERIFY2(lab.summary().contains("over 0.4"), qPrintable(lab.summary())); // 1 m / 2.5
    }

    static void aClickOnASweepLoadsThatRun() {
        Lab lab(dropIntoLoop(), "sweep");
        lab.fill("sweepPathFrom", "0");
        lab.fill("sweepPathTo", "0.4");
        lab.find<QSpinBox>("sweepPathCount")->setValue(5);
        lab.run();
        lab.find<SweepPage>()->exportTo(lab.path("sweep.csv"));
        QCOMPARE(split(trimmed(readBytes(lab.folder.path("sweep.csv"))), '\n').size(), 6U);
        auto* chart = lab.find<SweepChart>();
        App::layOut();
        const experiment::SweepRun wanted{.number = 3, .settings = {{"a.s", 0.3}}};
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          QPoint(qRound(chart->pixelOf(chart->placeOf(wanted)).x()), chart->height() / 2));
        QCOMPARE(lab.rider().s, 0.3);
        lab.click("keepRun");
        QCOMPARE(lab.steps(), 1);
    }

    static void oddsAreShownAndALongJobIsCancelled() {
        Lab lab(Library().load("the-loop").scene, "odds");
        lab.find<QSpinBox>("runs")->setValue(20);
        lab.run();
        QCOMPARE(lab.find<QTreeWidget>("oddsTable")->topLevelItemCount(), 4);
        QVERIFY(lab.find<QTreeWidget>("oddsTable")->topLevelItem(0)->text(2).startsWith("100"));
        lab.find<QSpinBox>("runs")->setValue(100'000);
        lab.click("runExperiment");
        QVERIFY(lab.busy());
        lab.run();
        QVERIFY(!lab.summary().contains("100,000"));
    }

    static void aChanceHasTheDecimalsThatItsIntervalNeeds() {
        ChanceTable table("table", {});
        table.setColumns({"Chance"});
        QTreeWidgetItem& row = *table.addRow({""}, {});
        const auto shown = [&](const experiment::Chance& chance) {
            ChanceTable::setChance(row, 0, chance);
            return row.text(0);
        };
        QCOMPARE(shown({0.5, {0.4, 0.6}}), "50% (40–60)");
        QCOMPARE(shown({0.14, {0.138, 0.142}}), "14.0% (13.8–14.2)");
        QCOMPARE(shown({1, {0.9996, 1}}), "100.00% (99.96–100.00)");
        QCOMPARE(shown({0, {0, 0.0004}}), "0.00% (0.00–0.04)");
    }

    static void theGarageRacesAndAHeatIsWatched() {
        Lab lab(Library().load("the-loop").scene, "tournament");
        lab.run();
        QCOMPARE(lab.find<QTreeWidget>("leagueTable")->topLevelItemCount(), 118);
        auto* heats = lab.find<QTreeWidget>("heatList");
        emit heats->itemClicked(heats->topLevelItem(0), 0);
        const QString winner = heats->topLevelItem(0)->text(0).section(": ", 1);
        QVERIFY(std::ranges::any_of(lab.draft().scene.riders, [&](const Rider& rider) {
            return rider.vehicle.name == winner.toStdString();
        }));
        lab.runPast(10);
    }

    static void aKnockoutIsPlayedHeatByHeatAndGivesNothingAway() {
        Lab lab(Library().load("drag-strip").scene, "tournament");
        lab.find<QComboBox>("format")->setCurrentIndex(1);
        lab.find<QCheckBox>("live")->setChecked(true);
        lab.run();
        const auto* table = lab.find<QTreeWidget>("heatTable");
        const auto points = [table] {
            int sum = 0;
            for (int row = 0; row < table->topLevelItemCount(); ++row) {
                sum += table->topLevelItem(row)->text(1).toInt();
            }
            return sum;
        };
        QVERIFY(lab.window.panels().inSight("heats") &&
                lab.text("heatTitle").startsWith("Round 1: heat 1 of"));
        QCOMPARE(points(), 0);
        lab.settle();
        QCOMPARE(points(), 4 + 3 + 2 + 1);
        lab.click("nextHeat");
        lab.settle();
        QCOMPARE(points(), 20);
        lab.click("showSheet");
        auto* sheet = lab.find<QDialog>("resultsSheet");
        QVERIFY(!sheet->findChild<QTextBrowser*>()->toPlainText().contains("Round 2"));
        delete sheet;
        while (lab.find<QPushButton>("skipHeats")->isEnabled()) {
            lab.click("skipHeats");
        }
        QCOMPARE("1. " + lab.text("heatTitle").remove(" is the champion"),
                 lab.find<QTreeWidget>("leagueTable")->topLevelItem(0)->text(0));
        lab.click("showSheet");
        QVERIFY(
            lab.find<QDialog>("resultsSheet")->findChild<QTextBrowser*>()->toPlainText().contains("Final"));
    }

    static void aPastedTableIsFittedAndSavedAsMeasured() {
        Scene scene = sceneOf({.pieces = {{Straight{5}}}, .speed = 2, .rolling = 0.01});
        scene.world.gravity = 10;
        Lab lab(scene, "fit-car");
        auto* table = lab.find<QPlainTextEdit>("fitTable");
        table->setPlainText("t;s (cm)\n0,5;95\n1;oops");
        lab.run();
        QVERIFY2(lab.summary().contains("line 3"), qPrintable(lab.summary()));
        table->setPlainText("t;s (cm)\n0,5;95\n1;180\n2;320"); // s = 2 t − 0.2 t²
        lab.run();
        QVERIFY2(lab.summary().contains("is 0.04 "), qPrintable(lab.summary()));
        lab.find<FitPage>()->saveAs("Mine");
        const GarageEntry saved = readOwnGarage(lab.folder.path("user")).at(0);
        QCOMPARE(saved.sourceOf("rolling"), Source::Measured);
        QCOMPARE(lab.rider().model, saved.id);
        Rider rider = lab.rider();
        QVERIFY(std::abs(propertiesOf(rider).rolling - 0.04) < 1e-6);
    }

    static void aCurvePlottedWhileWatchingIsKeptAndTheRunIsNot() {
        Lab lab(dropIntoLoop(), "odds");
        Scene other = lab.draft().scene;
        other.world.gravity = 1.62;
        auto* page = lab.find<SweepPage>();
        emit page->watchWanted(other, "the Moon");
        lab.graph().add("a.y");
        const std::vector<GraphSpec> graphs = lab.draft().scene.graphs;
        QVERIFY(!graphs.empty());
        lab.click("stopWatching");
        QCOMPARE(lab.draft().scene.world.gravity, kG);
        QVERIFY(lab.draft().scene.graphs == graphs);
    }

    static void aRunningExperimentIsAskedAboutBeforeItIsDropped() {
        Lab lab(Library().load("the-loop").scene, "odds");
        lab.click("save"); // with its workspace, so that there is only the one question
        lab.find<QSpinBox>("runs")->setValue(100'000);
        lab.click("runExperiment");
        QVERIFY(answering(QMessageBox::RejectRole, [&] { lab.window.files().tryToOpen("booster"); }));
        QCOMPARE(lab.text("title"), "The loop");
        QVERIFY(answering(QMessageBox::DestructiveRole, [&] { lab.window.files().tryToOpen("booster"); }));
        QVERIFY(!lab.busy());
    }
};

const Suite<ExperimentsTest> kExperimentsSuite("experiments");

} // namespace
} // namespace trackyard::test

#include "experiments_test.moc"
