#include "ui/panels/standings_model.h"

#include "ui/viewport/renderer.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <map>

namespace trackyard::ui {
namespace {

/// A train does not race a ball. So each track has places of its own, and the busiest comes first.
void rankByTrack(std::vector<Standing>& table, const Scene& scene) {
    const auto trackAt = [&](const Standing& standing) {
        return trackOf(scene.riders[standing.rider], scene);
    };
    std::map<std::size_t, int> counts;
    for (Standing& standing : table) {
        standing.place = ++counts[trackAt(standing)];
    }
    std::ranges::stable_sort(table, {}, [&](const Standing& standing) {
        return std::pair(-counts[trackAt(standing)], trackAt(standing));
    });
}

bool hasNotMoved(const Standing& standing) {
    return standing.result.outcome == Outcome::Stopped && standing.result.time == 0;
}

} // namespace

StandingsModel::StandingsModel(RunController& run) : run_(run) {
    connect(&run, &RunController::modelChanged, this, &StandingsModel::refresh);
    connect(&run, &RunController::snapshotChanged, this, &StandingsModel::refresh);
    refresh();
}

void StandingsModel::refresh() {
    std::vector<Standing> table = standings(run_.model(), run_.snapshot().state);
    for (Standing& standing : table) {
        if (const BodyState& own = run_.snapshot().state.bodies[standing.rider];
            standing.result.outcome == Outcome::Running) {
            standing.result.speed = riderUiOf(own).shownSpeed(own, standing.result.speed);
        }
    }
    if (!isRace(run_.model().scene)) {
        std::ranges::sort(table, {}, &Standing::rider);
    } else if (topicOf(run_.model().scene) == nullptr) {
        rankByTrack(table, run_.model().scene);
    }
    if (table.size() != table_.size()) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
    } else if (!table.empty()) {
        table_ = std::move(table);
        emit dataChanged(index(0), index(static_cast<int>(table_.size()) - 1));
    }
}

QString StandingsModel::statusOf(const Standing& standing) const {
    const Snapshot& now = run_.snapshot();
    const BodyState& own = now.state.bodies[standing.rider];
    switch (standing.result.outcome) {
    case Outcome::Running: break;
    case Outcome::Finished:
    case Outcome::Derailed:
    case Outcome::Floor: return outcomeText(standing.result.outcome);
    case Outcome::Crashed:
    case Outcome::Stopped:
        if (own.kind().can(Ability::Driven) || own.kind().can(Ability::Couples)) { // a wreck slides on
            return outcomeText(standing.result.outcome);
        }
        return tr("%1 at %2")
            .arg(hasNotMoved(standing) ? tr("Standing") : outcomeText(standing.result.outcome),
                 quantity(standing.distance, 2, Unit::Metre));
    }
    if (const QString words = riderUiOf(own).status(now, own); !words.isEmpty()) {
        return words;
    }
    if (now.status == RunStatus::Over) {
        return isRace(run_.model().scene) ? tr("Out of time") : tr("The run is over");
    }
    if (now.state.tick == 0) {
        const Scene& scene = run_.model().scene;
        const Rider& rider = scene.riders[standing.rider];
        return scene.tracks[trackOf(rider, scene)].lanes > 1 ? tr("Ready in lane %1").arg(rider.lane)
                                                             : tr("Ready");
    }
    const Kinematics motion = kinematicsOf(run_.model(), now.state, standing.rider);
    if (motion.airborne) {
        return tr("In the air");
    }
    if (const int laps = run_.model().scene.tracks[motion.location.track].laps;
        laps > 0 && motion.alongTrack >= 0) {
        return tr("Lap %1 of %2").arg(motion.location.lap + 1).arg(laps);
    }
    return motion.alongTrack < 0 ? tr("Rolling back") : outcomeText(Outcome::Running);
}

