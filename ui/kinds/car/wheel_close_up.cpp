#include "ui/kinds/car/wheel_close_up.h"

#include "ui/scenery/road_painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr int kCords = 12;

/// So that the tire's greatest shift, at its grip, is about a quarter of its radius.
double magnificationOf(const car::Setup& setup) {
    const double radius = setup.spec.tires.radius;
    const double compliance = 1 / setup.radialWall.stiffness + radius * radius / setup.windUpWall.stiffness;
    return roundDownNicely(
        std::max(1.0, 0.4 * radius / (compliance * setup.mass * car::kStandardGravity / 4)));
}

QPointF onCircle(QPointF centre, double radius, double angle) {
    return centre +
           radius * QPointF(std::sin(angle), -std::cos(angle)); // clockwise, as it rolls to the right
}

} // namespace

QRectF wheelCloseUpArea(const QRectF& viewport) {
    const double height = std::clamp(viewport.height() * 0.55, 110.0, 230.0);
    return {viewport.bottomRight() - QPointF(1.25 * height + 6, height + 24), QSizeF(1.25 * height, height)};
}

void paintWheelCloseUp(QPainter& painter, const QRectF& area, const car::State& car, std::size_t index,
                       const QColor& paint) {
    const car::Setup& setup = *car.setup;
    const car::Wheel& wheel = car.wheels.at(index);
    const double times = magnificationOf(setup);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(painter.font(), 0.82));
    painter.setPen(QPen(paint, 2));
    painter.setBrush(theme().panel.lightness() < 128 ? theme().panel.lighter(260)
                                                     : theme().panel); // behind black rubber
    painter.drawRect(area);
    painter.setClipRect(area.adjusted(1, 1, -1, -1));

    const double line = painter.fontMetrics().height();
    const double radius = (area.height() - 2 * line - 10) / 2; // px
    const double scale = radius / setup.spec.tires.radius;
    const double road = area.bottom() - line - 3;
    const Vec3 shift = car.mounting(index).axesOf(wheel).localOf(wheel.ring.position - wheel.hub.position);
    const QPointF ring(area.center().x() + times * scale * shift.x,
                       road - radius + scale * std::max(wheel.depth, -0.2 * setup.spec.tires.radius));
    const QPointF hub(area.center().x(), ring.y() + times * scale * shift.y);
    const double rim = radius * (1 - setup.spec.tires.profile);
    const double ringAngle = wheel.rimAngle - times * wheel.windUp;

    painter.setPen(QPen(QColor(0x1d2026), 0.16 * radius));
    painter.setBrush(QColor(0x4a515d));
    painter.drawEllipse(ring, 0.92 * radius, 0.92 * radius);
    for (int i = 0; i < kCords; ++i) { // the sidewall, from the rim to the ring
        const double angle = 2 * kPi * i / kCords;
        painter.setPen(QPen(QColor(i == 0 ? 0xffd24a : 0xc5cedb), i == 0 ? 2.6 : 1.4));
        painter.drawLine(onCircle(hub, rim, wheel.rimAngle + angle),
                         onCircle(ring, 0.86 * radius, ringAngle + angle));
    }
    painter.setPen(QPen(QColor(0x7d8791), 1.5));
    painter.setBrush(QColor(0xe3e8ee));
    painter.drawEllipse(hub, rim, rim);
    for (int i = 0; i < 4; ++i) {
        painter.drawLine(hub, onCircle(hub, rim, wheel.rimAngle + kPi * i / 2));
    }
    painter.fillRect(QRectF(QPointF(area.left(), road), area.bottomRight()),
                     QColor(surfaceColour(wheel.ground.grip)));
    if (wheel.load > 0) { // the patch, which is red while it slides
        const double middle = ring.x() - times * scale * wheel.patch.deflection.x;
        painter.fillRect(QRectF(middle - 0.3 * radius, road - 2, 0.6 * radius, 4),
                         QColor(wheel.patch.slip > car::kPeakSlip ? 0xff5545 : 0x35d69f));
    }

    const QStringList names{Text::tr("Front left"), Text::tr("Front right"), Text::tr("Rear left"),
                            Text::tr("Rear right")};
    const QRectF text = area.adjusted(5, 2, -5, -1);
    painter.setPen(theme().text);
    painter.drawText(text, Qt::AlignLeft, names.at(static_cast<int>(index)) + QStringLiteral(" ▸"));
    painter.drawText(text, Qt::AlignRight, Text::tr("%1×").arg(times));
    painter.setPen(wheel.ground.grip < 0.4 ? Qt::black : Qt::white);
    painter.drawText(text, Qt::AlignLeft | Qt::AlignBottom,
                     quantity(tireShiftOf(wheel, car.mounting(index)), 1, Unit::Metre, "mm"));
    painter.drawText(text, Qt::AlignRight | Qt::AlignBottom,
                     Text::tr("slip %1%").arg(std::lround(100 * wheel.slip)));
    painter.restore();
}

} // namespace trackyard::ui
