#pragma once

#include "ui/render/sample_row.h"

namespace trackyard::ui {

/// Draws polygons so that the nearest shows at each of four samples in every pixel, which smooths their
/// edges. It works on a strip of a few rows at a time, which stays in the processor's cache.
class DepthBuffer {
public:
    /// Lays the mesh over what the band has. The mesh is in the band's pixels.
    void draw(const Band& band, const ScreenMesh& mesh);

private:
    struct Strip {
        int top = 0;
        int bottom = 0;
        int stride = 0;
    };

    void fill(const Strip& strip, const ScreenMesh& mesh, std::uint32_t index);

    std::array<SampleRow, 10> rows_;
    // The indices of the band's polygons, in the order in which they are drawn.
    std::vector<std::uint32_t> neverHidden_;
    std::vector<std::uint32_t> opaque_;
    std::vector<std::uint32_t> seeThrough_;
};

} // namespace trackyard::ui
