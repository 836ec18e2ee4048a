#pragma once

#include "ui/graphs/picture.h"

#include <QChartView>

class QValueAxis;

namespace trackyard::ui {

/// Draws a Picture. Qt Charts draws the axes and the grid, but its own series take tens of milliseconds a
/// frame for a few thousand points, so the lines are painted over them.
class Plot : public QChartView {
public:
    /// Plots that are stacked must have the same margins, and only the lowest has numbers under it.
    struct Frame {
        bool roomOnRight = false;
        bool numbersBelow = true;
        bool roomAbove = false; ///< for a key

        friend bool operator==(Frame, Frame) = default;
    };

    Plot();

    const Picture& picture() const { return picture_; }
    void setPicture(Picture picture, Frame frame);

    QRectF area() const;
    QPointF pixelOf(QPointF point, AxisSide side = AxisSide::Left) const;
    QPointF pointAt(QPointF pixel) const;
    QSize sizeHint() const override { return {400, 160}; }

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void restyle();
    void fitAxes();
    void paintLine(QPainter& painter, const Line& line) const;
    void paintMarks(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;
    void paintWords(QPainter& painter) const;
    /// About how many numbers each axis has room for.
    QSizeF tickCounts() const;

    Picture picture_;
    Frame frame_;
    QValueAxis* x_;
    QValueAxis* left_;
    QValueAxis* right_;
};

} // namespace trackyard::ui
