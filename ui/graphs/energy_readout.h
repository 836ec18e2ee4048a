#pragma once

#include "ui/viewport/energy_bars.h"

namespace trackyard::ui {

/// An energy graph's legend: large bars, at one instant.
class EnergyReadout : public QWidget {
public:
    EnergyReadout();

    const std::vector<EnergyBar>& bars() const { return bars_; }
    void setBars(const QString& heading, std::vector<EnergyBar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString heading_;
    std::vector<EnergyBar> bars_;
};

} // namespace trackyard::ui
