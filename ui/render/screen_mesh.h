#pragma once

#include "core/parameter.h"
#include "core/vec3.h"

#include <QRgb>

#include <cstdint>
#include <span>
#include <vector>

namespace trackyard::ui {

/// How near to the eye a flat polygon is at each pixel. More is nearer. With parallel rays it is the view's z
/// in pixels. In perspective it is in proportion to 1 / distance, which is linear across the screen.
struct DepthPlane {
    double perX = 0;
    double perY = 0;
    double atOrigin = 0;
    double tolerance = 0; ///< what is no further behind it than this is in the same plane

    double at(Vec2 pixel) const { return atOrigin + perX * pixel.x + perY * pixel.y; }
};

/// Convex polygons on the screen, in pixels. Their corners run clockwise.
struct ScreenMesh {
    struct Polygon {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        QRgb colour = 0;
        Interval rows;
        DepthPlane depth;
    };

    std::vector<Vec2> corners;
    std::vector<Polygon> polygons;
    /// So many of the first polygons show through whatever is in front of them.
    std::size_t neverHidden = 0;

    std::span<const Vec2> cornersOf(const Polygon& polygon) const {
        return {&corners[polygon.first], polygon.count};
    }
};

} // namespace trackyard::ui
