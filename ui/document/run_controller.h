#pragma once

#include "run/sim_thread.h"
#include "ui/document/telemetry_sink.h"

#include <QObject>
#include <QTimer>

namespace trackyard::ui {

/// The window's end of the simulation thread. It polls once a frame while something is happening, and not at
/// all otherwise. There is always a model, and the snapshot is always of that model.
class RunController : public QObject {
    Q_OBJECT

public:
    explicit RunController(std::shared_ptr<const Model> model);

    const Model& model() const { return *snapshot_.model; }
    const Snapshot& snapshot() const { return snapshot_; }
    bool playing() const { return playing_; }
    bool ended() const {
        return snapshot_.status == RunStatus::Over || snapshot_.status == RunStatus::Diverged;
    }
    /// Nothing is playing, and every command has taken effect.
    bool settled() const { return !poller_.isActive(); }

    void load(std::shared_ptr<const Model> model);
    /// Starts again from the beginning if the run is over.
    void play();
    void pause();
    void step();
    void seek(Tick tick);
    void setSpeed(double speed);

    /// The sink must last as long as this object's timer can fire.
    void addSink(TelemetrySink* sink);
    /// Asks every sink for its channels again, and replays the run so far to fill them.
    void resubscribe();

signals:
    void modelChanged();
    void snapshotChanged();

private:
    struct Subscriber {
        TelemetrySink* sink = nullptr;
        std::size_t firstColumn = 0;
    };

    void send(Command command);
    void poll();

    SimThread thread_;
    QTimer poller_;
    Snapshot snapshot_;
    bool playing_ = false; ///< as last asked for, until the thread has answered
    std::uint64_t lastCommand_ = 0;
    std::uint64_t subscription_ = 0;
    std::vector<Subscriber> subscribers_;
    std::size_t columns_ = 0;
};

} // namespace trackyard::ui
