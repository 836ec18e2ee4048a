#include "ui/document/event_log.h"

#include "ui/widgets/wording.h"

namespace trackyard::ui {

void EventLog::clear() {
    if (!std::exchange(events_, {}).empty()) {
        emit cleared();
    }
}

command::Watch EventLog::subscribe(std::span<const ShownRun> runs) {
    if (!runs.front().continues) {
        bookmark_ = {};
        events_.clear();
        emit cleared();
    }
    return {};
}

void EventLog::take(const Samples& samples) {
    if (samples.block.run != kPresentRun) {
        return;
    }
    if (bookmark_.advance(samples).from == 0) {
        clear();
    }
    sent_ = samples.begin() == 0 ? 0 : sent_;
    const std::size_t known = events_.size();
    for (const Event& event : samples.block.events) {
        if (sent_++ >= known && !full()) {
            events_.push_back(event);
        }
    }
    if (events_.size() > known) {
        emit grown();
    }
}

std::vector<LapMark> lapMarks(std::span<const Event> events, double apart) {
    std::vector<LapMark> marks;
    int laps = 0;
    for (const Event& event : events) {
        if (event.lap > laps && (marks.empty() || event.time >= marks.back().time + apart)) {
            marks.push_back({event.time, event.lap});
        }
        laps = std::max(laps, event.lap);
    }
    return marks;
}

Tick tickOf(const Event& event) {
    return static_cast<Tick>(event.time / kStep) + 1;
}

QString headlineOf(EventType type) {
    switch (type) {
    case EventType::Takeoff: return EventLog::tr("Took off");
    case EventType::Landed: return EventLog::tr("Landed");
    case EventType::Crashed: return EventLog::tr("Crashed");
    case EventType::Floor: return EventLog::tr("Hit the floor");
    case EventType::Stopped: return EventLog::tr("Stopped");
    case EventType::Bumped: return EventLog::tr("Hit the stop");
    case EventType::Shifted: return EventLog::tr("Changed gear");
    case EventType::Spun: return EventLog::tr("Spun");
    case EventType::LeftRoad: return EventLog::tr("Left the road");
    case EventType::RolledOver: return EventLog::tr("Rolled over");
    case EventType::Collided: return EventLog::tr("Collided");
    case EventType::Broke: return EventLog::tr("Broke");
    case EventType::Coupled: return EventLog::tr("Coupled");
    case EventType::Uncoupled: return EventLog::tr("Uncoupled");
    case EventType::CouplingBroke: return EventLog::tr("Coupling broke");
    case EventType::Derailed: return EventLog::tr("Derailed");
    case EventType::Lap: return EventLog::tr("Lap");
    case EventType::Finished: break;
    }
    return EventLog::tr("Finished");
}

QString explanationOf(const Event& event) {
    return toQString(explain(
        event.cause, translated(event.cause.text).toStdString(),
        [](double value, int decimals, Unit unit) { return quantity(value, decimals, unit).toStdString(); }));
}

QString explanationOf(const Scene& scene, const Event& event) {
    return event.other ? EventLog::tr("%1 The other was %2.")
                             .arg(explanationOf(event), nameOf(scene.riders.at(*event.other)))
                       : explanationOf(event);
}

} // namespace trackyard::ui
