#include "ui/document/run_controller.h"

#include "core/input_error.h"
#include "ui/document/run_names.h"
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
    for (const PinnedRun& own : std::exchange(pinned_, {})) {
        send(command::Unpin{own.id});
    }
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
        subscribeAll(kPresentRun);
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
    subscribeAll(kPresentRun);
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

void RunController::waitUntilFilled() {
    pause();
    while (!caughtUp() || snapshot_.recording) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

void RunController::replay(const command::Replay& excerpt) {
    playing_ = true;
    send(excerpt);
}

Recording RunController::presentRecording() const {
    return recording_.timeline ? recording_
                               : Recording{std::make_shared<const std::vector<TimelineEntry>>(
                                     1, TimelineEntry{0, snapshot_.model})};
}

std::optional<RunId> RunController::pinOfPresent() const {
    const auto isAlike = [](const TimelineEntry& a, const TimelineEntry& b) {
        return a.from == b.from && a.model == b.model;
    };
    for (const PinnedRun& own : pinned_) {
        if (std::ranges::equal(*own.recording.timeline, *presentRecording().timeline, isAlike)) {
            return own.id;
        }
    }
    return std::nullopt;
}

void RunController::addPin(const Recording& recording, const QString& name) {
    if (pinned_.size() == kMostPinnedRuns) {
        throw InputError(
            tr("up to %1 runs can be pinned; unpin one first").arg(kMostPinnedRuns).toStdString());
    }
    std::size_t look = 0;
    while (std::ranges::count(pinned_, look, &PinnedRun::look) > 0) {
        ++look;
    }
    pinned_.push_back({++lastPin_, name, look, recording});
}

void RunController::pin() {
    QStringList taken;
    std::ranges::transform(pinned_, std::back_inserter(taken), &PinnedRun::name);
    addPin(presentRecording(),
           nameForRun(model().scene, pinned_.empty() ? nullptr : &pinned_.back().model()->scene, taken));
    send(command::Pin{lastPin_});
    subscribeAll(std::nullopt, lastPin_);
    emit pinChanged();
}

void RunController::pin(const Recording& recording, const QString& name) {
    addPin(recording, name);
    send(command::Pin{lastPin_, recording});
    subscribeAll(lastPin_);
    emit pinChanged();
}

void RunController::rename(RunId pinned, const QString& name) {
    if (const auto found = std::ranges::find(pinned_, pinned, &PinnedRun::id); found != pinned_.end()) {
        found->name = name;
        resubscribe();
        emit pinChanged();
    }
}

void RunController::unpin(RunId pinned) {
    std::erase_if(pinned_, [&](const PinnedRun& own) { return own.id == pinned; });
    send(command::Unpin{pinned});
    resubscribe();
    emit pinChanged();
}

double RunController::shareRead(RunId run, Tick read) const {
    const auto pin = std::ranges::find(pinned_, run, &PinnedRun::id);
    const auto ghost = std::ranges::find(snapshot_.ghosts, run, &Ghost::id);
    Tick end = pin == pinned_.end() ? snapshot_.end : pin->recording.end;
    end = ghost == snapshot_.ghosts.end() ? end : ghost->end;
    const Tick lag =
        playing_ ? nearestTick(snapshot_.speed / 4) : 0; // a ghost's samples may come a frame or two late
    return read + lag > end || end == 0 ? 1 : static_cast<double>(read) / static_cast<double>(end + 1);
}

void RunController::setCrosshair(std::optional<Tick> tick) {
    if (std::exchange(crosshair_, tick) != tick) {
        emit crosshairMoved();
    }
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
    subscribeAll(std::nullopt);
}

void RunController::subscribeAll(std::optional<RunId> renewed, std::optional<RunId> copied) {
    std::vector<ShownRun> runs{{kPresentRun, snapshot_.model}};
    for (const PinnedRun& own : pinned_) {
        runs.push_back({own.id, own.model(), own.name, own.look});
    }
    for (ShownRun& run : runs) {
        run.continues =
            run.id == renewed ? std::nullopt : std::optional(run.id == copied ? kPresentRun : run.id);
    }
    command::Watch watch;
    columns_.clear();
    for (Subscriber& subscriber : subscribers_) {
        subscriber.before = columns_;
        for (auto& [run, channels] : subscriber.sink->subscribe(runs).channels) {
            columns_[run] += channels.size();
            std::ranges::move(channels, std::back_inserter(watch.channels[run]));
        }
    }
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
    std::size_t columns = 0;
    for (const auto& [run, count] : columns_) {
        columns += count;
    }
    for (const TelemetryBlock& block : output.telemetry) {
        if (block.subscription == subscription_) {
            for (auto& [sink, before] : subscribers_) {
                sink->take({block, before[block.run], columns_[block.run], columns});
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
