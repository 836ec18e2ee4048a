#pragma once

#include "ui/render/rasteriser.h"
#include "ui/render/screen_mesh.h"
#include "ui/render/simd.h"

#include <array>
#include <vector>

namespace trackyard::ui {

// A rotated grid. No two samples share a row or a column, so an edge that is nearly level or upright still
// passes through four shades.
inline constexpr Floats kSampleX{0.375F, 0.875F, 0.125F, 0.625F};
inline constexpr Floats kSampleY{0.125F, 0.375F, 0.625F, 0.875F};

/// One row of pixels with four samples in each, of which each keeps the nearest polygon.
///
/// Most blocks of pixels lie wholly inside one polygon, or outside all. Those only note which, and a block
/// gets samples of its own once an edge passes through it.
class SampleRow {
public:
    /// It is the row `y` of a picture of this mesh, and empty.
    void begin(const ScreenMesh& mesh, int y, int stride);
    /// The polygon covers each of the four lines of samples from `left` to `right`.
    void fill(std::uint32_t polygon, Floats left, Floats right);
    /// What it holds now will show through whatever is drawn over it.
    void keepInSight();
    /// Lays it over a row of the picture.
    void resolve(std::uint32_t* pixels);

private:
    /// The samples of two pixels, which fill one line of the cache.
    struct alignas(64) Pair {
        WideFloats nearness;
        WidePixels colours; ///< premultiplied
    };
    using Block = std::array<Pair, kBlockWidth / 2>;
    /// Blocks from `first` up to `end`.
    struct Run {
        int first = 0;
        int end = 0;
    };

    static constexpr std::uint32_t kNone = ~0U;
    static constexpr std::uint32_t kSeveral = kNone - 1;

    void fillInside(std::uint32_t polygon, Run run, Floats left, Floats right);
    void fillSamples(const ScreenMesh::Polygon& polygon, Run run, Floats left, Floats right);
    Block& samplesOf(int block);

    const ScreenMesh* mesh_ = nullptr;
    int y_ = 0;
    int stride_ = 0;
    Run used_;
    std::vector<std::uint32_t> owners_; ///< of each block: a polygon, kNone or kSeveral
    std::vector<Block> samples_;        ///< only those of blocks with several owners mean anything
    std::vector<std::pair<int, Block>> keptInSight_;
};

} // namespace trackyard::ui
