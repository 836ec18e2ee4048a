#pragma once

#include "run/lap_log.h"
#include "ui/document/run_controller.h"
#include "ui/graphs/curves.h"

class QComboBox;

namespace trackyard::ui {

/// One lap of one rider in one run.
struct LapId {
    RunId run = kPresentRun;
    std::size_t rider = 0;
    std::size_t lap = 0;

    friend bool operator==(LapId, LapId) = default;
};

/// The laps of the present run and the pinned ones, with one channel along them, and the two that are being
/// compared. It records nothing until someone has looked.
class LapStudy : public QObject, public TelemetrySink {
    Q_OBJECT

public:
    /// One rider in one run.
    struct Entry {
        ShownRun run;
        std::size_t rider = 0;
        LapLog log;
        Bookmark bookmark;
        /// The laps as they were known before the channel was changed, without its values, until the log has
        /// caught up.
        std::vector<LapRecord> known;
        Tick knownUntil = 0;

        const std::vector<LapRecord>& laps() const {
            return bookmark.read() < knownUntil ? known : log.laps();
        }

        QString name() const;
        QColor paint() const;
        const Track& track() const;
    };
    enum class Slot : std::uint8_t { Reference, Compared };

    LapStudy(RunController& run, QObject* parent);
    ~LapStudy() override;

    void wake();
    const std::vector<Entry>& entries() const { return entries_; }
    /// Both are null if there is no such lap.
    const Entry* entryOf(LapId id) const;
    const LapRecord* lapOf(LapId id) const;
    /// Such as "Hatchback, lap 2".
    QString nameOf(LapId id) const;
    std::vector<LapId> laps() const;
    double shareFilled() const;

    /// The key of a channel that riders have.
    const std::string& channel() const { return channel_; }
    void setChannel(const std::string& key);
    /// For its unit alone.
    const Signal& signal() const { return signal_; }

    const QString& channelLabel() const { return label_; }

    /// Until the user chooses, the reference is the best lap, and the compared one is the next best. If a
    /// vehicle has been changed since a run was pinned, they are its best laps before and after.
    std::optional<LapId> chosen(Slot slot) const;
    void choose(Slot slot, LapId id);

    /// The distance (m) that the pointer is over. It moves the graphs' crosshair to when `lap` was there.
    void pointAt(std::optional<double> s, LapId lap = {});
    /// That, or else where a lap of the present run is at the crosshair or the playhead.
    std::optional<double> placeOn(LapId id) const;
    /// Moves the playhead there, if it is a lap of the present run.
    void goTo(LapId id, double s) const;
    /// The lap that a rider of the present run is on, at the crosshair or the playhead.
    std::optional<LapId> presentLapOf(std::size_t rider) const;
    /// The same time, in s.
    double timeRead() const;

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

signals:
    void changed();

private:
    /// In the latest pinned run in which a rider's vehicle differs from its present one. It may be null.
    const Entry* beforeChange() const;
    std::optional<Tick> tickAt(LapId id, double s) const;

    RunController& run_;
    bool awake_ = false;
    std::string channel_ = "speed";
    std::string recorded_; ///< the channel that the entries have
    Signal signal_;
    QString label_;
    std::vector<Entry> entries_;
    std::array<std::optional<LapId>, 2> chosen_;
    std::optional<double> pointedAt_;
};

/// It lists the channels that riders have, and keeps in step with the study.
QComboBox* newChannelBox(LapStudy& study, RunController& run);

} // namespace trackyard::ui
