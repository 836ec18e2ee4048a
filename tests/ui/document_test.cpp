// Undo, saving, and what is kept when things go wrong.

#include "platform/text_file.h"
#include "support/random_edits.h"
#include "support/scenes.h"
#include "support/sized_files.h"
#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/document/recovery.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace trackyard::test {
namespace {

using namespace ui;

constexpr const char* kPlainScene = R"({"title": "a/b"})";

Scene sceneWithPieces(std::size_t count) {
    return sceneOf({.pieces = std::vector<Piece>(count, {Straight{0.01}})});
}

void retitle(Document& document, const std::string& title) {
    document.apply("Retitle", [&](edit::Draft& draft) { draft.scene.title = title; });
}

/// Runs `work` in a process of its own, and `meanwhile` here. Returns the signal that ended that process.
int signalThatEnds(
    const std::function<void()>& work, const std::function<void(pid_t)>& meanwhile = [](pid_t) {}) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    meanwhile(child);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

/// A write past this size fails as on a full disk, or kills the process unless SIGXFSZ is ignored.
void limitFileSize(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    static void undoingThousandsOfRandomEditsRestoresTheSameBytes() {
        const Library library;
        Document document(library.load("loop-and-jump").scene);
        const auto bytes = [&] { return sceneText(document.draft().scene); };
        std::vector<std::string> history{bytes()};
        std::mt19937 random(2026);
        const Change change = [&](edit::Draft& draft) { editAtRandom(draft, library.garage(), random); };
        while (history.size() <= 3000) {
            const int before = document.undoStack().index();
            if (const auto way = random() % 10; way == 0) {
                document.undo();
            } else if (way > 2) {
                document.edit("Edit", change);
            } else {
                document.beginDrag();
                document.preview(change);
                document.preview(change);
                way == 1 ? document.commitDrag("Drag") : document.undo();
            }
            history.resize(static_cast<std::size_t>(document.undoStack().index()) + 1);
            if (document.undoStack().index() > before) {
                history.back() = bytes();
            }
            QCOMPARE(bytes(), history.back());
        }
        for (std::size_t step = history.size() - 1; step > 0; --step) {
            document.undo();
            QCOMPARE(bytes(), history[step - 1]);
        }
        QVERIFY(!document.modified());
        document.undoStack().setIndex(document.undoStack().count());
        QCOMPARE(bytes(), history.back());
    }

    static void aProcessKilledDuringASaveLeavesAWholeFile() {
        const ScratchFolder folder;
        const std::string file = folder.path("scene.trackyard");
        Document small(sceneWithPieces(300));
        Document large(sceneWithPieces(600));
        const std::array whole{sceneText(small.draft().scene), sceneText(large.draft().scene)};
        small.save(file.c_str());
        QCOMPARE(signalThatEnds([&] { // exactly in the middle of the write
                     limitFileSize(whole[1].size() / 2);
                     large.save(file.c_str());
                 }),
                 SIGXFSZ);
        QCOMPARE(readBytes(file), whole[0]);

        for (int round = 0; round < 60; ++round) {
            QCOMPARE(signalThatEnds(
                         [&] {
                             while (getppid() != 1) {
                                 large.save(file.c_str());
                                 small.save(file.c_str());
                             }
                         },
                         [&](pid_t child) {
                             std::this_thread::sleep_for(std::chrono::microseconds(311 * round));
                             kill(child, SIGKILL);
                         }),
                     SIGKILL);
            QCOMPARE(std::ranges::count(whole, readBytes(file)), 1);
        }
    }

    static void theWorkOfAKilledProgramIsOfferedBackUntilItIsAnswered() {
        const ScratchFolder user;
        const QString folder = user.path("").c_str();
        QCOMPARE(signalThatEnds([&] {
                     Document document(sceneWithPieces(2));
                     document.save(folder + "mine.trackyard");
                     const RunPreview preview(document);
                     const Recovery recovery(document, preview, folder + "recovery");
                     user.write("mine.trackyard", kPlainScene); // by another program
                     retitle(document, "Hours of work");
                     std::ignore = QTest::qWaitFor(
                         [&] { return !QDir(folder + "recovery", "*.trackyard").isEmpty(); }, kPatience);
                     raise(SIGKILL);
                 }),
                 SIGKILL);
        App app(nullptr, folder);
        QVERIFY(answering(QMessageBox::RejectRole, [&] { app.window.offerRecovery(); }));
        QVERIFY(answering(QMessageBox::AcceptRole, [&] { app.window.offerRecovery(); }));
        QCOMPARE(app.text("title"), "Hours of work");
        QCOMPARE(app.window.document().file(), folder + "mine.trackyard");
        QVERIFY(app.window.isWindowModified());
        QVERIFY(answering(QMessageBox::RejectRole, [&] { app.click("save"); }));
        QCOMPARE(readBytes(user.path("mine.trackyard")), kPlainScene);

        App second(nullptr, folder); // the first is alive, so its work is no orphan
        QVERIFY(!answering(QMessageBox::AcceptRole, [&] { second.window.offerRecovery(); }));
    }

    static void aFailedSaveSaysSoAndLeavesTheOldFileWhole() {
        App app;
        const QString file = app.path("scene.trackyard");
        QVERIFY(app.window.files().tryToSave(file));
        const std::string old = readBytes(file.toStdString());
        retitle(app.window.document(), "Changed");
        std::signal(SIGXFSZ, SIG_IGN);
        limitFileSize(100);
        const bool saved = app.window.files().tryToSave(file);
        limitFileSize(RLIM_INFINITY);
        std::signal(SIGXFSZ, SIG_DFL);
        QVERIFY(!saved);
        QVERIFY(app.dismissMessage().contains("File too large"));
        QVERIFY(!app.window.files().tryToSave(app.path("no/such/folder")));
        QVERIFY(app.dismissMessage().contains("no/such/folder"));
        QCOMPARE(readBytes(file.toStdString()), old);
        QCOMPARE(app.window.document().file(), file);
        QVERIFY(app.window.isWindowModified());
    }

    static void unsavedChangesAreAskedAbout() {
        App app;
        QVERIFY(app.window.document().file().isEmpty()); // a shipped scene is never saved over
        const QString file = app.path("scene.trackyard");
        QVERIFY(app.window.files().tryToSave(file));
        retitle(app.window.document(), "Kept");
        QVERIFY(answering(QMessageBox::RejectRole, [&] { QVERIFY(!app.window.close()); }));
        QVERIFY(answering(QMessageBox::AcceptRole, [&] { app.window.files().tryToOpen(file); }));
        QCOMPARE(app.text("title"), "Kept");
        retitle(app.window.document(), "Dropped");
        QVERIFY(answering(QMessageBox::DestructiveRole, [&] { app.use("new-toy-track"); }));
        QCOMPARE(app.library.load(file.toStdString()).scene.title, "Kept");
        QCOMPARE(app.window.files().memory.recent, QStringList{file});
    }

    static void commentsAreNotSavedOverWithoutAWord() {
        App app;
        const std::string text = std::string(kPlainScene) + " // measured on Sunday";
        app.window.files().open(app.folder.write("notes", text).c_str());
        QVERIFY(answering(QMessageBox::RejectRole, [&] { app.click("save"); }));
        QCOMPARE(readBytes(app.folder.path("notes")), text);
        app.window.files().open(app.folder.write("plain", kPlainScene).c_str());
        QVERIFY(!answering(QMessageBox::RejectRole, [&] { app.click("save"); }));
    }

    static void aSceneThatCouldNotBeOpenedAgainIsNotSaved() {
        App app;
        const auto values = std::ranges::find(statedLimits(), "values", &StatedLimit::id);
        app.window.files().open(
            QString::fromStdString(app.folder.write("full", values->sceneWith(values->most))));
        QVERIFY(!app.window.files().tryToSave(app.path("saved")));
        QVERIFY(app.dismissMessage().contains("limit of 500000 values"));
        QVERIFY(!QFile::exists(app.path("saved")));
    }

    static void anUnfinishedSceneIsSavedAlikeInAnyLocaleAndOpensWhenDropped() {
        App app;
        app.use("new-toy-track");
        const std::string bytes = app.bytes();
        QLocale::setDefault(QLocale::German);
        QVERIFY(app.window.files().tryToSave(app.path("empty.trackyard")));
        QLocale::setDefault(QLocale::c());
        app.window.files().open("booster");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("empty.trackyard"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&app.window.view(), &enter);
        QApplication::sendEvent(&app.window.view(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("title"), "empty", kPatience);
        QCOMPARE(app.bytes(), bytes);
    }

    // They were stored with the dark theme, without trails or the weight's arrow.
    static void theFirstReleasesSettingsHold() {
        const ScratchFolder folder;
        QSettings settings(
            folder.write("conf", readBytes(SOURCE_FOLDER "/tests/data/version-1/trackyard.conf")).c_str(),
            QSettings::IniFormat);
        App app(&settings);
        QCOMPARE(theme().kind, ThemeKind::Dark);
        QVERIFY(!app.window.view().overlays().trails && !app.window.view().overlays().arrows[0]);
        QVERIFY(app.window.panels().inSight("picture") && app.window.panels().inSight("standings"));
    }

    static void changesOnDiskAreNotSavedOverWithoutAWord() {
        App app;
        const std::string file = app.folder.write("scene.trackyard", kPlainScene);
        app.window.files().open(file.c_str());
        retitle(app.window.document(), "Mine");
        QVERIFY(!answering(QMessageBox::RejectRole, [&] { app.click("save"); }));
        app.folder.write("scene.trackyard", R"({"title": "Theirs"})");
        QVERIFY(answering(QMessageBox::RejectRole, [&] { app.click("save"); }));
        QCOMPARE(readBytes(file), R"({"title": "Theirs"})");
        QVERIFY(answering(QMessageBox::DestructiveRole, [&] { app.click("save"); }));
        QCOMPARE(app.sceneIn(file), app.bytes());
    }

    static void aTypedNameGetsItsSuffixAndThenIsAskedAbout() {
        const ScratchFolder folder;
        QTimer typist;
        connect(&typist, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>()->setText(folder.path("loop 0.14").c_str());
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        typist.start(1);
        for (const bool exists : {false, true}) {
            App app;
            QCOMPARE(answering(QMessageBox::DestructiveRole, [&] { app.click("save"); }), exists);
            QCOMPARE(app.window.document().file().toStdString(), folder.path("loop 0.14.trackyard"));
        }
    }

    static void workThatAnotherComputerLeftIsOffered() {
        const ScratchFolder user;
        QVERIFY(QDir().mkpath(user.path("recovery").c_str()));
        user.write("recovery/a.trackyard", kPlainScene);
        user.write("recovery/a.trackyard.lock", "1\ntrackyard\nanother-computer\n");
        App app(nullptr, user.path("").c_str());
        QVERIFY(answering(QMessageBox::AcceptRole, [&] { app.window.offerRecovery(); }));
        QCOMPARE(app.text("title"), "a/b");
    }
};

const Suite<DocumentTest> kDocumentSuite("document");

} // namespace
} // namespace trackyard::test

#include "document_test.moc"
