#include "ui/kinds/train/traction_chart.h"

#include "kinds/train/build.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace trackyard::ui {
namespace {

constexpr double kReach = 12; ///< px
constexpr int kSamples = 200;
constexpr double kKmPerHour = 1 / 3.6; ///< m/s

} // namespace

TractionChart::TractionChart() {
    setObjectName(QStringLiteral("tractionChart"));
    setAccessibleName(tr("Force and power against speed"));
    setMinimumSize(520, 270);
    setFont(scaledFont(font(), 0.9));
}

void TractionChart::setStock(const train::RollingStock& stock) {
    stock_ = stock;
    force_ = forceOf(stock, &train::Wheelset::motorTorque);
    const train::Build build(stock, true);
    adhesive_ = 0;
    for (const train::Anchor& anchor : build.anchors) {
        for (const train::Axle& axle : build.axlesOf(anchor)) {
            adhesive_ += axle.motor > 0 ? axle.share * anchor.share * stock.mass * 9.81 : 0;
        }
    }
    if (!held_) {
        const auto [lowest, highest] = std::ranges::minmax(stock.traction, {}, &Vec2::y);
        mostSpeed_ = 1.15 * std::max(stock.speedLimit, stock.traction.back().x);
        shares_ = {std::min(-0.15, 1.2 * lowest.y), 1.25 * std::max(1.0, highest.y)};
        mostPower_ = std::max(1000.0, 1.15 * std::max(train::ratingOf(stock.traction, force_).peakPower,
                                                      force_ * stock.traction.back().y * mostSpeed_));
    }
    update();
}

QRectF TractionChart::area() const {
    return QRectF(rect()).adjusted(46, fontMetrics().height() + 8, -50, -fontMetrics().height() - 5);
}

QPointF TractionChart::pixelOf(Vec2 point) const {
    return area().bottomLeft() +
           QPointF(point.x / mostSpeed_ * area().width(),
                   -(point.y - shares_.least) / (shares_.most - shares_.least) * area().height());
}

/// To the nearest km/h or mph, and percent.
Vec2 TractionChart::pointAt(QPointF pixel) const {
    const QPointF at = pixel - area().bottomLeft();
    const double unit = roadSpeedMeasure().size;
    const double speed = std::clamp(at.x() / area().width(), 0.0, 1.0) * mostSpeed_;
    const double share = mix(shares_.least, shares_.most, std::clamp(-at.y() / area().height(), 0.0, 1.0));
    return {std::round(1000 * unit * std::round(speed / unit)) / 1000, std::round(100 * share) / 100 + 0.0};
}

void TractionChart::paintAxes(QPainter& painter) const {
    const QRectF plot = area();
    const double line = fontMetrics().height();
    const Measure speed = roadSpeedMeasure();
    const Measure force = shownMeasure(Unit::Newton, 1e3, "kN");
    const Measure power = shownMeasure(Unit::Watt, 1e3, "kW");
    const double speedStep = roundDownNicely(mostSpeed_ / speed.size / 5);
    for (int i = 0; i * speedStep * speed.size < 0.94 * mostSpeed_; ++i) {
        const double x = pixelOf({i * speedStep * speed.size, 0}).x();
        painter.setPen(theme().border);
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(x - 30, plot.bottom() + 3, 60, line), Qt::AlignCenter,
                         QString::number(i * speedStep));
    }
    painter.drawText(rect().adjusted(0, 0, -30, -2), Qt::AlignRight | Qt::AlignBottom,
                     toQString(speed.symbol));
    const double mostForce = std::max(1.0, shares_.most * force_ / force.size);
    const double forceStep = roundDownNicely(mostForce / 4);
    for (int i = 0; i * forceStep < mostForce; ++i) {
        const double y = pixelOf({0, shares_.most * i * forceStep / mostForce}).y();
        painter.setPen(i == 0 ? theme().mutedText : theme().border);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme().accent);
        painter.drawText(QRectF(0, y - line / 2, plot.left() - 5, line), Qt::AlignRight,
                         QString::number(i * forceStep));
    }
    painter.drawText(rect(), Qt::AlignLeft, tr("Force (%1)").arg(toQString(force.symbol)));
    painter.setPen(theme().bad);
    const double powerStep = roundDownNicely(mostPower_ / power.size / 4);
    for (int i = 0; i * powerStep * power.size < mostPower_; ++i) {
        const double y = pixelOf({0, shares_.most * i * powerStep * power.size / mostPower_}).y();
        painter.drawText(QRectF(plot.right() + 5, y - line / 2, 50, line), Qt::AlignLeft,
                         QString::number(i * powerStep));
    }
    painter.drawText(rect(), Qt::AlignRight, tr("Power (%1)").arg(toQString(power.symbol)));
}

void TractionChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(area(), theme().panel);
    paintAxes(painter);
    painter.setPen(theme().mutedText);
    painter.drawText(rect(), Qt::AlignHCenter,
                     force_ > 0 ? tr("Over the dotted line, the wheels spin")
                                : tr("It has no motors. Give it a motor force."));
    QPolygonF force;
    QPolygonF power;
    QPolygonF grip;
    for (int i = 0; i <= kSamples; ++i) {
        const double speed = mostSpeed_ * i / kSamples;
        const double share = valueAt(stock_.traction, speed);
        force << pixelOf({speed, share});
        power << pixelOf({speed, shares_.most * share * force_ * speed / mostPower_});
        grip << pixelOf(
            {speed, stock_.adhesion.value_or(train::adhesionAt(speed)) * adhesive_ / std::max(1.0, force_)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area().adjusted(-6, 0, 6, 0));
    painter.setPen(QPen(theme().mutedText, 1.4, Qt::DotLine));
    painter.drawPolyline(grip);
    painter.setPen(QPen(theme().bad, 1.8, Qt::DashLine));
    painter.drawPolyline(power);
    painter.setPen(QPen(theme().accent, 2.4));
    painter.drawPolyline(force);
    painter.setBrush(theme().panel);
    for (const Vec2 point : stock_.traction) {
        painter.drawEllipse(pixelOf(point), 4, 4);
    }
}

void TractionChart::mousePressEvent(QMouseEvent* event) {
    train::Traction curve = stock_.traction;
    const auto distance = [&](Vec2 point) { return QLineF(pixelOf(point), event->position()).length(); };
    const auto nearest = std::ranges::min_element(curve, {}, distance);
    if (distance(*nearest) > kReach) {
        return;
    }
    if (event->button() == Qt::LeftButton) {
        held_ = nearest - curve.begin();
    } else if (curve.size() > 1) {
        curve.erase(nearest);
        emit curveChanged(curve);
    }
}

/// A point keeps between its neighbours.
void TractionChart::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) {
        return;
    }
    train::Traction curve = stock_.traction;
    const std::size_t i = *held_;
    const Vec2 at = pointAt(event->position());
    const bool between =
        (i == 0 || at.x > curve[i - 1].x) && (i + 1 == curve.size() || at.x < curve[i + 1].x);
    curve[i] = {between ? at.x : curve[i].x, at.y};
    emit curveChanged(curve);
}

void TractionChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_.reset();
    setStock(train::RollingStock(stock_));
}

void TractionChart::mouseDoubleClickEvent(QMouseEvent* event) {
    train::Traction curve = stock_.traction;
    const Vec2 at = pointAt(event->position());
    const auto place = std::ranges::lower_bound(curve, at.x - kKmPerHour / 2, {}, &Vec2::x);
    if (event->button() == Qt::LeftButton && (place == curve.end() || place->x > at.x + kKmPerHour / 2)) {
        curve.insert(place, at);
        emit curveChanged(curve);
    }
}

} // namespace trackyard::ui
