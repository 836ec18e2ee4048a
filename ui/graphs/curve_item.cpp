#include "ui/graphs/curve_item.h"

#include "ui/style/theme.h"

#include <QChart>
#include <QPainter>

namespace trackyard::ui {

CurveItem::CurveItem(QChart* chart, const std::vector<Curve>& curves)
    : QGraphicsItem(chart), curves_(curves) {
    setZValue(100);
    QObject::connect(chart, &QChart::plotAreaChanged, chart, [this](const QRectF& area) {
        prepareGeometryChange();
        area_ = area;
    });
}

void CurveItem::setRanges(const QRectF& ranges) {
    ranges_ = ranges;
    update();
}

void CurveItem::setMarks(std::optional<double> playhead, std::vector<Mark> events) {
    playhead_ = playhead;
    events_ = std::move(events);
    update();
}

/// For each column of pixels: the first, least, greatest and last value in it.
QPolygonF CurveItem::trace(const Curve& curve, double pixelRatio) const {
    const Envelope& envelope = curve.envelope;
    const std::vector<Envelope::Bucket>& buckets = envelope.buckets();
    const double bucketWidth =
        static_cast<double>(envelope.ticksPerBucket()) * curve.xPerSample / ranges_.width() * area_.width();
    const auto perColumn = static_cast<std::size_t>(std::max(1.0, 1 / (bucketWidth * pixelRatio)));
    QPolygonF line;
    for (std::size_t i = 0; i < buckets.size(); i += perColumn) {
        Envelope::Bucket column = buckets[i];
        for (std::size_t next = i + 1; next < std::min(i + perColumn, buckets.size()); ++next) {
            column.absorb(buckets[next]);
        }
        const auto add = [&](double value) {
            line.append({pixelOf(curve.firstX) + static_cast<double>(i) * bucketWidth,
                         area_.bottom() - (value - ranges_.top()) / ranges_.height() * area_.height()});
        };
        add(column.first);
        if (column.least < std::min(column.first, column.last) ||
            column.most > std::max(column.first, column.last)) {
            add(column.least);
            add(column.most);
        }
        // The last value matters at the curve's end, and where a line straight to the next column would cut
        // it off.
        const std::size_t next = i + perColumn;
        if (next >= buckets.size() ||
            (column.last - column.first) * (buckets[next].first - column.last) < 0) {
            add(column.last);
        }
    }
    return line;
}

void CurveItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const double pixelRatio = painter->device()->devicePixelRatioF();
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Curve& curve : curves_) {
        const QPolygonF line = trace(curve, pixelRatio);
        painter->setPen(
            QPen(curve.ink, 0,
                 curve.style)); // a hairline is many times faster than a wide pen, so it is drawn twice
        painter->drawPolyline(line);
        painter->drawPolyline(line.translated(0.6 / pixelRatio, -0.8 / pixelRatio));
    }
    painter->setPen(Qt::NoPen);
    for (const auto& [x, ink] : events_) {
        const QPointF foot(pixelOf(x), area_.bottom());
        painter->setBrush(ink);
        painter->drawPolygon(QPolygonF{foot - QPointF(4, 0), foot - QPointF(0, 7), foot + QPointF(4, 0)});
    }
    if (playhead_) {
        painter->fillRect(QRectF(pixelOf(*playhead_) - 0.5, area_.top(), 1, area_.height()), theme().text);
    }
}

} // namespace trackyard::ui
