#include "ui/kinds/car/dashboard.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dial.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kFace = 0xe61a202a;

void paintPedal(QPainter& painter, const QRectF& slot, double pressed, QRgb colour, const QString& letter) {
    const QRectF bar = slot.adjusted(2, 0, -2, -painter.fontMetrics().height());
    painter.fillRect(bar, QColor(255, 255, 255, 40));
    painter.fillRect(bar.adjusted(0, (1 - pressed) * bar.height(), 0, 0), QColor(colour));
    painter.setPen(QColor(0xa3afc0));
    painter.drawText(slot, Qt::AlignHCenter | Qt::AlignBottom, letter);
}

QString gearText(int gear) {
    if (gear > 0) {
        return QString::number(gear);
    }
    return gear == 0 ? Text::tr("N") : Text::tr("R");
}

} // namespace

void paintDashboard(QPainter& painter, const QRectF& viewport, const car::State& car, const QString& name,
                    const QColor& paint) {
    constexpr double kPedalWidth = 13; // px
    const car::Spec& spec = car.setup->spec;
    const double size = std::clamp(viewport.height() / 3.4, 66.0, 110.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(painter.font(), 0.85));
    const double title = painter.fontMetrics().height() + 2;
    const QRectF panel(viewport.bottomLeft() + QPointF(6, -size - title - 26),
                       QSizeF(2.4 * size + 3 * kPedalWidth + 16, size + title + 2));
    painter.setPen(QPen(paint, 2));
    painter.setBrush(QColor::fromRgba(kFace));
    painter.drawRoundedRect(panel, 8, 8);
    painter.setPen(Qt::white);
    painter.drawText(
        panel.adjusted(8, 2, -8, 0), Qt::AlignLeft,
        painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(panel.width()) - 16));

    const QRectF square(panel.topLeft() + QPointF(5, title + 1), QSizeF(size, size));
    const double limiter = spec.engine.limiter;
    paintDial(painter, square,
              {car::rpmOf(car.engineSpeed), 1000 * std::ceil(limiter / 1000 + 0.5), limiter - 500, 1000,
               Text::tr("rpm")});
    const Measure speed = roadSpeedMeasure();
    const double top = 20 * std::ceil(limiter / car.setup->rpmAt(speed.size, spec.gearbox.gears()) / 20);
    paintDial(painter, square.translated(1.4 * size, 0),
              {norm(car.chassis.velocity) / speed.size, top, 2 * top,
               std::max(20.0, roundDownNicely(top / 6)), toQString(speed.symbol)});
    QRectF slot(square.topLeft() + QPointF(2.4 * size + 5, 2), QSizeF(kPedalWidth, size - 4));
    for (const auto& [pressed, colour, letter] :
         {std::tuple{car.controls.clutch, 0x56b4e9U, Text::tr("C")},
          {std::max(car.controls.brake, car.controls.handbrake), Dial::kRed, Text::tr("B")},
          {car.controls.throttle, 0x35d69fU, Text::tr("T")}}) {
        paintPedal(painter, slot, pressed, colour, letter);
        slot.translate(kPedalWidth, 0);
    }
    painter.setPen(QColor(0xffb020));
    painter.setFont(scaledFont(painter.font(), 2, QFont::Bold));
    painter.drawText(QRectF(square.topRight(), QSizeF(0.4 * size, size)), Qt::AlignCenter,
                     gearText(car.controls.gear));
    painter.restore();
}

} // namespace trackyard::ui
