#pragma once

#include "ui/app/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

namespace trackyard::bench {

/// The whole window at 1366 × 768, with its prediction running.
struct Desk {
    Desk() {
        window.resize(1366, 768);
        window.show();
        settle();
    }

    /// Until both threads have answered, and the window is painted.
    void settle() {
        while (!window.forecast().upToDate() || !window.run().settled()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
    }

    QTemporaryDir folder;
    Library library;
    ui::MainWindow window{library, folder.path(), nullptr};
};

inline double millisecondsOf(const std::function<void()>& work) {
    const auto start = WallClock::now();
    work();
    return std::chrono::duration<double, std::milli>(WallClock::now() - start).count();
}

} // namespace trackyard::bench
