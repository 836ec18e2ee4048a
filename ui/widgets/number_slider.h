#pragma once

#include "core/parameter.h"

#include <QSlider>

namespace trackyard::ui {

/// A slider for any parameter. Most have limits far wider than anyone wants, so it covers a range around the
/// value, and takes a new one whenever it is let go at an end.
class NumberSlider : public QSlider {
    Q_OBJECT

public:
    NumberSlider(const Parameter& parameter, ValueType type);

    void showValue(double value);

signals:
    /// To a round number of the measure that is shown.
    void slid(double value);

protected:
    /// Scrolling through a form must not change it.
    void wheelEvent(QWheelEvent* event) override;

private:
    void centreOn(double value);
    double valueAt(int stop) const;

    Parameter parameter_;
    ValueType type_;
    Interval range_;
    bool logarithmic_ = false;
    double shown_ = 0;
};

} // namespace trackyard::ui
