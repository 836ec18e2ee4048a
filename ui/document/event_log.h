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

    command::Watch subscribe(const Model& present, const Model* pinned) override;
    void take(const Samples& samples) override;

signals:
    void cleared();
    void grown();

private:
    std::vector<Event> events_;
};

/// The first step after an event, when the picture shows that it has happened.
Tick tickOf(const Event& event);
/// Such as "Took off".
QString headlineOf(EventType type);
/// In the user's language and locale.
QString explanationOf(const Event& event);

} // namespace trackyard::ui
