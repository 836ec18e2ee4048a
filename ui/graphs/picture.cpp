#include "ui/graphs/picture.h"

#include "ui/widgets/units.h"

#include <QLocale>

namespace trackyard::ui {

QList<qreal> dashesOf(Stroke stroke) {
    switch (stroke) {
    case Stroke::Dotted: return {1, 2};
    case Stroke::Dashed: return {5, 3};
    case Stroke::DashDotted: return {8, 3, 2, 3};
    case Stroke::LongDashed: return {14, 5};
    case Stroke::DashDotDotted: return {8, 3, 2, 3, 2, 3};
    case Stroke::Solid:
    case Stroke::Filled: break;
    }
    return {};
}

std::vector<QPolygonF> Picture::pixelsOf(const Line& line, const QRectF& area) const {
    std::vector<QPolygonF> pieces(1);
    auto next = line.breaks.begin();
    for (qsizetype i = 0; i < line.points.size(); ++i) {
        if (next != line.breaks.end() && *next == i) {
            pieces.emplace_back();
            next = std::upper_bound(next, line.breaks.end(), i);
        }
        pieces.back() << pixelOf(line.points[i], line.side, area);
    }
    return pieces;
}

double tickStep(Interval range, double ticks) {
    return roundDownNicely(2.2 * (range.most - range.least) / std::max(2.0, ticks));
}

std::vector<AxisTick> ticksOf(Interval range, double ticks) {
    static const QStringList kPrefixes{"n", "µ", "m", "", "k", "M", "G", "T"};
    const double step = tickStep(range, ticks);
    const double size = std::max(std::abs(range.least), std::abs(range.most));
    const int thousands = size >= 1e5 || size < 1e-3 ? static_cast<int>(std::floor(std::log10(size) / 3)) : 0;
    const bool named = thousands >= -3 && thousands <= 4;
    const double unit = std::pow(1000.0, thousands);
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step / unit) + 1e-9)));
    std::vector<AxisTick> all;
    const double first = std::ceil(range.least / step - 1e-6);
    for (int i = 0; (first + i) * step <= range.most + 1e-6 * step && i < 200; ++i) {
        const double value = (first + i) * step;
        const QString number =
            named ? QLocale().toString(value / unit, 'f', decimals) : QLocale().toString(value, 'g', 3);
        const QString prefix = named && thousands != 0 ? u'\u202f' + kPrefixes[thousands + 3] : QString();
        all.push_back({(value - range.least) / (range.most - range.least),
                       value == 0 ? QLocale().toString(0) : number + prefix});
    }
    return all;
}

Interval roundedOut(Interval range, double steps) {
    constexpr double kNoise = 1e-9; // what rounding leaves of a zero
    const double size = std::max(std::abs(range.least), std::abs(range.most));
    if (range.most - range.least <= std::max(1e-6 * size, kNoise)) { // flat, but for rounding
        range = size < kNoise ? Interval{0, 1} : Interval{range.least - size / 10, range.most + size / 10};
    }
    const double step = tickStep(range, steps);
    return {step * std::floor(range.least / step + 1e-9), step * std::ceil(range.most / step - 1e-9)};
}

} // namespace trackyard::ui
