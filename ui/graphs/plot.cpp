#include "ui/graphs/plot.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QGraphicsLayout>
#include <QValueAxis>

namespace trackyard::ui {
namespace {

/// In heights of the plot; a line that goes up and down more is a solid band.
constexpr double kMostSmoothTravel = 12;

void setScale(QValueAxis& axis, Interval range, double ticks) {
    const double step = tickStep(range, ticks);
    if (axis.min() != range.least || axis.max() != range.most || axis.tickInterval() != step) {
        // Each setter lays the axis out, so a fine step must never meet a wide range, even in between.
        axis.setTickInterval(std::max(step, axis.tickInterval()));
        axis.setRange(range.least, range.most);
        axis.setTickInterval(step);
    }
}

/// A line that runs to the right, with all of its ups and downs within one column of pixels made into one
/// stroke.
QList<QLineF> strokesOf(const QPolygonF& pixels, double pixelRatio) {
    QList<QLineF> strokes;
    for (qsizetype i = 1; i < pixels.size(); ++i) {
        const double x = std::floor(pixels[i].x() * pixelRatio) / pixelRatio;
        const double top = std::min(pixels[i - 1].y(), pixels[i].y());
        const double bottom = std::max(pixels[i - 1].y(), pixels[i].y());
        if (pixels[i].x() - pixels[i - 1].x() > 2) {
            strokes << QLineF(pixels[i - 1], pixels[i]);
        } else if (!strokes.isEmpty() && strokes.back().x1() == x) {
            strokes.back().setLine(x, std::min(top, strokes.back().y1()), x,
                                   std::max(bottom, strokes.back().y2()));
        } else {
            if (x - pixels[i - 1].x() > 0.5 / pixelRatio) { // a column was skipped
                strokes << QLineF(pixels[i - 1], QPointF(x, pixels[i - 1].y()));
            }
            strokes << QLineF(x, top, x, bottom);
        }
    }
    return strokes;
}

} // namespace

Plot::Plot() : x_(new QValueAxis), left_(new QValueAxis), right_(new QValueAxis) {
    chart()->addAxis(x_, Qt::AlignBottom);
    chart()->addAxis(left_, Qt::AlignLeft);
    chart()->addAxis(right_, Qt::AlignRight);
    chart()->legend()->hide();
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundVisible(false);

    for (QValueAxis* axis : {x_, left_, right_}) {
        axis->setLabelsVisible(false); // Qt adds up its steps, and so writes -0.0 and 4.289e-16
        axis->setTickInterval(1);
        axis->setTickType(QValueAxis::TicksDynamic);
    }
    right_->setGridLineVisible(false);
    setViewportUpdateMode(FullViewportUpdate);
    setMouseTracking(true);
    setMinimumSize(160, 50);
    restyle();
}

void Plot::setPicture(Picture picture, Frame frame) {
    picture_ = std::move(picture);
    frame_ = frame;
    fitAxes();
    viewport()->update();
}

QRectF Plot::area() const {
    const double line = fontMetrics().height();
    const double axis = 3.5 * line;
    return QRectF(rect()).adjusted(axis, frame_.roomAbove ? 20 : 9, frame_.roomOnRight ? -axis : -18,
                                   frame_.numbersBelow ? -line - 8 : -7);
}

QSizeF Plot::tickCounts() const {
    const double line = fontMetrics().height();
    return {area().width() / (3.9 * line), area().height() / (1.9 * line)};
}

QPointF Plot::pixelOf(QPointF point, AxisSide side) const {
    return picture_.pixelOf(point, side, area());
}

QPointF Plot::pointAt(QPointF pixel) const {
    const QRectF room = area();
    return {mix(picture_.x.range.least, picture_.x.range.most, (pixel.x() - room.left()) / room.width()),
            mix(picture_.left.range.least, picture_.left.range.most,
                (room.bottom() - pixel.y()) / room.height())};
}

void Plot::fitAxes() {
    if (chart()->plotArea() != area() && area().isValid()) {
        chart()->setPlotArea(area());
        chart()->layout()->invalidate(); // or the axes would stay where they were
    }

    right_->setVisible(picture_.right.has_value());
    setScale(*x_, picture_.x.range, tickCounts().width());
    setScale(*left_, picture_.left.range, tickCounts().height());
    setScale(*right_, picture_.right.value_or(Axis()).range, tickCounts().height());
    chart()->layout()->activate(); // now, because an export does not wait for the event loop
}

void Plot::paintLine(QPainter& painter, const Line& line) const {
    const std::vector<QPolygonF> pieces = picture_.pixelsOf(line, area());
    double travel = 0;
    for (const QPolygonF& pixels : pieces) {
        for (qsizetype i = 1; i < pixels.size(); ++i) {
            travel += std::abs(pixels[i].y() - pixels[i - 1].y());
        }
    }
    const bool smooth = travel < kMostSmoothTravel * area().height();
    painter.setRenderHint(QPainter::Antialiasing, smooth && line.stroke != Stroke::Filled);
    // A hairline is many times faster than a wide pen, so it is drawn twice for weight.
    QPen pen(line.ink, 0);
    pen.setDashPattern(dashesOf(line.stroke));
    painter.setPen(line.stroke == Stroke::Filled ? Qt::NoPen : pen);
    painter.setBrush(line.ink);
    for (const QPolygonF& pixels : pieces) {
        if (line.stroke == Stroke::Filled) {
            painter.drawPolygon(pixels);
        } else if (!smooth && picture_.playhead) { // so it is against time
            painter.drawLines(strokesOf(pixels, devicePixelRatioF()));
        } else {
            painter.drawPolyline(pixels);
            painter.drawPolyline(smooth ? pixels.translated(QPointF(0.6, -0.8) / devicePixelRatioF())
                                        : QPolygonF());
        }
    }
}

void Plot::paintMarks(QPainter& painter) const {
    const QRectF room = area();
    const auto upright = [&](double x, const QColor& colour) {
        painter.fillRect(QRectF(std::floor(pixelOf({x, 0}).x()), room.top(), 1, room.height()), colour);
    };
    painter.setPen(theme().mutedText);
    for (const auto& [x, text] : picture_.dividers) {
        upright(x, withAlpha(theme().mutedText, 110));
        const double line = painter.fontMetrics().height();
        painter.drawText(QPointF(pixelOf({x, 0}).x() - painter.fontMetrics().horizontalAdvance(text) - 4,
                                 room.top() + 2 * line),
                         text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [points, ink, side, name] : picture_.scatters) {
        const double radius = static_cast<double>(points.size()) > room.width() / 6 ? 2 : 3.5;
        painter.setPen(QPen(ink, 1.3));
        painter.setBrush(withAlpha(theme().panel, 160));
        for (const QPointF point : points) {
            painter.drawEllipse(pixelOf(point, side), radius, radius);
        }
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [at, ink] : picture_.events) {
        const QPointF foot(pixelOf(at).x(), room.bottom());
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{foot - QPointF(4, 0), foot - QPointF(0, 7), foot + QPointF(4, 0)});
    }
    painter.setPen(theme().panel);
    for (const auto& [at, ink] : picture_.dots) {
        painter.setBrush(ink);
        painter.drawEllipse(pixelOf(at), 4.5, 4.5);
    }
    if (picture_.crosshair) {
        upright(*picture_.crosshair, withAlpha(theme().mutedText, 150));
    }
    if (picture_.playhead) {
        upright(*picture_.playhead, theme().text);
    }
    painter.setPen(Qt::white);
    for (std::size_t i = 0; i < picture_.cursors.size(); ++i) {
        const QRectF tab(pixelOf({picture_.cursors[i], 0}).x() - 7, room.bottom() - 24, 15, 15);
        upright(picture_.cursors[i], theme().accent);
        painter.fillRect(tab, theme().accent);
        painter.drawText(tab, Qt::AlignCenter, i == 0 ? QStringLiteral("A") : QStringLiteral("B"));
    }
}

void Plot::paintNumbers(QPainter& painter) const {
    const QRectF room = area();
    const double line = painter.fontMetrics().height();
    for (const auto& [share, text] :
         frame_.numbersBelow ? ticksOf(picture_.x.range, tickCounts().width()) : std::vector<AxisTick>()) {
        painter.drawText(QRectF(mix(room.left(), room.right(), share) - 60, room.bottom() + 5, 120, line),
                         Qt::AlignCenter, text);
    }
    const auto beside = [&](const Axis& axis, double left, Qt::Alignment side) {
        for (const auto& [share, text] : ticksOf(axis.range, tickCounts().height())) {
            painter.drawText(QRectF(left, mix(room.bottom(), room.top(), share) - line / 2, 120, line),
                             static_cast<int>(side.toInt()), text);
        }
    };
    beside(picture_.left, room.left() - 127, Qt::AlignRight);
    if (picture_.right) {
        beside(*picture_.right, room.right() + 7, Qt::AlignLeft);
    }
}

void Plot::paintWords(QPainter& painter) const {
    const QRectF room = area();
    const auto label = [&](const QString& words, Qt::Alignment corner) {
        const QString text = painter.fontMetrics().elidedText(
            words, Qt::ElideMiddle, static_cast<int>(room.width()) / (picture_.right ? 2 : 1) - 8);
        const QRectF box = painter.boundingRect(room.adjusted(4, 1, -4, -8), static_cast<int>(corner.toInt()),
                                                text); // clear of the events
        painter.fillRect(box, withAlpha(theme().panel, text.isEmpty() ? 0 : 200));
        painter.drawText(box, Qt::AlignCenter, text);
    };
    label(picture_.caption, Qt::AlignLeft | Qt::AlignTop);
    label(picture_.right.value_or(Axis()).unit, Qt::AlignRight | Qt::AlignTop);
    label(frame_.numbersBelow ? picture_.x.unit : QString(), Qt::AlignRight | Qt::AlignBottom);
    if (picture_.shareFilled < 1) {
        painter.fillRect(QRectF(room.left(), room.top() - 4, picture_.shareFilled * room.width(), 3),
                         theme().accent);
        painter.setPen(theme().accent);
        label(fillingText(picture_.shareFilled), Qt::AlignHCenter | Qt::AlignTop);
    }
}

void Plot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF room = area();
    painter->save();
    painter->setFont(scaledFont(font(), 0.88));
    painter->setClipRect(room.adjusted(0, -1, 1, 1));
    for (const Line& line : picture_.lines) {
        paintLine(*painter, line);
    }
    paintMarks(*painter);
    painter->setClipping(false);
    painter->setPen(theme().mutedText);
    paintNumbers(*painter);
    paintWords(*painter);
    if (hasFocus()) {
        painter->setPen(theme().accent);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(room);
    }
    painter->restore();
}

void Plot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    fitAxes();
}

void Plot::restyle() {
    setBackgroundBrush(theme().panel);
    for (QValueAxis* axis : {x_, left_, right_}) {

        // Opaque and cosmetic: Qt hands any other upright line to its thread pool, and then waits for it.
        axis->setGridLinePen(
            QPen(theme().kind == ThemeKind::Light ? theme().border.lighter(107) : theme().border, 0));
        axis->setLinePen(QPen(theme().border, 0));
    }
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        restyle();
    } else if (event->type() == QEvent::FontChange) {
        fitAxes();
    }
    QChartView::changeEvent(event);
}

} // namespace trackyard::ui
