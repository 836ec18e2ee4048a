#pragma once

#include <QAbstractEventDispatcher>

#include <atomic>
#include <functional>
#include <map>

namespace trackyard::test {

/// An event loop whose timers run on a clock of its own. That clock stands still while there is anything to
/// do, and then jumps to the next timer. So timers fire in the same order on every machine, and nothing
/// sleeps.
class VirtualTime : public QAbstractEventDispatcher {
public:
    /// Called before any event is delivered. It returns whether another thread has yet to post its answer,
    /// and the clock waits for that.
    std::function<bool()> backgroundIsBusy;

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override;
    bool unregisterTimer(int id) override { return timers_.erase(id) > 0; }
    bool unregisterTimers(QObject* object) override;
    QList<TimerInfo> registeredTimers(QObject* object) const override;
    int remainingTime(int id) override;

    /// Qt calls this, on any thread, whenever an event is posted.
    void wakeUp() override { posted_ = true; }
    void interrupt() override { interrupted_ = true; }

    // The off-screen platform has no sockets.
    void registerSocketNotifier(QSocketNotifier* /*notifier*/) override {}
    void unregisterSocketNotifier(QSocketNotifier* /*notifier*/) override {}

private:
    struct Timer {
        QObject* object;
        qint64 interval; ///< ms
        Qt::TimerType type;
        qint64 due;      ///< ms
        quint64 booking; ///< orders those that are due together; Qt reuses ids
        bool firing = false;
    };

    bool fireNextTimer();

    std::map<int, Timer> timers_;
    qint64 now_ = 0; ///< ms
    quint64 bookings_ = 0;
    std::atomic<bool> posted_ = false;
    bool interrupted_ = false;
};

} // namespace trackyard::test
