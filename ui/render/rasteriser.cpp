#include "ui/render/rasteriser.h"

#include "ui/render/simd.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace trackyard::ui {
namespace {

using Edge = Rasteriser::Edge;
using Ramp = Rasteriser::Ramp;

constexpr Floats kPixelCentres{0.5F, 1.5F, 2.5F, 3.5F};
constexpr Floats kOnes{1, 1, 1, 1};

/// How far up a ramp each pixel of the block at `x` is, from 0 to 1.
Floats climb(int x, float left, float inverseWidth) {
    return lesser(greater((kPixelCentres + (static_cast<float>(x) - left)) * inverseWidth, Floats{}), kOnes);
}

/// The first pixel whose centre is to the right of `x`.
int pixelAfter(float x) {
    return static_cast<int>(x + kPixelCentres[0]);
}

int blockOf(int pixel) {
    return std::max(0, pixel) / kBlockWidth * kBlockWidth;
}

/// Lays one colour on blocks of pixels.
class Ink {
public:
    Ink(std::uint32_t colour, Rim rim)
        : solid_(Pixels{} + static_cast<std::int32_t>(colour | 0xff000000U)),
          evenBytes_(std::bit_cast<Halves>(solid_) & 0xff), oddBytes_(std::bit_cast<Halves>(solid_) >> 8),
          full_(kOnes * (static_cast<float>(colour >> 24U) * 256 / 255)),
          perCover_(full_ * (rim == Rim::Heavy ? 2.0F : 1.0F)), opaque_(colour >> 24U == 0xff) {}

    /// Each byte is widened to 16 bits, and mixed by an opacity from 0 to 256.
    void blend(std::uint32_t* block, Floats cover) const {
        const Pixels opacity = __builtin_convertvector(lesser(cover * perCover_, full_) + 0.5F, Pixels);
        const auto over = std::bit_cast<Halves>(opacity | (opacity << 16));
        Halves pixels;
        std::memcpy(&pixels, block, sizeof pixels);
        const Halves even = (pixels & 0xff) * (256 - over) + evenBytes_ * over;
        const Halves odd = (pixels >> 8) * (256 - over) + oddBytes_ * over;
        pixels = (even >> 8) | (odd & 0xff00);
        std::memcpy(block, &pixels, sizeof pixels);
    }

