#include "ui/study/lap_study.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QComboBox>

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostRidersLogged = 8;
constexpr std::size_t kColumnsEach = 3;

/// One that the rider's kind lacks gives no number.
Channel loggedChannel(const Model& model, std::size_t rider, std::string_view key) {
    const std::vector<Channel> all = bodyChannels(model.scene.specOf(rider).kind(), rider);
    const auto found = std::ranges::find(all, key, [](const Channel& own) { return own.info.key; });
    return found != all.end() ? *found : Channel{.read = [](const Instant& /*now*/) { return std::nan(""); }};
}

std::vector<LapRecord> withoutValues(std::vector<LapRecord> laps) {
    for (LapRecord& lap : laps) {
        for (LapRecord::Sample& sample : lap.samples) {
            sample.value = std::nan("");
        }
    }
    return laps;
}

} // namespace

QString LapStudy::Entry::name() const {
    const QString own = ui::nameOf(run.model->scene.riders[rider]);
    return run.id == kPresentRun ? own : QStringLiteral("%1, %2").arg(own, run.name);
}

QColor LapStudy::Entry::paint() const {
    return asInk(paintOf(run.model->scene, rider));
}

const Track& LapStudy::Entry::track() const {
    return run.model->surfaces.tracks()[trackOf(run.model->scene.riders[rider], run.model->scene)];
}

LapStudy::LapStudy(RunController& run, QObject* parent) : QObject(parent), run_(run) {
    run.addSink(this);
    connect(&run, &RunController::snapshotChanged, this, &LapStudy::changed);
    connect(&run, &RunController::crosshairMoved, this, &LapStudy::changed);
    connect(&run, &RunController::modelChanged, this, [this](ModelChange how) {
        if (how == ModelChange::Opened) {
            chosen_ = {};
            channel_ = "speed";
            if (std::exchange(awake_, false)) {
                run_.resubscribe();
            }
        }
    });
}

LapStudy::~LapStudy() {
    run_.removeSink(this);
}

void LapStudy::wake() {
    if (!std::exchange(awake_, true)) {
        run_.resubscribe();
    }
}

void LapStudy::setChannel(const std::string& key) {
    channel_ = key;
    run_.resubscribe();
    emit changed();
}

command::Watch LapStudy::subscribe(std::span<const ShownRun> runs) {
    const std::vector<Channel> channels = channelsOfAnyRider(*runs.front().model);
    auto known = std::ranges::find(channels, channel_, [](const Channel& own) { return own.info.key; });
    known = known == channels.end() ? channels.begin() : known;
    if (known != channels.end()) {
        channel_ = known->info.key;
        signal_.unit = known->info.unit;
        label_ = translated(known->info.label);
    }
    const bool sameChannel = std::exchange(recorded_, channel_) == channel_;
    const std::vector<Entry> earlier = std::exchange(entries_, {});
    command::Watch watch;
    for (const ShownRun& run : awake_ ? runs : runs.first(0)) {
        for (std::size_t rider = 0; rider < std::min(run.model->scene.riders.size(), kMostRidersLogged);
             ++rider) {
            const auto kept = std::ranges::find_if(
                earlier, [&](const Entry& own) { return own.run.id == run.continues && own.rider == rider; });
            Entry& entry = entries_.emplace_back(
                kept != earlier.end() ? *kept : Entry{run, rider, LapLog(*run.model, rider)});
            entry.run = run;
            if (!sameChannel) {
                entry = {run,
                         rider,
                         LapLog(*run.model, rider),
                         {},
                         withoutValues(entry.laps()),
                         std::max(entry.knownUntil, entry.bookmark.read())};
            }
            std::ranges::move(LapLog::channels(*run.model, rider, loggedChannel(*run.model, rider, channel_)),
                              std::back_inserter(watch.channels[run.id]));
        }
    }
    return watch;
}

void LapStudy::take(const Samples& samples) {
    for (auto& [run, rider, log, bookmark, known, knownUntil] : entries_) {
        const Tick before = bookmark.read();
        const TickRange fresh = run.id == samples.block.run ? bookmark.advance(samples) : TickRange();
        if (fresh.to > 0 &&
            (fresh.from < before || fresh.to >= knownUntil)) { // a new run has begun, or this one is whole
            known.clear();
            knownUntil = 0;
        }
        for (Tick tick = fresh.from; tick < fresh.to; ++tick) {
            log.take(tick, samples.row(tick) + kColumnsEach * rider);
        }
    }
}

double LapStudy::shareFilled() const {
    double share = 1;
    for (const Entry& entry : entries_) {
        share = std::min(share, run_.shareRead(entry.run.id, entry.bookmark.read()));
    }
    return share;
}

const LapStudy::Entry* LapStudy::entryOf(LapId id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& own) {
        return own.run.id == id.run && own.rider == id.rider && id.lap < own.laps().size();
    });
    return found == entries_.end() ? nullptr : &*found;
}

const LapRecord* LapStudy::lapOf(LapId id) const {
    const Entry* entry = entryOf(id);
    return entry != nullptr ? &entry->laps()[id.lap] : nullptr;
}

QString LapStudy::nameOf(LapId id) const {
    const Entry& entry = *entryOf(id);
    return entry.track().closed() ? tr("%1, lap %2").arg(entry.name(), QLocale().toString(id.lap + 1))
                                  : entry.name();
}

