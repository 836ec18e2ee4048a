#include "ui/document/run_controller.h"

#include "world/tuning.h"

#include <QCoreApplication>

#include <algorithm>

namespace trackyard::ui {

RunController::RunController(std::shared_ptr<const Model> model, std::unique_ptr<Simulation> simulation)
    : simulation_(std::move(simulation)) {
    poller_.setTimerType(Qt::PreciseTimer);
    poller_.setInterval(16);
    connect(&poller_, &QTimer::timeout, this, &RunController::poll);
    load(std::move(model));
}

void RunController::load(std::shared_ptr<const Model> model) {
    pinned_.reset();
    pinnedRecording_.reset();
    send(command::Unpin{});
    startOn(std::move(model), ModelChange::Opened);
}

void RunController::change(std::shared_ptr<const Model> model) {
    const bool wasPlaying = playing_;
    if (const std::optional<Recording> driven = drive(); driven && !wasPlaying) {
        if (const std::optional<Recording> renamed =
                withLooksOf(*driven, *model)) { // a new name is no event in a run
            const Tick shown = snapshot_.state.tick;
            startOn(std::move(model), ModelChange::Edited, renamed);
            seek(shown);
            return;
        }
    }
    if (snapshot_.takesInItsStride(*model)) {
        forgetAfter(snapshot_.state.tick);
        snapshot_.model = model;
        send(command::Tune{std::move(model)});
        resubscribe();
        emit modelChanged(ModelChange::Edited);
        return;
    }
    forgetAfter(-1);
    startOn(std::move(model), ModelChange::Edited);
    if (wasPlaying) {
        play();
    }
}

std::optional<Recording> RunController::drive() const {
    return recording_.lastIntervention() ? std::optional(recording_) : std::nullopt;
}

void RunController::forgetAfter(Tick tick) {
    if (recording_.lastIntervention() > tick) {
        emit driveLost({std::exchange(recording_, {}), snapshot_.state.tick});
        emit driveChanged();
    }
}

void RunController::intervene(const Intervention& intervention) {
    forgetAfter(snapshot_.state.tick);
    send(command::Intervene{intervention});
}

void RunController::resume(const LostDrive& drive, const std::shared_ptr<const Model>& latest) {
    forgetAfter(-1);
    const std::shared_ptr<const Model>& last = drive.recording.timeline->back().model;
    startOn(sameRun(last->scene, latest->scene) ? last : latest, ModelChange::Edited, drive.recording);
    seek(drive.shown);
    emit driveChanged();
}

void RunController::restart() {
    forgetAfter(-1);
    playing_ = false;
    send(command::Restart{});
}

void RunController::startOn(std::shared_ptr<const Model> model, ModelChange change,
                            const std::optional<Recording>& recording) {
    recording_ = recording.value_or(Recording());
    snapshot_ = {
        .model = model, .state = model->initial, .speed = snapshot_.speed, .achievedSpeed = snapshot_.speed};
    playing_ = false;
    send(command::Load{std::move(model), recording});
    resubscribe();
    emit modelChanged(change);
    emit snapshotChanged();
}

void RunController::play() {
    if (ended() && caughtUp()) {
        drive() ? seek(0) : restart();
    }
    playing_ = true;
    send(command::Play{});
}

void RunController::pause() {
    playing_ = false;
    send(command::Pause{});
}

std::shared_ptr<const History> RunController::pauseForHistory() {
    pause();
    while (!caughtUp() || !snapshot_.history) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    return snapshot_.history;
}

void RunController::replay(const command::Replay& excerpt) {
    playing_ = true;
    send(excerpt);
}

void RunController::setPinned(bool pinned) {
    pinned_ = pinned ? snapshot_.model : nullptr;
    const Recording unchanged{
        std::make_shared<const std::vector<TimelineEntry>>(1, TimelineEntry{0, pinned_})};
    pinnedRecording_ = pinned ? std::optional(recording_.timeline ? recording_ : unchanged) : std::nullopt;
    send(pinned ? Command(command::Pin{}) : command::Unpin{});
    resubscribe();
    emit pinChanged();
}

void RunController::pin(const Recording& recording) {
    pinned_ = recording.timeline->back().model;
    pinnedRecording_ = recording;
    send(command::Pin{recording});
    resubscribe();
    emit pinChanged();
}

void RunController::step(Tick ticks) {
    playing_ = false;
    send(command::Step{ticks});
}

void RunController::seek(Tick tick) {
    playing_ = false;
    send(command::Seek{tick});
}

void RunController::setSpeed(double speed) {
    send(command::SetSpeed{speed});
}

void RunController::lookAhead(bool wanted) {
    send(command::LookAhead{wanted});
}

void RunController::addSink(TelemetrySink* sink) {
    subscribers_.push_back({sink});
    resubscribe();
}

void RunController::removeSink(const TelemetrySink* sink) {
    std::erase_if(subscribers_, [sink](const Subscriber& subscriber) { return subscriber.sink == sink; });
}

void RunController::resubscribe() {
    command::Watch watch;
    for (Subscriber& subscriber : subscribers_) {
        subscriber.before = {watch.channels.size(), watch.pinnedChannels.size()};
        command::Watch own = subscriber.sink->subscribe(model(), pinned());
        std::ranges::move(own.channels, std::back_inserter(watch.channels));
        std::ranges::move(own.pinnedChannels, std::back_inserter(watch.pinnedChannels));
    }
    columns_ = {watch.channels.size(), watch.pinnedChannels.size()};
    send(std::move(watch));
    subscription_ = lastCommand_;
}

void RunController::send(Command command) {
    lastCommand_ = simulation_->send(std::move(command));
    if (!poller_.isActive()) {
        poller_.start();
    }
}

void RunController::poll() {
    SimOutput output = simulation_->poll();
    for (const TelemetryBlock& block : output.telemetry) {
        if (block.subscription == subscription_) {
            for (const auto& [sink, before] : subscribers_) {
                sink->take({block, before.of(block.run), columns_.of(block.run)});
            }
        }
    }
    if (!output.snapshot || output.snapshot->commandsDone < subscription_) {
        return;
    }
    snapshot_ = std::move(*output.snapshot);
    if (caughtUp()) {
        playing_ = snapshot_.status == RunStatus::Playing;
        if (!playing_ && !snapshot_.recording && !(snapshot_.coda && snapshot_.coda->playing())) {
            poller_.stop();
        }
        const Recording before = std::exchange(recording_, {snapshot_.timeline, snapshot_.end});
        if (before.timeline != recording_.timeline && recording_.lastIntervention()) {
            emit driveChanged();
        }
    }
    emit snapshotChanged();
}

} // namespace trackyard::ui
