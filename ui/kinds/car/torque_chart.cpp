#include "ui/kinds/car/torque_chart.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace trackyard::ui {
namespace {

constexpr double kPointReach = 12; ///< px
constexpr int kPowerSamples = 100;

double kilowattsAt(const car::Engine& engine, double rpm) {
    return valueAt(engine.torque, rpm) * rpm / car::rpmOf(1) / 1000;
}

} // namespace

TorqueChart::TorqueChart() {
    setObjectName(QStringLiteral("torqueChart"));
    setAccessibleName(tr("Torque and power curves"));
    setToolTip(tr("Drag a point of the torque curve. The dashed line is the power."));
    setFixedHeight(130);
    setFont(scaledFont(font(), 0.85));
}

void TorqueChart::setEngine(const car::Engine& engine) {
    engine_ = engine;
    reach_ = {1.04 * std::max(engine.limiter, engine.torque.back().x), 1.3 * std::max(1.0, engine.peak().y)};
    held_.reset();
    update();
}

QRectF TorqueChart::area() const {
    return QRectF(rect()).adjusted(1, fontMetrics().height() + 2, -1, -fontMetrics().height() - 1);
}

QPointF TorqueChart::pixelOf(Vec2 point) const {
    return area().bottomLeft() +
           QPointF(point.x / reach_.x * area().width(), -point.y / reach_.y * area().height());
}

void TorqueChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(area(), theme().panel);
    const double step = roundDownNicely(reach_.x / 3);
    for (int i = 1; i * step < reach_.x; ++i) {
        const QPointF foot = pixelOf({i * step, 0});
        painter.setPen(theme().border);
        painter.drawLine(foot, pixelOf({i * step, reach_.y}));
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(std::min(foot.x() - 25, width() - 45.0), foot.y(), 50, height() - foot.y()),
                         Qt::AlignCenter, QString::number(i * step));
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, tr("rpm"));

    Vec2 peakPower;
    for (int i = 0; i <= kPowerSamples; ++i) {
        const double rpm = mix(engine_.idle, engine_.limiter, 1.0 * i / kPowerSamples);
        peakPower =
            kilowattsAt(engine_, rpm) > peakPower.y ? Vec2{rpm, kilowattsAt(engine_, rpm)} : peakPower;
    }
    QPolygonF torque;
    QPolygonF power;
    for (int i = 0; i <= kPowerSamples; ++i) {
        const double rpm = mix(engine_.idle, engine_.limiter, 1.0 * i / kPowerSamples);
        torque << pixelOf({rpm, valueAt(engine_.torque, rpm)});
        power << pixelOf({rpm, 0.93 * reach_.y * kilowattsAt(engine_, rpm) / std::max(1e-9, peakPower.y)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().bad, 1.4, Qt::DashLine));
    painter.drawPolyline(power);
    painter.drawText(rect(), Qt::AlignRight,
                     tr("%1 at %2")
                         .arg(quantity(1000 * peakPower.y, 0, Unit::Watt, "kW"))
                         .arg(50 * std::lround(peakPower.x / 50)));
    painter.setPen(QPen(theme().accent, 2));
    painter.drawPolyline(torque);
    const Vec2 shown = held_ ? engine_.torque[*held_] : engine_.peak();
    painter.drawText(rect(), Qt::AlignLeft,
                     tr("%1 at %2").arg(roundQuantity(shown.y, Unit::NewtonMetre, 4)).arg(shown.x));
    painter.setBrush(theme().panel);
    for (const Vec2 point : engine_.torque) {
        painter.drawEllipse(pixelOf(point), 3.5, 3.5);
    }
}

void TorqueChart::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&](Vec2 point) { return QLineF(pixelOf(point), event->position()).length(); };
    const auto nearest = std::ranges::min_element(engine_.torque, {}, distance);
    held_ = distance(*nearest) < kPointReach ? std::optional<std::size_t>(nearest - engine_.torque.begin())
                                             : std::nullopt;
}

/// A point keeps between its neighbours.
void TorqueChart::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) {
        return;
    }
    std::vector<Vec2>& curve = engine_.torque;
    const std::size_t i = *held_;
    const QPointF at = event->position() - area().bottomLeft();
    const double rpm = 50 * std::round(std::clamp(at.x() / area().width(), 0.0, 1.0) * reach_.x / 50);
    const bool between = (i == 0 || rpm > curve[i - 1].x) && (i + 1 == curve.size() || rpm < curve[i + 1].x);
    curve[i] = {between ? rpm : curve[i].x,
                std::round(std::clamp(-at.y() / area().height(), 0.0, 1.0) * reach_.y)};
    update();
}

void TorqueChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(held_, std::nullopt)) {
        emit curveDragged(std::vector(engine_.torque));
    }
}

} // namespace trackyard::ui
