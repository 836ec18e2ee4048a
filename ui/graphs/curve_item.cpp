#include "ui/graphs/curve_item.h"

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

/// For each column of pixels: the first, least, greatest and last value in it.
QPolygonF CurveItem::trace(const Envelope& envelope, double pixelRatio) const {
    const std::vector<Envelope::Bucket>& buckets = envelope.buckets();
    const double bucketWidth = secondsAt(envelope.ticksPerBucket()) / ranges_.width() * area_.width();
    const auto perColumn = static_cast<std::size_t>(std::max(1.0, 1 / (bucketWidth * pixelRatio)));
    QPolygonF line;
    for (std::size_t i = 0; i < buckets.size(); i += perColumn) {
        Envelope::Bucket column = buckets[i];
        for (std::size_t next = i + 1; next < std::min(i + perColumn, buckets.size()); ++next) {
            column.absorb(buckets[next]);
        }
        const auto add = [&](double value) {
            line.append({area_.left() + static_cast<double>(i) * bucketWidth,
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
        const QPolygonF line = trace(curve.envelope, pixelRatio);
        painter->setPen(
            QPen(curve.ink, 0)); // a hairline is many times faster than a wide pen, so it is drawn twice
        painter->drawPolyline(line);
        painter->drawPolyline(line.translated(0.6 / pixelRatio, -0.8 / pixelRatio));
    }
}

} // namespace trackyard::ui
