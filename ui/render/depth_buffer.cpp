#include "ui/render/depth_buffer.h"

#include <algorithm>

namespace trackyard::ui {
namespace {

/// x = atTop + slope y, with y from the top of the strip.
struct Side {
    float atTop;
    float slope;
};

/// The sides of a convex polygon that bound it within one strip.
struct Outline {
    static constexpr std::size_t kMostSides = 32;

    std::array<Side, kMostSides> left;
    std::array<Side, kMostSides> right;
    std::size_t lefts = 0;
    std::size_t rights = 0;

    /// Two polygons that share a side work it out from the same numbers, so no sample falls between them.
    Outline(std::span<const Vec2> corners, int top,
            int bottom) { // NOLINT(*-member-init): the counts say what is set
        Vec2 last = corners.back();
        for (const Vec2 corner : corners) {
            const bool down = last.y < corner.y;
            const Vec2 high = down ? last : corner;
            const Vec2 low = down ? corner : last;
            last = corner;
            if (low.y - high.y > 1e-6 && high.y < bottom && low.y > top &&
                std::max(lefts, rights) < kMostSides) {
                const double slope = (low.x - high.x) / (low.y - high.y);
                (down ? right[rights++] : left[lefts++]) = {
                    static_cast<float>(high.x + (top - high.y) * slope), static_cast<float>(slope)};
            }
        }
    }
};

} // namespace

void DepthBuffer::fill(const Strip& strip, const ScreenMesh& mesh, std::uint32_t index) {
    const ScreenMesh::Polygon& polygon = mesh.polygons[index];
    const Outline outline(mesh.cornersOf(polygon), strip.top, strip.bottom);
    if (outline.lefts == 0 || outline.rights == 0) {
        return;
    }
    const auto top = static_cast<float>(std::max(polygon.rows.least - strip.top, 0.0));
    const auto bottom = static_cast<float>(std::min<double>(polygon.rows.most, strip.bottom) - strip.top);
    const Floats width = Floats{} + static_cast<float>(strip.stride);
    for (auto row = static_cast<std::size_t>(top); static_cast<float>(row) < bottom; ++row) {
        const Floats y = kSampleY + static_cast<float>(row);
        Floats left = ((y >= top) & (y < bottom)) ? Floats{} : width;
        Floats right = width;
        for (const Side& side : std::span(outline.left).first(outline.lefts)) {
            left = greater(left, side.atTop + side.slope * y);
        }
        for (const Side& side : std::span(outline.right).first(outline.rights)) {
            right = lesser(right, side.atTop + side.slope * y);
        }
        rows_[row].fill(index, left, right);
    }
}

void DepthBuffer::draw(const Band& band, const ScreenMesh& mesh) {
    for (std::vector<std::uint32_t>* list : {&neverHidden_, &opaque_, &seeThrough_}) {
        list->clear();
    }
    for (std::uint32_t i = 0; i < mesh.polygons.size(); ++i) {
        if (const ScreenMesh::Polygon& own = mesh.polygons[i];
            own.rows.least < band.bottom && own.rows.most > band.top) {
            std::vector<std::uint32_t>& solid = i < mesh.neverHidden ? neverHidden_ : opaque_;
            (qAlpha(own.colour) < 255 ? seeThrough_ : solid).push_back(i);
        }
    }
    const auto height = static_cast<int>(rows_.size());
    for (int top = band.top; top < band.bottom && !mesh.polygons.empty(); top += height) {
        const Strip strip{top, std::min(top + height, band.bottom), band.stride};
        const auto forEachRow = [&](const auto& work) {
            for (int y = strip.top; y < strip.bottom; ++y) {
                work(rows_.at(static_cast<std::size_t>(y - top)), y);
            }
        };
        const auto fillAll = [&](std::span<const std::uint32_t> indices) {
            for (const std::uint32_t index : indices) {
                if (const Interval rows = mesh.polygons[index].rows;
                    rows.least < strip.bottom && rows.most > strip.top) {
                    fill(strip, mesh, index);
                }
            }
        };
        forEachRow([&](SampleRow& row, int y) { row.begin(mesh, y, band.stride); });
        fillAll(neverHidden_);
        forEachRow([](SampleRow& row, int /*y*/) { row.keepInSight(); });
        fillAll(opaque_);
        fillAll(seeThrough_);
        forEachRow([&](SampleRow& row, int y) {
            row.resolve(band.pixels + std::ptrdiff_t{y - band.top} * band.stride);
        });
    }
}

} // namespace trackyard::ui
