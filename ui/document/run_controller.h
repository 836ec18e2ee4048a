#pragma once

#include "run/sim_thread.h"
#include "ui/document/comparison.h"
#include "ui/document/event_log.h"
#include "ui/document/lost_drive.h"

#include <QObject>
#include <QTimer>

namespace trackyard::ui {

enum class ModelChange : std::uint8_t { Opened, Edited };

/// A run that is kept to be compared with.
struct PinnedRun {
    RunId id = 0;
    QString name;
    std::size_t look = 0; ///< no other has the same
    Recording recording;

    const std::shared_ptr<const Model>& model() const { return recording.timeline->back().model; }
};

inline constexpr std::size_t kMostPinnedRuns = 4;

/// The window's end of the simulation thread. It polls once a frame while something is happening, and not at
/// all otherwise. There is always a model, and the snapshot is always of that model's course.
class RunController : public QObject {
    Q_OBJECT

public:
    explicit RunController(std::shared_ptr<const Model> model,
                           std::unique_ptr<Simulation> simulation = std::make_unique<SimThread>());

    const Model& model() const { return *snapshot_.model; }
    const Snapshot& snapshot() const { return snapshot_; }
    const EventLog& log() const { return log_; }
    const Comparison& comparison() const { return comparison_; }
    /// The oldest first.
    const std::vector<PinnedRun>& pinned() const { return pinned_; }
    /// The one that is the same as the present run, if any is.
    std::optional<RunId> pinOfPresent() const;
    /// The share of a run that someone has, who has `read` so many of its ticks. It is 1 unless there is a
    /// gap to fill.
    double shareRead(RunId run, Tick read) const;
    /// The tick that the pointer is over, in any graph or map.
    std::optional<Tick> crosshair() const { return crosshair_; }
    void setCrosshair(std::optional<Tick> tick);
    /// The present run, if a hand has done anything in it.
    std::optional<Recording> drive() const;
    bool playing() const { return playing_; }
    /// The run has not begun.
    bool atStart() const { return snapshot_.state.tick == 0 && !playing_; }
    bool ended() const {
        return snapshot_.status == RunStatus::Over || snapshot_.status == RunStatus::Diverged;
    }
    /// Nothing is playing, every command has taken effect, and all telemetry has arrived.
    bool settled() const { return !poller_.isActive(); }

    /// The snapshot shows the effect of every command so far.
    bool caughtUp() const { return snapshot_.commandsDone == lastCommand_; }

    /// Another scene. Any pinned runs go with the old one.
    void load(std::shared_ptr<const Model> model);
    /// An edit of the loaded model. A run that is under way takes new parameters as it goes. A new course
    /// starts it again, and it plays on if it was playing.
    void change(std::shared_ptr<const Model> model);
    /// Back to time 0, with the latest parameters throughout, and nothing done by hand.
    void restart();
    /// Makes a drive again, as far as it was shown. A restart then goes to the `latest` model.
    void resume(const LostDrive& drive, const std::shared_ptr<const Model>& latest);
    /// Starts again from the beginning if the run is over. A drive is then replayed.
    void play();
    void replay(const command::Replay& excerpt);
    void pause();
    /// Pauses, and waits for the history, which comes only with the snapshots of a run that stands still.
    std::shared_ptr<const History> pauseForHistory();
    /// Pauses, and waits until every sink has all that has been run.
    void waitUntilFilled();
    void step(Tick ticks = 1);
    void seek(Tick tick);
    void intervene(const Intervention& intervention);
    void setSpeed(double speed);
    /// Has snapshots say what is about to happen.
    void lookAhead(bool wanted);
    /// The present run, under a name that says what is new in it. Throws an InputError if there are too many.
    void pin();
    void pin(const Recording& recording, const QString& name);
    void rename(RunId pinned, const QString& name);
    void unpin(RunId pinned);

    /// Takes what the simulation has to show. A timer calls it, until `pollOnlyByHand`.
    void poll();
    void pollOnlyByHand() { poller_.disconnect(this); }

    void addSink(TelemetrySink* sink);
    void removeSink(const TelemetrySink* sink);
    /// Asks every sink for its channels again. Their past is filled in the background.
    void resubscribe();

signals:
    void modelChanged(ModelChange change);
    void snapshotChanged();
    void pinChanged();
    void crosshairMoved();
    void driveChanged();
    /// What was done by hand is about to be forgotten, wholly or in part.
    void driveLost(const trackyard::ui::LostDrive& drive);

private:
    using Columns = std::map<RunId, std::size_t>;
    struct Subscriber {
        TelemetrySink* sink = nullptr;
        Columns before; ///< its own
    };

    void startOn(std::shared_ptr<const Model> model, ModelChange change,
                 const std::optional<Recording>& recording = {});
    /// Call it before whatever was done by hand after this tick is forgotten.
    void forgetAfter(Tick tick);
    void send(Command command);
    void addPin(const Recording& recording, const QString& name);
    /// `renewed` has no past so far. `copied` has just been pinned from the present run.
    void subscribeAll(std::optional<RunId> renewed, std::optional<RunId> copied = {});
    Recording presentRecording() const;

    std::unique_ptr<Simulation> simulation_;
    QTimer poller_;
    Snapshot snapshot_;
    std::vector<PinnedRun> pinned_;
    RunId lastPin_ = kPresentRun;
    std::optional<Tick> crosshair_;
    Recording recording_;  ///< of the present run, when it was last caught up with
    bool playing_ = false; ///< as last asked for, until the thread has answered
    std::uint64_t lastCommand_ = 0;
    std::uint64_t subscription_ = 0;
    EventLog log_;
    Comparison comparison_;
    std::vector<Subscriber> subscribers_{{&log_}, {&comparison_}};
    Columns columns_;
};

} // namespace trackyard::ui
