// Drives in files and on the undo stack. mouse_work_test.cpp saves each kind of work.
#include "support/scenes.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "world/scene_path.h"

#include <QDir>
#include <QSlider>

namespace trackyard::test {
namespace {

using namespace ui;

/// A new railway, whose train is taken over after 1 s and has been driven to 3 s.
class Driven : public App {
public:
    Driven() {
        use("new-railway");
        enter(Workspace::Race);
        runTo(1);
        find<QSlider>("regulator")->setValue(7);
        runTo(3);
    }

    void runTo(double seconds) {
        window.run().seek(nearestTick(seconds));
        settle();
    }
    void reopen() {
        QVERIFY(window.files().tryToSave(path("saved")));
        window.files().open("booster");
        window.files().open(path("saved"));
        settle();
    }
    void set(const char* path, const Value& value) {
        window.document().apply("Set", [&](edit::Draft& draft) { setParameter(draft.scene, path, value); });
        settle();
    }
};

class WorkTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewNameHoldsForTheWholeOfADrive() {
        Driven app;
        const std::string end = app.hash();
        app.set((app.draft().scene.riders.at(0).id + ".name").c_str(), std::string("Banana"));
        QCOMPARE(app.hash(), end);
        app.runTo(0);
        QCOMPARE(app.now().model->scene.riders.at(0).vehicle.name, "Banana");
        QVERIFY(app.window.run().drive());
    }

    static void aDriveWithChangesInItIsReplayedExactly() {
        Driven app;
        QVERIFY(app.window.isWindowModified());
        app.set("world.gravity", 5.0);
        app.set("title", "Mine");
        app.runTo(4);
        app.find<QSlider>("trainBrake")->setValue(3);
        app.runTo(5);
        const std::string end = app.hash();
        app.reopen();
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(app.now().end, nearestTick(5));
        QCOMPARE(app.now().state.environment.gravity, kG);
        app.runTo(5);
        QCOMPARE(app.hash(), end);
        QVERIFY(!app.window.isWindowModified());
    }

    static void whateverDiscardsADriveCanBeUndoneAndRedone() {
        const std::array<std::function<void(Driven&)>, 3> discards{
            [](Driven& app) { app.set("line.pieces.1.length", 99.0); },
            [](Driven& app) { app.click("reset"); },
            [](Driven& app) {
                app.runTo(0.5);
                app.find<QSlider>("trainBrake")->setValue(9);
            }};
        for (const auto& discard : discards) {
            Driven app;
            const std::string driven = app.hash();
            discard(app);
            app.runTo(3);
            const std::string other = app.hash();
            QVERIFY(other != driven);
            for (int round = 0; round < 2; ++round) {
                app.window.document().undo();
                app.runTo(3);
                QCOMPARE(app.hash(), driven);
                app.window.document().redo();
                app.runTo(3);
                QCOMPARE(app.hash(), other);
            }
        }
    }

    static void theKeysOfACarAreReplayedAndNotTakenOver() {
        App app;
        app.window.files().open("drag-race");
        App::press(Qt::Key_D);
        QTest::keyPress(&app.window.view(), Qt::Key_Up);
        app.runPast(1000);
        app.window.run().pause();
        app.settle();
        const State end = app.now().state;
        QVERIFY(app.window.files().tryToSave(app.path("saved")));

        App next;
        next.window.files().open(app.path("saved"));
        next.window.run().replay({0, end.tick, 1});
        next.settle();
        QCOMPARE(next.hash(), stateHash(end));
    }

    static void aCrashKeepsTheDrive() {
        Driven app;
        app.set("title", "Soon kept");
        const QDir copies(app.path("user/recovery"), "*.trackyard");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(copies.path(), "*.trackyard").isEmpty(), kPatience);
        App next;
        next.window.files().open(copies.entryInfoList().front().filePath());
        next.window.run().seek(nearestTick(3));
        next.settle();
        QCOMPARE(next.hash(), app.hash());
    }

    static void lookingAroundChangesOnlyAFileOfTheUsersOwn() {
        App app;
        app.click("orbit");
        app.enter(Workspace::Study);
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(app.window.files().tryToSave(app.path("saved")));
        app.enter(Workspace::Build);
        QVERIFY(app.window.isWindowModified());
        app.enter(Workspace::Study);
        QVERIFY(!app.window.isWindowModified());
    }

    static void badWorkIsRefusedWithItsPlace() {
        App app;
        const QList<std::array<const char*, 2>> cases{
            {R"("workspace": "biuld")", "did you mean"},
            {R"("camera": {"height": 0})", "work.camera.height"},
            {R"("drive": {"steps": [{"do": "keys", "rider": 1}]})", "work.drive.steps.0.rider"},
            {R"("drive": {"steps": [{"time": 2, "do": "release"}, {"time": 1, "do": "release"}]})",
             "order of their times"},
            {R"("drive": {"steps": [{"change": [{"op": "add", "path": "/duration/x", "value": 1}]}]})",
             "may only add"},
            {R"("drive": {"scene": {}})", "other tracks"},
            {R"("tournament": {"scene": {}})", "needs a rider"},
            {R"("load_tests": {"tried": [{}]})", "design is missing"},
            {R"("drives": {})", "unknown key"}};
        for (const auto& [work, cause] : cases) {
            const std::string text =
                R"({"tracks": [{"id": "t", "pieces": [{"type": "straight"}]}], "riders": [{"id": "a"}], "work": {)" +
                std::string(work) + "}}";
            QVERIFY2(!app.window.files().tryToOpen(app.folder.write("bad", text).c_str()), work);
            const QString message = app.dismissMessage();
            QVERIFY2(message.contains(cause) && message.contains("line 1"), qPrintable(message));
        }
        QCOMPARE(app.text("title"), "Loop and jump");
    }
};

const Suite<WorkTest> kWorkSuite("work");

} // namespace

} // namespace trackyard::test

#include "work_test.moc"