std::vector<LapId> LapStudy::laps() const {
    std::vector<LapId> all;
    for (const Entry& entry : entries_) {
        for (std::size_t lap = 0; lap < entry.laps().size(); ++lap) {
            all.push_back({entry.run.id, entry.rider, lap});
        }
    }
    return all;
}

const LapStudy::Entry* LapStudy::beforeChange() const {
    const std::vector<Rider>& present = run_.model().scene.riders;
    const Entry* latest = nullptr;
    for (const Entry& entry : entries_) {
        const Rider& then = entry.run.model->scene.riders[entry.rider];
        if (entry.run.id != kPresentRun && entry.rider < present.size() &&
            present[entry.rider].id == then.id && present[entry.rider].vehicle != then.vehicle &&
            (latest == nullptr || entry.run.id > latest->run.id)) {
            latest = &entry;
        }
    }
    return latest;
}

std::optional<LapId> LapStudy::chosen(Slot slot) const {
    const auto ownChoice = [this](Slot own) {
        const std::optional<LapId>& id = chosen_.at(static_cast<std::size_t>(own));
        return id && lapOf(*id) != nullptr ? id : std::nullopt;
    };
    if (const std::optional<LapId> id = ownChoice(slot)) {
        return id;
    }
    std::vector<LapId> all = laps();
    const std::optional<LapId> other =
        slot == Slot::Reference ? ownChoice(Slot::Compared) : chosen(Slot::Reference);
    // A run that has just been pinned is its own copy, and the two have nothing to show.
    std::erase_if(all, [&](LapId id) {
        return other && id.rider == other->rider && id.lap == other->lap &&
               (id.run == other->run || (lapOf(id)->time() && lapOf(id)->time() == lapOf(*other)->time()));
    });
    if (const Entry* before = beforeChange()) {
        const RunId run = slot == Slot::Reference ? before->run.id : kPresentRun;
        const auto isOthers = [&](LapId id) { return id.run != run || id.rider != before->rider; };
        if (!std::ranges::all_of(all, isOthers)) {
            std::erase_if(all, isOthers);
        }
    }
    const auto timeOf = [this](LapId id) {
        const LapRecord& lap = *lapOf(id);
        return lap.covers({0, lap.length}) ? lap.time().value_or(kInfinity) : kInfinity;
    };
    return all.empty() ? std::nullopt : std::optional(std::ranges::min(all, {}, timeOf));
}

void LapStudy::choose(Slot slot, LapId id) {
    const Slot other = slot == Slot::Reference ? Slot::Compared : Slot::Reference;
    chosen_.at(static_cast<std::size_t>(other)) = chosen(other) == id ? chosen(slot) : chosen(other);
    chosen_.at(static_cast<std::size_t>(slot)) = id;
    emit changed();
}

std::optional<Tick> LapStudy::tickAt(LapId id, double s) const {
    const LapRecord* lap = id.run == kPresentRun ? lapOf(id) : nullptr;
    const std::optional<LapRecord::Sample> there = lap != nullptr ? lap->at(s) : std::nullopt;
    return there ? std::optional(nearestTick(lap->began + there->time)) : std::nullopt;
}

void LapStudy::pointAt(std::optional<double> s, LapId lap) {
    pointedAt_ = s;
    run_.setCrosshair(s ? tickAt(lap, *s) : std::nullopt);
    emit changed();
}

void LapStudy::goTo(LapId id, double s) const {
    if (const std::optional<Tick> tick = tickAt(id, s)) {
        run_.seek(*tick);
    }
}

double LapStudy::timeRead() const {
    return secondsAt(run_.crosshair().value_or(run_.snapshot().state.tick));
}

std::optional<double> LapStudy::placeOn(LapId id) const {
    const LapRecord* lap = id.run == kPresentRun ? lapOf(id) : nullptr;
    const std::optional<LapRecord::Sample> there =
        lap != nullptr ? lap->atTime(timeRead() - lap->began) : std::nullopt;
    return pointedAt_ || !there ? pointedAt_ : there->s;
}

std::optional<LapId> LapStudy::presentLapOf(std::size_t rider) const {
    const Entry* entry = entryOf({kPresentRun, rider, 0});
    if (entry == nullptr) {
        return std::nullopt;
    }
    const std::vector<LapRecord>& all = entry->laps();
    const auto next = std::ranges::upper_bound(all.begin() + 1, all.end(), timeRead(), {}, &LapRecord::began);
    return LapId{kPresentRun, rider, static_cast<std::size_t>(next - all.begin()) - 1};
}

QComboBox* newChannelBox(LapStudy& study, RunController& run) {
    auto* box = new QComboBox;
    box->setObjectName(QStringLiteral("lapChannel"));
    box->setAccessibleName(LapStudy::tr("Channel along the lap"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    box->setMaxVisibleItems(18);
    box->setStyleSheet(QStringLiteral("combobox-popup: 0")); // or it would be as high as the screen
    const auto list = [box, &run] {
        box->clear();
        for (const Channel& channel : channelsOfAnyRider(run.model())) {
            box->addItem(translated(channel.info.label), toQString(channel.info.key));
        }
    };
    list();
    QObject::connect(&run, &RunController::modelChanged, box, list);
    QObject::connect(&study, &LapStudy::changed, box,
                     [box, &study] { box->setCurrentIndex(box->findData(toQString(study.channel()))); });
    QObject::connect(box, &QComboBox::activated, &study,
                     [box, &study] { study.setChannel(box->currentData().toString().toStdString()); });
    return box;
}

} // namespace trackyard::ui
