#pragma once

#include "ui/document/run_controller.h"
#include "ui/graphs/curves.h"

#include <thread>

namespace trackyard::ui {

/// The curves of one graph, for the present run and the pinned ones.
class GraphData : public QObject, public TelemetrySink {
    Q_OBJECT

public:
    GraphData(RunController& run, GraphSpec spec);
    ~GraphData() override;

    const GraphSpec& spec() const { return spec_; }
    const std::vector<Curve>& curves() const { return curves_; }
    const QString& xLabel() const { return xLabel_; }
    /// The name of the rider that every curve is of, if there is such a one.
    const QString& onlyRider() const { return onlyRider_; }
    void setSpec(GraphSpec spec);

    /// If what is kept of the range is too coarse for so many columns, replays it in the background.
    void lookCloselyAt(TickRange range, int columns);
    /// Frees what such replays brought, which is outside the traces' budget.
    void forgetDetail();
    bool replaying() const { return replaying_; }
    /// Of all that has been run. It is less than 1 while a curve is being filled in.
    double shareFilled() const;

    command::Watch subscribe(std::span<const ShownRun> runs) override;
    void take(const Samples& samples) override;

signals:

    void detailArrived();

private:
    /// In the order of that run's telemetry.
    std::vector<Signal*> signalsOf(RunId run);
    void stopReplay();

    RunController& run_;
    GraphSpec spec_;
    std::vector<Curve> curves_;
    QString xLabel_;
    QString onlyRider_;
    TickRange wanted_;
    bool replaying_ = false;
    std::uint64_t replays_ = 0; ///< an answer to an earlier one is dropped
    std::jthread replayer_;
};

} // namespace trackyard::ui
