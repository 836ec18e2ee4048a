#pragma once

#include "run/series.h"
#include "ui/document/run_controller.h"

#include <QColor>

#include <thread>

namespace trackyard::ui {

/// One formula's values through a run.
struct Signal {
    std::string formula; ///< with a rider in place of each
    Unit unit = Unit::None;
    int secondsPower = 0;
    Trace trace;

    /// What to multiply its values by to show them, and their unit then.
    double scale() const;
    QString symbol() const;
};

struct Curve {
    std::string source; ///< as the scene has it
    QString name;
    QString label;   ///< of what it measures, without its rider
    QString problem; ///< why it cannot be plotted, if it cannot
    QColor paint;
    Run run = Run::Present;
    std::size_t plot = 0;
    std::optional<std::size_t> rider;
    bool layer = false; ///< of an energy graph: it is the sum of its own part and the layers under it
    Signal y;
    std::optional<Signal> x;
    bool dotted = false; ///< it has its car's paint, and so has another curve of its plot
};

/// The curves of one graph, for the present run and the pinned one.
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

    command::Watch subscribe(const Model& present, const Model* pinned) override;
    void take(const Samples& samples) override;

signals:

    void detailArrived();

private:
    void addCurves(const Model& present, const Model* pinned, const std::string& source, std::size_t plot);
    void addGhostOf(const Curve& curve, const Model& pinned, std::optional<std::size_t> rider);
    void addEnergyCurves();
    /// In the order of that run's telemetry.
    std::vector<Signal*> signalsOf(Run run);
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

/// Such as "Speed", or the formula itself if it is more than one channel.
QString labelOf(const Model& model, const std::string& formula);

} // namespace trackyard::ui
