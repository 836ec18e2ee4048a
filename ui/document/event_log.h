#pragma once

#include "ui/document/telemetry_sink.h"

#include <QObject>

namespace trackyard::ui {

/// The present run's events, as far as it has ever been played, in order of time.
class EventLog : public QObject, public TelemetrySink {
    Q_OBJECT

public:
    static constexpr std::size_t kMostEvents = 100'000;

    const std::vector<Event>& events() const { return events_; }
    /// Later events are left out.
    bool full() const { return events_.size() >= kMostEvents; }

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

signals:
    void cleared();
    void grown();

private:
    void clear();

    std::vector<Event> events_;
    Bookmark bookmark_;
    std::size_t sent_ = 0; ///< events since the run was last sent from its start
};

/// Where the first rider ended a lap.
struct LapMark {
    double time = 0; ///< s
    int lap = 0;
};

/// Any that is less than `apart` (s) after the one before is left out.
std::vector<LapMark> lapMarks(std::span<const Event> events, double apart);
/// The first step after an event, when the picture shows that it has happened.
Tick tickOf(const Event& event);
/// Such as "Took off".
QString headlineOf(EventType type);
/// In the user's language and locale.
QString explanationOf(const Event& event);
/// The same, with the name of any other rider in it.
QString explanationOf(const Scene& scene, const Event& event);

} // namespace trackyard::ui
