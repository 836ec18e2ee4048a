#pragma once

#include <QLineF>

#include <algorithm>

namespace trackyard::ui {

/// From 0 to 1, of the way along a line to where it is nearest to a pixel.
inline double shareNearest(const QLineF& line, QPointF pixel) {
    const QPointF along = line.p2() - line.p1();
    const double square = std::max(QPointF::dotProduct(along, along), 1e-9);
    return std::clamp(QPointF::dotProduct(pixel - line.p1(), along) / square, 0.0, 1.0);
}

inline double pixelsFrom(const QLineF& line, QPointF pixel) {
    return QLineF(line.pointAt(shareNearest(line, pixel)), pixel).length();
}

} // namespace trackyard::ui