    void coverFully(std::uint32_t* first, std::uint32_t* end) const {
        if (opaque_) {
            std::fill(first, end, static_cast<std::uint32_t>(solid_[0]));
            return;
        }
        for (; first < end; first += kBlockWidth) {
            blend(first, kOnes);
        }
    }

private:
    Pixels solid_;
    Halves evenBytes_;
    Halves oddBytes_;
    Floats full_;
    Floats perCover_;
    bool opaque_;
};

Ramp rampOf(const Edge& edge, int row) {
    const float top = std::max(edge.top, static_cast<float>(row));
    const float height = std::min(edge.bottom, static_cast<float>(row + 1)) - top;
    const float middle = edge.x + (top + height / 2 - edge.top) * edge.slope;
    const float width = std::max(1.0F, std::abs(height * edge.slope));
    return {middle - width / 2, width, edge.winding * height};
}

std::uint32_t* rowOf(const Band& band, int row) {
    return band.pixels + std::ptrdiff_t{row - band.top} * band.stride;
}

/// Any row: a pixel's cover is the sum of all the ramps.
WIDE_IF_POSSIBLE void fillRow(const Band& band, int row, std::span<const Ramp> ramps, const Ink ink) {
    auto left = static_cast<float>(band.stride);
    float right = 0;
    for (const Ramp& ramp : ramps) {
        left = std::min(left, ramp.left);
        right = std::max(right, ramp.left + ramp.width);
    }
    std::uint32_t* const pixels = rowOf(band, row);
    const int end = std::min(band.stride, static_cast<int>(right) + 1);
    for (int x = blockOf(pixelAfter(left)); x < end; x += kBlockWidth) {
        Floats cover{};
        for (const Ramp& ramp : ramps) {
            cover += ramp.height * climb(x, ramp.left, 1 / ramp.width);
        }
        ink.blend(pixels + x, greater(cover, -cover));
    }
}

/// Nearly all rows: those that just two edges cross from top to bottom. Their ramps only slide from row to
/// row, and between them the cover is full.
WIDE_IF_POSSIBLE void fillBetween(const Band& band, int row, int endRow, const Edge& left, const Edge& right,
                                  const Ink& shared) {
    const Ink ink = shared; // copies can stay in registers while pixels are written
    const int stride = band.stride;
    Ramp up = rampOf(left, row);
    Ramp down = rampOf(right, row);
    const float upRate = 1 / up.width;
    const float downRate = 1 / down.width;
    const float upShift = left.slope;
    const float downShift = right.slope;
    for (std::uint32_t* pixels = rowOf(band, row); row < endRow; ++row, pixels += stride) {
        const int end = std::min(stride, pixelAfter(down.left + down.width));
        const int inside = pixelAfter(up.left + up.width);
        const int endOfInside = blockOf(pixelAfter(down.left));
        for (int x = blockOf(pixelAfter(up.left)); x < end; x += kBlockWidth) {
            if (x >= inside && x < endOfInside) {
                ink.coverFully(pixels + x, pixels + endOfInside);
                x = endOfInside - kBlockWidth;
            } else {
                ink.blend(pixels + x,
                          greater(climb(x, up.left, upRate) - climb(x, down.left, downRate), Floats{}));
            }
        }
        up.left += upShift;
        down.left += downShift;
    }
}

void findEdges(std::vector<Edge>& edges, const Band& band, std::span<const Vec2> corners) {
    edges.clear();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i == 0 ? corners.size() - 1 : i - 1];
        const bool down = from.y < corners[i].y;
        const Vec2 high = down ? from : corners[i];
        const Vec2 low = down ? corners[i] : from;
        if (low.y - high.y > 1e-3 && high.y < band.bottom && low.y > band.top) {
            edges.push_back({static_cast<float>(high.y), static_cast<float>(low.y),
                             static_cast<float>(high.x),
                             static_cast<float>((low.x - high.x) / (low.y - high.y)), down ? 1.0F : -1.0F});
        }
    }
}

} // namespace

WIDE_IF_POSSIBLE void clearRow(const Band& band, int row, std::uint32_t colour) {
    std::fill_n(rowOf(band, row), band.stride, colour);
}

void Rasteriser::fill(const Band& band, std::span<const Vec2> corners, std::uint32_t colour, Rim rim) {
    findEdges(edges_, band, corners);
    if (edges_.empty()) {
        return;
    }
    const Ink ink(colour, rim);
    const int endRow =
        std::min(band.bottom, static_cast<int>(std::ranges::max(edges_, {}, &Edge::bottom).bottom) + 1);
    for (int row = std::max(band.top, static_cast<int>(std::ranges::min(edges_, {}, &Edge::top).top));
         row < endRow;) {
        const auto top = static_cast<float>(row);
        auto nextCorner = static_cast<float>(endRow);
        const Edge* first = edges_.data(); // the last two that the row meets
        const Edge* last = first;
        ramps_.clear();
        for (const Edge& edge : edges_) {
            if (edge.bottom > top) {
                nextCorner = std::min(nextCorner, edge.top > top ? edge.top : edge.bottom);
            }
            if (edge.bottom > top && edge.top < top + 1) {
                ramps_.push_back(rampOf(edge, row));
                first = std::exchange(last, &edge);
            }
        }
        if (const int plainUntil = static_cast<int>(nextCorner); ramps_.size() == 2 && plainUntil > row) {
            const bool inOrder = ramps_[0].left + ramps_[0].width / 2 < ramps_[1].left + ramps_[1].width / 2;
            fillBetween(band, row, plainUntil, inOrder ? *first : *last, inOrder ? *last : *first, ink);
            row = plainUntil;
        } else {
            fillRow(band, row++, ramps_, ink);
        }
    }
}

} // namespace trackyard::ui
