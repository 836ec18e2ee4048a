#include "ui/widgets/number_slider.h"

#include "core/vec3.h"
#include "ui/widgets/units.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace trackyard::ui {
namespace {

constexpr int kStops = 100;
constexpr double kReach = 4; ///< how many times smaller or larger one drag can make a size

} // namespace

NumberSlider::NumberSlider(const Parameter& parameter, ValueType type)
    : QSlider(Qt::Horizontal), parameter_(parameter), type_(type) {
    setRange(0, kStops);
    setFocusPolicy(Qt::NoFocus); // its box takes the keys
    setMinimumWidth(44);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QSlider::valueChanged, this, [this](int stop) {
        const double exact = valueAt(stop);
        const Measure measure = shownMeasure(parameter_, exact);
        const double step =
            type_ == ValueType::Integer
                ? 1
                : measure.size * roundDownNicely(2 * std::abs(valueAt(stop + 1) - exact) / measure.size);
        emit slid(std::clamp(tidied(step * std::round(exact / step)) + 0.0, parameter_.limits.least,
                             parameter_.limits.most));
    });
    connect(this, &QSlider::sliderReleased, this, [this] { showValue(shown_); }, Qt::QueuedConnection);
}

void NumberSlider::showValue(double value) {
    shown_ = value;
    if (isSliderDown()) {
        return;
    }
    const auto shareOf = [&] {
        return logarithmic_ ? std::log(value / range_.least) / std::log(range_.most / range_.least)
                            : (value - range_.least) / (range_.most - range_.least);
    };
    if (const bool wellInside = range_.least < range_.most && shareOf() > 0.04 && shareOf() < 0.96;
        !wellInside) {
        centreOn(value);
    }
    const QSignalBlocker blocker(this);
    setValue(static_cast<int>(std::lround(kStops * std::clamp(shareOf(), 0.0, 1.0))));
}

void NumberSlider::centreOn(double value) {
    const auto [least, most] = parameter_.limits;
    const bool whole = type_ == ValueType::Integer;
    const double size = std::max(std::abs(value), whole ? 10.0 : 1.0);
    // Shares that stand side by side, as a car's two anti-roll bars do, must be on one scale.
    const bool share = parameter_.everydaySymbol == "%" && least == 0;
    logarithmic_ = !whole && !share && least >= 0 && value > 0 && most > 2 * kReach * value;
    if (logarithmic_) {
        range_ = {value / kReach, value * kReach};
    } else if (parameter_.unit == Unit::Degree) {
        range_ = {value - 90, value + 90};
    } else {
        range_ = most - least <= 2 * kReach * size && !whole ? parameter_.limits
                                                             : Interval{value - size, value + size};
    }
    range_ = {std::max(range_.least, least), std::min(range_.most, most)};
    range_ = range_.least < range_.most ? range_ : Interval{least, least + size};
}

double NumberSlider::valueAt(int stop) const {
    const double share = 1.0 * stop / kStops;
    return logarithmic_ ? range_.least * std::pow(range_.most / range_.least, share)
                        : mix(range_.least, range_.most, share);
}

void NumberSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace trackyard::ui
