#pragma once

#include "io/scene_writer.h"
#include "run/lockstep.h"
#include "support/scratch_folder.h"
#include "ui/experiments/job.h"
#include "ui/shell/graph_docks.h"
#include "ui/shell/main_window.h"
#include "ui/shell/scene_files.h"
#include "ui/viewport/race_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace trackyard::test {

inline constexpr int kPatience = 60'000; ///< ms; no test measures time, but a busy machine must not fail one

/// A shown window, and ways to use it. Unless it is given a user's folder, it has an empty one of its own.
/// Unless it is given a SimThread, its run moves on by a fixed time with each frame, so that a test can catch
/// it at any point.
class App {
public:
    explicit App(std::unique_ptr<Simulation> simulation) : App(nullptr, {}, std::move(simulation)) {}
    explicit App(QSettings* settings = nullptr, const QString& userFolder = {},
                 std::unique_ptr<Simulation> simulation = std::make_unique<Lockstep>())
        : window(library, userFolder.isEmpty() ? path("user") : userFolder, settings, std::move(simulation)) {
        window.garage().seedDraws(1);
        window.resize(1366, 768);
        window.show();
        activate();
        settle();
    }

    template <class Widget>
    Widget* find(const char* name = nullptr) const {
        return window.findChild<Widget*>(QString::fromLatin1(name));
    }
    QString text(const char* label) const { return find<QLabel>(label)->text(); }
    QString path(const char* name) const { return QString::fromStdString(folder.path(name)); }
    const Snapshot& now() { return window.run().snapshot(); }
    const edit::Draft& draft() { return window.document().draft(); }
    std::string bytes() { return sceneText(draft().scene); }
    ui::GraphPanel& graph(std::size_t index = 0) { return window.graphs().panel(index); }
    const Series& seriesOf(std::size_t curve) { return graph().data().curves().at(curve).y.trace().whole(); }
    std::string hash() { return stateHash(now().state); }
    void use(const char* action) const { find<QAction>(action)->trigger(); }
    void enter(ui::Workspace workspace) {
        window.panels().setWorkspace(workspace);
        layOut();
    }
    /// The scene that a file holds, without the work that was saved with it.
    std::string sceneIn(const std::string& file) const { return sceneText(library.load(file).scene); }
    int steps() { return window.document().undoStack().index(); }

    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, kPatience));
    }
    void click(const char* button) const { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); }
    /// To whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    /// Into the box of a form.
    void type(const char* key, const QString& text) const {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QApplication::processEvents();
        auto* box = find<QLineEdit>(key);
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, text);
        press(Qt::Key_Return);
    }
    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return window.run().settled() && window.forecast().upToDate(); },
                                kPatience));
    }
    void awaitJobs() const {
        QVERIFY(QTest::qWaitFor(
            [this] { return std::ranges::none_of(window.findChildren<ui::Job*>(), &ui::Job::running); },
            kPatience));
    }
    /// Delivers events until no widget or chart asks for a new layout.
    static void layOut() {
        struct Watcher : QObject {
            bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
                asked = asked || event->type() == QEvent::LayoutRequest;
                return false;
            }
            bool asked = true;
        } watcher;
        qApp->installEventFilter(&watcher);
        while (std::exchange(watcher.asked, false)) {
            QCoreApplication::processEvents();
        }
    }
    void runPast(Tick tick) { QTRY_VERIFY_WITH_TIMEOUT(now().state.tick > tick, kPatience); }

    static void moveHeld(QWidget* widget, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
    }

    /// Closes the message that is showing, and returns its text.
    QString dismissMessage() {
        auto* box = find<QMessageBox>();
        QString words = box != nullptr && box->textFormat() == Qt::PlainText ? box->text() : QString();
        delete box;
        activate();
        return words;
    }

    ScratchFolder folder;
    Library library;
    ui::MainWindow window;
};

/// Runs `work`, and answers the question that it asks with the button of this role. Returns whether it asked
/// one.
inline bool answering(QMessageBox::ButtonRole role, const std::function<void()>& work) {
    bool asked = false;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        for (QAbstractButton* button :
             box != nullptr && !asked ? box->buttons() : QList<QAbstractButton*>()) {
            if (box->buttonRole(button) == role) {
                asked = true;
                button->click();
            }
        }
    });
    timer.start(1);
    work();
    return asked;
}

} // namespace trackyard::test
