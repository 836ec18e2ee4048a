#include "tests/ui/monkey/virtual_time.h"

#include <QCoreApplication>
#include <QThread>
#include <qpa/qwindowsysteminterface.h>

#include <algorithm>

namespace trackyard::test {

bool VirtualTime::processEvents(QEventLoop::ProcessEventsFlags flags) {
    interrupted_ = false;
    bool waiting = false;
    do {
        waiting = backgroundIsBusy && backgroundIsBusy();
        if (waiting) {
            QThread::usleep(200);
        }
        posted_ = false;
        QCoreApplication::sendPostedEvents();
        QWindowSystemInterface::sendWindowSystemEvents(flags);
    } while (!interrupted_ && (waiting || posted_));
    return !interrupted_ && fireNextTimer();
}

bool VirtualTime::fireNextTimer() {
    const auto next = std::ranges::min_element(timers_, {}, [](const auto& entry) {
        const Timer& timer = entry.second;
        return std::tuple(timer.firing, timer.due, timer.booking);
    });
    if (next == timers_.end() || next->second.firing) { // as in Qt's own loops, no timer interrupts itself
        return false;
    }
    const int id = next->first;
    Timer& timer = next->second;
    now_ = std::max(now_, timer.due);
    timer.due = now_ + std::max<qint64>(timer.interval, 1);
    timer.booking = ++bookings_;
    timer.firing = true;
    QTimerEvent event(id);
    QCoreApplication::sendEvent(timer.object, &event);
    if (const auto survivor = timers_.find(id); survivor != timers_.end()) {
        survivor->second.firing = false;
    }
    return true;
}

void VirtualTime::registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) {
    timers_[id] = {object, interval, type, now_ + interval, ++bookings_};
}

bool VirtualTime::unregisterTimers(QObject* object) {
    return std::erase_if(timers_, [object](const auto& entry) { return entry.second.object == object; }) > 0;
}

QList<QAbstractEventDispatcher::TimerInfo> VirtualTime::registeredTimers(QObject* object) const {
    QList<TimerInfo> found;
    for (const auto& [id, timer] : timers_) {
        if (timer.object == object) {
            found.emplace_back(id, static_cast<int>(timer.interval), timer.type);
        }
    }
    return found;
}

int VirtualTime::remainingTime(int id) {
    const auto timer = timers_.find(id);
    return timer == timers_.end() ? -1 : static_cast<int>(std::max<qint64>(0, timer->second.due - now_));
}

} // namespace trackyard::test
