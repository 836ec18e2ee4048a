#pragma once

#include "core/vec3.h"

#include <cstdint>
#include <span>
#include <vector>

namespace trackyard::ui {

/// Pixels are worked on four at a time, so each row's storage is a whole number of such blocks.
inline constexpr int kBlockWidth = 4;

/// Some whole rows of a picture, as premultiplied 0xAARRGGBB.
struct Band {
    std::uint32_t* pixels = nullptr;
    int stride = 0; ///< pixels from one row to the next: a multiple of kBlockWidth
    int top = 0;    ///< its first row in the picture
    int bottom = 0; ///< one past its last
};

void clearRow(const Band& band, int row, std::uint32_t colour);

enum class Rim : std::uint8_t {
    Exact, ///< a pixel takes as much colour as the polygon covers of it
    Heavy, ///< twice that, so that no background shows between two polygons that share an edge
};

/// Fills polygons, with antialiasing.
///
/// The race view's backdrop and arrows are hundreds of long, thin polygons. QPainter's general-purpose filler
/// needs more than the frame's whole budget for them, so they are filled here, and QPainter draws the text.
class Rasteriser {
public:
    /// Corners are in pixels, and must lie within the band's width. Where a polygon overlaps itself, loops in
    /// opposite directions cancel. `colour` is 0xAARRGGBB, not premultiplied.
    void fill(const Band& band, std::span<const Vec2> corners, std::uint32_t colour, Rim rim);

    struct Edge {
        float top;
        float bottom;
        float x;       ///< at its top
        float slope;   ///< dx/dy
        float winding; ///< +1 if it runs down, −1 if up
    };

    /// The part of an edge that lies in one row. Across it, the pixels' cover changes in a straight line.
    struct Ramp {
        float left;
        float width;  ///< at least one pixel
        float height; ///< the change, with the edge's sign: 1 if it crosses the whole row
    };

private:
    std::vector<Edge> edges_;
    std::vector<Ramp> ramps_;
};

} // namespace trackyard::ui
