#pragma once

#include "ui/graphs/envelope.h"

#include <QColor>
#include <QGraphicsItem>

#include <optional>

class QChart;

namespace trackyard::ui {

struct Curve {
    Envelope envelope;
    QColor ink;
    Qt::PenStyle style = Qt::SolidLine;
    double firstX = 0;
    double xPerSample = kStep;
};

/// A place on the x axis.
struct Mark {
    double x = 0;
    QColor ink;
};

/// Paints curves over a chart's plot area. Qt Charts draws the axes and the legend, but its own series take
/// tens of milliseconds a frame for a few thousand points, so they are left empty.
class CurveItem : public QGraphicsItem {
public:
    CurveItem(QChart* chart, const std::vector<Curve>& curves);

    /// The axes' ranges: x, and y from its top to its bottom for the least value to the greatest.
    void setRanges(const QRectF& ranges);

    /// The playhead is a line, and each event a notch on the bottom edge.
    void setMarks(std::optional<double> playhead, std::vector<Mark> events);
    double xAt(double pixel) const { return (pixel - area_.left()) / area_.width() * ranges_.width(); }

    QRectF boundingRect() const override { return area_.adjusted(-5, -1, 5, 1); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    double pixelOf(double x) const { return area_.left() + x / ranges_.width() * area_.width(); }
    QPolygonF trace(const Curve& curve, double pixelRatio) const;

    const std::vector<Curve>& curves_;
    std::optional<double> playhead_;
    std::vector<Mark> events_;
    QRectF area_;
    QRectF ranges_{0, 0, 1, 1};
};

} // namespace trackyard::ui
