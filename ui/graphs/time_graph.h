#pragma once

#include "ui/document/run_controller.h"
#include "ui/graphs/curve_item.h"

#include <QWidget>

class QComboBox;
class QValueAxis;

namespace trackyard::ui {

/// One chosen channel against time: a curve for each rider, or one for a channel of the energy ledger. A
/// pinned run's are dashed. A click goes to that time.
class TimeGraph : public QWidget, private TelemetrySink {
    Q_OBJECT

public:
    explicit TimeGraph(RunController& run);
    ~TimeGraph() override;

    const std::vector<Curve>& curves() const { return curves_; }
    /// Chooses a channel such as "speed" or "energy.error". Returns false if there is none.
    bool plot(const QString& key);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    command::Watch subscribe(const Model& present, const Model* pinned) override;
    void take(const Samples& samples) override;
    void listChannels();
    void restyle();
    void fitAxes();
    bool showsGain() const;
    void traceGains();
    std::vector<Mark> eventMarks() const;

    RunController& run_;
    QComboBox* chooser_;
    QChart* chart_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    std::vector<Curve> curves_; ///< the present run's, and then the pinned run's
    std::size_t presentCurves_ = 0;
    std::vector<std::size_t> riders_; ///< whose colour each curve has
    CurveItem* curveItem_;
};

} // namespace trackyard::ui
