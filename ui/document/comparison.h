#pragma once

#include "run/splits.h"
#include "ui/document/telemetry_sink.h"

namespace trackyard::ui {

/// How the present run's riders are doing against those of each pinned run.
class Comparison : public TelemetrySink {
public:
    static constexpr std::size_t kMostRiders = 32;

    /// The stretch of track (m) that the rider has covered in both runs. Nothing if it has no counterpart.
    std::optional<Interval> common(RunId pinned, std::size_t rider) const;
    /// In seconds, at that progress along the track. Positive is sooner than in the pinned run.
    std::optional<double> gain(RunId pinned, std::size_t rider, double progress) const;
    /// How many ticks of a run it has had.
    Tick read(RunId run) const;

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

private:
    /// Of a present rider's counterpart in one run.
    struct Record {
        RunId run = kPresentRun;
        std::size_t rider = 0;
        Splits splits;
        Bookmark bookmark;
    };

    const Splits* splitsOf(RunId run, std::size_t rider) const;

    std::vector<Record> records_;
};

} // namespace trackyard::ui
