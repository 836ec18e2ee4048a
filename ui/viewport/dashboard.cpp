#include "ui/viewport/dashboard.h"

#include "core/quantity.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QPainterPath>

namespace trackyard::ui {
namespace {

constexpr QRgb kFace = 0xe61a202a;
constexpr double kTitleHeight = 16; ///< px
// In widths of a dial.
constexpr double kGearWidth = 0.34;
constexpr double kLeverWidth = 0.13;

double widthOf(const Dashboard& dashboard) {
    return static_cast<double>(dashboard.dials.size()) + (dashboard.gear.isEmpty() ? 0.05 : kGearWidth) +
           kLeverWidth * static_cast<double>(dashboard.levers.size());
}

void paintLever(QPainter& painter, const QRectF& slot, const Dashboard::Lever& lever) {
    const QRectF bar = slot.adjusted(2, 0, -2, -painter.fontMetrics().height());
    painter.fillRect(bar, QColor(255, 255, 255, 40));
    painter.fillRect(bar.adjusted(0, (1 - lever.share) * bar.height(), 0, 0), QColor(lever.colour));
    painter.setPen(QColor(0xa3afc0));
    painter.drawText(slot, Qt::AlignHCenter | Qt::AlignBottom, lever.letter);
}

/// In a row from the first dial's square. The gear comes after that dial.
void paintInstruments(QPainter& painter, QRectF square, const Dashboard& dashboard) {
    const double size = square.width();
    const QRectF gear(square.topRight(), QSizeF((dashboard.gear.isEmpty() ? 0.05 : kGearWidth) * size, size));
    for (const Dial& dial : dashboard.dials) {
        paintDial(painter, square, dial);
        square.translate(size + (&dial == dashboard.dials.data() ? gear.width() : 0), 0);
    }
    QRectF slot(square.topLeft() + QPointF(4, 2), QSizeF(kLeverWidth * size, size - 4));
    for (const Dashboard::Lever& lever : dashboard.levers) {
        paintLever(painter, slot, lever);
        slot.translate(slot.width(), 0);
    }
    painter.setPen(QColor(0xffb020));
    painter.setFont(scaledFont(painter.font(), size / 55, QFont::Bold));
    painter.drawText(gear, Qt::AlignCenter, dashboard.gear);
}

void paintName(QPainter& painter, const QRectF& line, const QString& name) {
    painter.setPen(Qt::white);
    painter.drawText(line, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(line.width())));
}

} // namespace

QRectF dashboardArea(const QRectF& viewport, const Dashboard& dashboard) {
    const double size = std::clamp(viewport.height() / 4.4, 54.0, 120.0);
    const QSizeF whole(widthOf(dashboard) * size + 16, size + kTitleHeight + 2);
    return {viewport.bottomLeft() + QPointF(6, -whole.height() - (viewport.height() > 300 ? 24 : 4)), whole};
}

void paintDashboard(QPainter& painter, const QRectF& area, const Dashboard& dashboard, const QString& name,
                    const QColor& paint) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(painter.font(), 0.85));
    painter.setPen(QPen(paint, 2));
    painter.setBrush(QColor::fromRgba(kFace));
    painter.drawRoundedRect(area, 8, 8);
    paintName(painter, area.adjusted(8, 2, -8, 0), name);
    const double size = area.height() - kTitleHeight - 2;
    paintInstruments(painter, {area.topLeft() + QPointF(5, kTitleHeight + 1), QSizeF(size, size)}, dashboard);
    painter.restore();
}

void paintCockpit(QPainter& painter, const QRectF& viewport, const Dashboard& dashboard, const QString& name,
                  const QColor& paint) {
    const double size =
        std::min({0.27 * viewport.height(), 0.8 * viewport.width() / widthOf(dashboard), 220.0});
    const double half = widthOf(dashboard) * size / 2 + 14;
    const double middle = viewport.center().x();
    const double hood = viewport.bottom() - size - 12;
    const double sill = viewport.bottom() - 0.5 * size;
    QPainterPath fascia({viewport.left() - 2, viewport.bottom() + 2});
    fascia.lineTo(viewport.left() - 2, sill + 0.1 * size);
    fascia.lineTo(middle - half - 0.5 * size, sill);
    fascia.cubicTo(middle - half - 0.1 * size, sill, middle - half - 0.3 * size, hood,
                   middle - half + 0.2 * size, hood);
    fascia.lineTo(middle + half - 0.2 * size, hood);
    fascia.cubicTo(middle + half + 0.3 * size, hood, middle + half + 0.1 * size, sill,
                   middle + half + 0.5 * size, sill);
    fascia.lineTo(viewport.right() + 2, sill + 0.1 * size);
    fascia.lineTo(viewport.right() + 2, viewport.bottom() + 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(painter.font(), std::clamp(size / 160, 0.8, 1.2)));
    painter.setPen(QPen(paint, 3));
    painter.setBrush(QColor(kFace));
    painter.drawPath(fascia);
    paintName(painter, {12, viewport.bottom() - painter.fontMetrics().height() - 8, middle - half - 20, 30},
              name);
    paintInstruments(painter, {middle - half + 12, hood + 8, size, size}, dashboard);
    painter.restore();
}

Dial speedometerOf(double speed, double most, double redFrom) {
    const Measure measure = roadSpeedMeasure();
    const double step = roundDownNicely(std::max(most, 0.3) / measure.size / 3.5);
    return {speed / measure.size, step * std::ceil(std::max(most, 0.3) / measure.size / step),
            redFrom / measure.size, step, toQString(measure.symbol)};
}

} // namespace trackyard::ui
