#pragma once

#include "run/sim_thread.h"
#include "ui/document/telemetry_sink.h"

#include <QObject>
#include <QTimer>

namespace trackyard::ui {

enum class ModelChange : std::uint8_t { Opened, Edited };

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
    /// An edit of the loaded model. A run that is under way takes new parameters as it goes. A new course
    /// starts it again, and it plays on if it was playing.
    void change(std::shared_ptr<const Model> model);
    /// Back to time 0, with the latest parameters throughout.
    void restart();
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
    void modelChanged(ModelChange change);
    void snapshotChanged();

private:
    struct Subscriber {
        TelemetrySink* sink = nullptr;
        std::size_t firstColumn = 0;
    };

    void startOn(std::shared_ptr<const Model> model, ModelChange change);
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
