#pragma once

#include "core/parameter.h"
#include "ui/render/rasteriser.h"
#include "ui/render/screen_mesh.h"

#include <QPainter>

#include <optional>

namespace trackyard::ui {

class DepthBuffer;

/// It shades from the top of the canvas to its bottom.
struct Sky {
    QRgb top = 0;
    QRgb bottom = 0;
};

/// Collects flat polygons in a painter's coordinates, and then paints them at the device's own resolution.
/// It works a band of rows at a time, so that overdrawing happens in the processor's cache, and so that cores
/// can share the work.
class Canvas {
public:
    /// The canvas covers `size` from the painter's origin, and starts out clear.
    Canvas(QPainter& painter, QSizeF size);

    void setSky(Sky sky) { sky_ = sky; }
    /// Each polygon covers those before it, whatever its depth.
    void addFlat(const ScreenMesh& mesh);
    /// The nearest of them shows at each pixel. They cover what was added before, and what is added later
    /// covers them. A canvas takes one such mesh.
    void addSolids(ScreenMesh mesh);
    void fill(std::span<const QPointF> corners, QRgb colour, Rim rim = Rim::Exact);
    void fill(const QRectF& rectangle, QRgb colour);
    void line(QPointF from, QPointF to, QRgb colour, double width = 1);
    void polyline(std::span<const QPointF> points, QRgb colour, double width);
    void disc(QPointF centre, double radius, QRgb colour);

    void paint() const;

private:
    struct Polygon {
        std::size_t first;
        std::size_t count;
        Interval rows;
        QRgb colour;
        Rim rim;
    };

    void clipLast(std::size_t first, double Vec2::* axis, double limit, double side);
    QRgb skyAt(int row) const;
    bool covers(const Polygon& polygon, const Band& band) const;
    void fillBand(const Band& band, DepthBuffer& depths) const;
    void show(const Band& band) const;

    QPainter& painter_;
    double scale_; ///< device pixels per unit
    QSize pixels_;
    std::optional<Sky> sky_;
    ScreenMesh solids_;
    std::size_t underSolids_ = 0; ///< polygons
    std::vector<Vec2> corners_;
    std::vector<Polygon> polygons_;
};

} // namespace trackyard::ui
