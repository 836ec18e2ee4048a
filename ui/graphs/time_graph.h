#pragma once

#include "ui/document/run_controller.h"
#include "ui/graphs/curve_item.h"

#include <QWidget>

class QComboBox;
class QValueAxis;

namespace trackyard::ui {

/// One chosen channel against time: a curve for each rider, or one for a channel of the energy ledger.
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

private:
    std::vector<Channel> subscribe(const Model& model) override;
    void take(const Samples& samples) override;
    void listChannels();
    void restyle();
    void fitAxes();

    RunController& run_;
    QComboBox* chooser_;
    QChart* chart_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    std::vector<Curve> curves_;
    CurveItem* curveItem_;
};

} // namespace trackyard::ui
