#pragma once

#include "kinds/car/balance.h"
#include <QWidget>

namespace trackyard::ui {

/// How a car corners: its understeer on a scale, beside that of its model, and the limit of its grip.
class BalanceGauge : public QWidget {
    Q_OBJECT

public:
    BalanceGauge();

    /// `model` is the car as the garage has it, if it has.
    void setCar(const car::Spec& spec, const std::optional<car::Spec>& model);
    QSize sizeHint() const override { return {180, 3 * fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList lines() const;

    car::Balance own_;
    std::optional<double> usual_; ///< degrees for each g
};

} // namespace trackyard::ui