/// In time between riders that have finished, and in distance until then.
QString StandingsModel::gapOf(const Standing& standing) const {
    const Standing& leader = table_.front();
    if (standing.place == 1) {
        return {};
    }
    if (standing.result.outcome == Outcome::Finished) {
        return u'+' + quantity(standing.result.time - leader.result.time, 4, Unit::Second);
    }
    const Scene& scene = run_.model().scene;
    if (trackOf(scene.riders[standing.rider], scene) != trackOf(scene.riders[leader.rider], scene) ||
        scene.riders[standing.rider].vehicle.can(Ability::Couples)) {
        return {}; // distances on two tracks do not compare
    }
    double ahead = leader.distance;
    if (leader.result.outcome == Outcome::Finished) { // it rolls on
        ahead = finishDistanceOf(run_.model(), standing.rider).value_or(ahead);
    }
    const double behind = ahead - standing.distance;
    if (behind < 5e-5) { // level, or a wreck that slid past
        return {};
    }
    return u'−' + (behind < 0.01 ? quantity(behind, 1, Unit::Metre, "mm") : quantity(behind, 2, Unit::Metre));
}

/// Against the run that was pinned last: where the rider is now or finished, or as far as it got in both.
GhostGap StandingsModel::gainOf(const Standing& standing) const {
    const RunId pinned = run_.pinned().empty() ? kPresentRun : run_.pinned().back().id;
    const auto isWhole = [this](RunId run) { return run_.shareRead(run, run_.comparison().read(run)) == 1; };
    const std::optional<Interval> common = isWhole(kPresentRun) && isWhole(pinned)
                                               ? run_.comparison().common(pinned, standing.rider)
                                               : std::nullopt;
    const double distance =
        standing.result.outcome == Outcome::Finished
            ? std::min(standing.distance, finishDistanceOf(run_.model(), standing.rider).value_or(kInfinity))
            : standing.distance;
    const auto gain = common
                          ? run_.comparison().gain(pinned, standing.rider, std::min(distance, common->most))
                          : std::nullopt;
    if (!gain || run_.snapshot().state.tick == 0) {
        return {};
    }
    if (distance >
        common->most +
            scaleOf(run_.model()
                        .scene.tracks[trackOf(run_.model().scene.riders[standing.rider], run_.model().scene)]
                        .surface)
                .laneWidth) {
        return {tr("past its ghost's end")};
    }
    const QString time = quantity(std::abs(*gain), 3, Unit::Second);
    if (std::abs(*gain) < kStep) {
        return {tr("level with ghost")};
    }
    return {(*gain > 0 ? tr("%1 gained") : tr("%1 lost")).arg(time), *gain};
}

StandingRow StandingsModel::rowAt(int row) const {
    const Standing& standing = table_.at(static_cast<std::size_t>(row));
    const Result& result = standing.result;
    const QString speed = quantity(result.speed, 2, Unit::MetrePerSecond);
    const bool race = isRace(run_.model().scene);
    const QString place =
        run_.snapshot().state.tick == 0 ? QStringLiteral("–") : QString::number(standing.place);
    return {.rider = standing.rider,
            .outcome = result.outcome,
            .place = race ? place : QString(),
            .name = nameOf(run_.model().scene.riders[standing.rider]),
            .status = statusOf(standing),
            .time = hasNotMoved(standing) ? QString() : quantity(result.time, 4, Unit::Second),
            .gap = race ? gapOf(standing) : QString(),
            .speed = result.outcome == Outcome::Running || result.speed == 0 ? speed : tr("at %1").arg(speed),
            .scaleSpeed = riderUiOf(run_.snapshot().state.bodies[standing.rider]).aside(result.speed),
            .ghost = gainOf(standing)};
}

int StandingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.size());
}

QVariant StandingsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) {
        const StandingRow row = rowAt(index.row());
        return QStringList{row.place, row.name,  row.status,     row.time,
                           row.gap,   row.speed, row.scaleSpeed, row.ghost.text}
            .join(QStringLiteral(", "));
    }
    if (role == Qt::ToolTipRole) {
        const StandingRow row = rowAt(index.row());
        const BodyState& own = run_.snapshot().state.bodies[row.rider];
        return plainToolTip(tr("%1: %2. Click to follow it.").arg(row.name, riderUiOf(own).details(own)));
    }
    return {};
}

} // namespace trackyard::ui
