#pragma once

#include "ui/graphs/envelope.h"

#include <QColor>
#include <QGraphicsItem>

class QChart;

namespace trackyard::ui {

struct Curve {
    Envelope envelope;
    QColor ink;
};

/// Paints curves over a chart's plot area. Qt Charts draws the axes and the legend, but its own series take
/// tens of milliseconds a frame for a few thousand points, so they are left empty.
class CurveItem : public QGraphicsItem {
public:
    CurveItem(QChart* chart, const std::vector<Curve>& curves);

    /// The axes' ranges: x in seconds, and y from its top to its bottom for the least value to the greatest.
    void setRanges(const QRectF& ranges);

    QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QPolygonF trace(const Envelope& envelope, double pixelRatio) const;

    const std::vector<Curve>& curves_;
    QRectF area_;
    QRectF ranges_{0, 0, 1, 1};
};

} // namespace trackyard::ui
