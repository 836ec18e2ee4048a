#include "ui/widgets/dial.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {

void paintDial(QPainter& painter, const QRectF& square, const Dial& dial) {
    constexpr double kFirstAngle = 215; ///< degrees anticlockwise from the right, of a dial's zero
    constexpr double kSweep = 250;
    constexpr double kLeastNumbered = 80; ///< px across a dial
    const QFont font = painter.font();
    const double perNumeral = dial.step >= 1000 ? 1000 : 1; // a rev counter's are in thousands
    const int marks = static_cast<int>(dial.most / dial.step);
    const int numberedEvery = 1 + marks * (perNumeral > 1 ? 11 : 18) / static_cast<int>(square.width());
    painter.setFont(scaledFont(font, square.width() > 130 ? 0.95 : 0.8));
    const auto angleOf = [&](double value) {
        return kFirstAngle - kSweep * std::clamp(value / dial.most, 0.0, 1.0);
    };
    const auto pointAt = [&](double value, double share) {
        return square.center() + QLineF::fromPolar(share * square.width() / 2, angleOf(value)).p2();
    };
    for (int mark = 0; mark <= marks; ++mark) {
        const double value = mark * dial.step;
        painter.setPen(QPen(value >= dial.redFrom ? QColor(Dial::kRed) : QColor(0xc5cedb), 1.6));
        painter.drawLine(pointAt(value, 0.86), pointAt(value, 0.98));
        if (square.width() > kLeastNumbered && mark % numberedEvery == 0) {
            painter.drawText(QRectF(pointAt(value, 0.67) - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                             QLocale().toString(value / perNumeral));
        }
    }
    painter.setPen(QPen(QColor(0xffb020), 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(pointAt(dial.value, 0.42), pointAt(dial.value, 0.92));
    painter.setFont(font);
    painter.setPen(QColor(0xa3afc0));
    painter.drawText(square.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom, dial.unit);
    painter.setPen(Qt::white);
    painter.setFont(scaledFont(font, 1.1, QFont::Bold));
    painter.drawText(square, Qt::AlignCenter, QString::number(std::lround(dial.value)));
    painter.setFont(font);
}

} // namespace trackyard::ui
