// For tests that run under Xvfb. xdotool moves the X server's own pointer, so Qt's drag and drop is tested
// with the rest.
#pragma once

#include "tests/ui/app.h"

#include <QFileDialog>
#include <QListView>
#include <QProcess>

namespace trackyard::test {

inline void xdotool(const QString& commands) {
    QCOMPARE(QProcess::execute("xdotool", commands.split(u' ')), 0);
}

inline QString moveTo(QPoint point) {
    return QString("mousemove %1 %2").arg(point.x()).arg(point.y());
}

class Desk : public App {
public:
    Desk() : App(std::make_unique<SimThread>()) {}

    QPoint middleOf(const char* button) const {
        const QList<QAbstractButton*> all = window.findChildren<QAbstractButton*>(button);
        const auto* widget = *std::ranges::find_if(all, &QWidget::isVisible);
        return widget->mapToGlobal(widget->rect().center());
    }
    QPoint itemOf(const char* list, int row) const {
        const auto* view = find<QListView>(list);
        return view->viewport()->mapToGlobal(view->visualRect(view->model()->index(row, 0)).center());
    }
    QPoint onScreen(Vec3 point) {
        return window.view().mapToGlobal(window.view().projection().pixelOf(point).toPoint());
    }
    /// In the view, so far (m) along the first track.
    QPoint alongTrack(double s) {
        const Track& track = now().model->surfaces.tracks().front();
        return onScreen(track.pointAt(track.stationAt(std::min(s, track.length()))).frame.position);
    }

    /// Returns once the window has had all that the pointer did.
    static void point(const QString& commands) {
        struct Watcher : QObject {
            bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
                seen = seen || (event->type() == QEvent::KeyRelease &&
                                static_cast<QKeyEvent*>(event)->key() == Qt::Key_Pause);
                return false;
            }
            bool seen = false;
        } watcher;
        qApp->installEventFilter(&watcher);
        xdotool(commands + " key Pause");
        QTRY_VERIFY_WITH_TIMEOUT(watcher.seen, kPatience);
        layOut();
    }
    void clickOn(const char* button) const { point(moveTo(middleOf(button)) + " click 1"); }
    /// A drag within one widget.
    void pull(QPoint from, QPoint to) {
        point(moveTo(from) + " mousedown 1");
        point(moveTo((from + to) / 2));
        point(moveTo(to));
        point("mouseup 1");
        settle();
    }

    /// Ends the drag with `ending` once its preview shows. A drag has an event loop of its own, so a timer
    /// looks.
    void drag(QPoint from, QPoint to, const QString& ending = "mouseup 1") {
        bool previewed = false;
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&, moves = 0]() mutable {
            previewed = window.document().previewing();
            ++moves; // the first few stay on the source, as a hand does
            xdotool(previewed ? ending
                              : moveTo(moves < 4 ? from + QPoint(6 * moves, 0) : to + QPoint(moves % 2, 0)));
            if (previewed) {
                timer.stop();
            }
        });
        xdotool(moveTo(from) + " mousedown 1");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::mouseButtons() == Qt::LeftButton, kPatience);
        timer.start(30);
        QTRY_VERIFY_WITH_TIMEOUT(previewed && !window.document().dragging() &&
                                     QApplication::overrideCursor() == nullptr,
                                 kPatience);
    }

    /// Clicks a button, and types a path into the file dialog that it opens.
    void chooseFile(const char* button, const QString& file) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->activateWindow();
                if (dialog->isActiveWindow()) {
                    timer.stop();
                    xdotool("key ctrl+a type " + file);
                    xdotool("key Return");
                }
            }
        });
        timer.start(30);
        xdotool(moveTo(middleOf(button)) + " click 1");
        QTRY_COMPARE_WITH_TIMEOUT(window.document().file(), file, kPatience);
        activate();
    }

    std::string race() {
        xdotool(moveTo(middleOf("race")) + " click 1");
        std::ignore =
            QTest::qWaitFor([this] { return window.run().ended() && window.run().settled(); }, kPatience);
        return hash();
    }
};

} // namespace trackyard::test
