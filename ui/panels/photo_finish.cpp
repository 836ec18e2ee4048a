#include "ui/panels/photo_finish.h"

#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

// In lane widths, which suit any surface. A toy car is nearly two long.
constexpr double kCloseMargin = 1;
constexpr double kRunIn = 3;

constexpr double kSpeed = 0.01;
constexpr double kLongestRunIn = 0.05; ///< s, which takes five to watch

} // namespace

PhotoFinish::PhotoFinish(RunController& run, RaceView& view, QAction* action)
    : QObject(action), run_(run), view_(view) {
    const auto offer = [this, action] { action->setEnabled(closeFinish().has_value()); };
    connect(&run.log(), &EventLog::grown, this, offer);
    connect(&run.log(), &EventLog::cleared, this, offer);
    connect(&run, &RunController::snapshotChanged, this, &PhotoFinish::follow);
    connect(&run, &RunController::modelChanged, this, &PhotoFinish::leave);
    connect(action, &QAction::triggered, this, &PhotoFinish::start);
    offer();
}

std::optional<PhotoFinish::Finish> PhotoFinish::closeFinish() const {
    const Scene& scene = run_.model().scene;
    const Event* winner = nullptr;
    for (const Event& event : run_.log().events()) {
        if (event.type == EventType::Finished && winner == nullptr) {
            winner = &event;
        } else if (event.type == EventType::Finished) {
            const std::size_t track = trackOf(scene.riders[event.body], scene);
            const bool close = track == trackOf(scene.riders[winner->body], scene) &&
                               (event.time - winner->time) * event.speed <
                                   kCloseMargin * scaleOf(scene.tracks[track].surface).laneWidth;
            return close ? std::optional(Finish{*winner, event}) : std::nullopt;
        }
    }
    return std::nullopt;
}

void PhotoFinish::start() {
    const auto [winner, second] = closeFinish().value();
    const Scene& scene = run_.model().scene;
    const Track& track = run_.model().surfaces.tracks()[trackOf(scene.riders[winner.body], scene)];
    const double runIn = std::min(kLongestRunIn, kRunIn * track.laneWidth() / std::max(winner.speed, 1e-9));
    showing_ = {std::max<Tick>(0, tickOf(winner) - std::max<Tick>(10, nearestTick(runIn))), tickOf(winner),
                kSpeed};
    arrived_ = false;
    run_.replay(*showing_);

    const double margin = second.time - winner.time;
    const QString first = nameOf(scene.riders[winner.body]);
    const QString other = nameOf(scene.riders[second.body]);
    const QString caption = margin == 0
                                ? tr("A dead heat: %1 and %2").arg(first, other)
                                : tr("%1 beats %2 by %3 ms, or %4")
                                      .arg(first, other, roundQuantity(1000 * margin, Unit::None, 2),
                                           roundQuantity(margin * second.speed, Unit::Metre, 2, "mm"));
    const Frame line =
        track.finish() ? track.pointAt(track.stationAt(*track.finish())).frame : Frame{winner.position};
    view_.showFromAbove({line, track.halfWidth() + track.laneWidth(), caption});
}

void PhotoFinish::follow() {
    if (!showing_) {
        return;
    }
    const Tick tick = run_.snapshot().state.tick;
    // A little past the freeze too, so that the others can be stepped over the line.
    if (tick >= showing_->from &&
        tick <= showing_->until + (arrived_ ? showing_->until - showing_->from : -1)) {
        arrived_ = true;
    } else if (arrived_) {
        leave();
    }
}

void PhotoFinish::leave() {
    showing_.reset();
    view_.endShot();
}

} // namespace trackyard::ui
