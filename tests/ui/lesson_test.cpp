// Lessons, in the real main window.

#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/lesson/lesson_dialog.h"
#include "ui/lesson/lesson_rows.h"

#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>

namespace trackyard::test {
namespace {

using namespace ui;

void raceToTheEnd(App& app) {
    app.window.run().setSpeed(16);
    app.click("race");
    app.settle();
}

void pressButton(const QWidget& holder, const QString& text) {
    const QList<QPushButton*> buttons = holder.findChildren<QPushButton*>();
    (*std::ranges::find(buttons, text, &QPushButton::text))->click();
}

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    static void aLessonOpensPlainIsSolvedResetAndLeft() {
        App app;
        app.window.files().open("over-the-hill");
        App::layOut();
        const std::string opened = app.bytes();
        QCOMPARE(app.window.panels().workspace(), Workspace::Lesson);
        QVERIFY(!app.window.menuBar()->isVisible() && !app.find<QToolButton>("workspace-build")->isVisible());
        QVERIFY(app.find<QToolButton>("tape")->isVisible() &&
                !app.find<QToolButton>("stopwatch")->isVisible());
        raceToTheEnd(app);
        QVERIFY(app.text("goalVerdict").contains("not yet"));

        app.find<QSlider>("lessonSlider0")->setValue(44);
        QCOMPARE(app.draft().scene.riders[0].speed, 6.4);
        app.settle();
        QCOMPARE(app.text("goalVerdict"), "Goal");
        raceToTheEnd(app);
        QVERIFY(app.text("goalVerdict").contains("reached"));

        const QPoint ball = app.window.view().placeOf(0).toPoint();
        QTest::mousePress(&app.window.view(), Qt::LeftButton, {}, ball);
        App::moveHeld(&app.window.view(), ball - QPoint(80, 40));
        QTest::mouseRelease(&app.window.view(), Qt::LeftButton, {}, ball - QPoint(80, 40));
        app.settle();
        QVERIFY(!app.window.run().drive());

        app.click("tape");
        app.click("start-over");
        QCOMPARE(app.bytes(), opened);
        app.click("leave-lesson");
        QVERIFY(app.window.menuBar()->isVisible() && app.find<QToolButton>("workspace-lesson")->isVisible());
    }

    static void aTeacherMakesOneAndItsTextStaysText() {
        App app;
        app.window.files().open("loop-lesson");
        app.use("make-lesson");
        const LessonDialog& dialog = *app.find<LessonDialog>();
        const QString words = "<h1>Is 1 < 2?</h1> & why\n\n%1 **two**";
        app.find<QPlainTextEdit>("lessonText")->setPlainText(words);
        pressButton(dialog, "Add a Slider");
        app.find<QListWidget>("lessonGraphs")->item(1)->setCheckState(Qt::Checked);
        pressButton(dialog, "Add a Condition");
        app.find<QComboBox>("conditionSubject")->setCurrentText("Height y");
        app.click("tryLesson");
        QVERIFY(app.text("lessonProblem").contains("needs a bound"));
        app.find<QLineEdit>("atMost")->setText("45 cm");
        app.find<QComboBox>("conditionWhen")->setCurrentIndex(0);
        app.click("tryLesson");
        QCOMPARE(app.window.panels().workspace(), Workspace::Lesson);
        const Lesson lesson = app.draft().scene.lesson.value();
        QCOMPARE(lesson.goal.at(0).formula, "red.y");
        QCOMPARE(lesson.goal[0].atMost, 0.45);

        app.find<QSlider>("lessonSlider0")->setValue(0);
        app.click("leave-lesson"); // a trial leaves no trace
        QCOMPARE(app.draft().scene.riders[0].s, lesson.sliders.at(0).start);
        app.window.document().save(app.path("lesson.trackyard"));
        app.window.files().open(app.path("lesson.trackyard"));
        QCOMPARE(app.window.panels().workspace(), Workspace::Lesson);
        QCOMPARE(app.find<QPlainTextEdit>("instructions")->toPlainText(), words);
        QVERIFY(app.window.panels().inSight("lessonGraphs"));
    }

    static void theDialogLeavesEveryShippedLessonAsItIs() {
        App app;
        for (const ShippedScene& scene : app.library.scenes()) {
            if (scene.isLesson) {
                app.window.files().open(scene.id.c_str());
                Lesson before = app.draft().scene.lesson.value();
                app.use("make-lesson");
                app.click("tryLesson");
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                QVERIFY2(app.find<LessonDialog>() == nullptr, scene.id.c_str());
                std::ranges::sort(before.tools);
                QVERIFY2(app.draft().scene.lesson == before, scene.id.c_str());
                app.window.document().undoStack().setClean();
            }
        }
    }

    static void largeTextGrowsEverythingAndComesBack() {
        App app;
        app.window.files().open("clear-the-loop");
        const auto sizes = [&] {
            return QPointF(app.find<QLabel>("clock")->font().pointSizeF(),
                           app.find<QToolButton>("start-over")->font().pointSizeF());
        };
        const QPointF usual = sizes();
        app.click("large-text");
        App::layOut();
        QVERIFY((sizes() - 1.4 * usual).manhattanLength() < 0.1);
        QCOMPARE(app.window.width(), 1366);
        app.click("large-text");
        QVERIFY((sizes() - usual).manhattanLength() < 0.1);
    }
};

const Suite<LessonTest> kLessonSuite("lesson");

} // namespace

} // namespace trackyard::test

#include "lesson_test.moc"
