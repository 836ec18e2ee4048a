#include "ui/render/canvas.h"

#include "ui/render/depth_buffer.h"
#include "ui/render/mesh.h"

#include <QImage>
#include <QPaintEngine>
#include <QThreadPool>

#include <array>
#include <atomic>
#include <cmath>
#include <latch>
#include <mutex>
#include <thread>

namespace trackyard::ui {
namespace {

constexpr int kPixelsPerBand = 57 * 1024;
constexpr std::size_t kMostThreads = 4;
/// A smaller picture is done before it would pay to wait for a core that the simulation is using.
constexpr int kLeastSharedBands = 12;

/// What one thread draws in.
struct Scratch {
    std::vector<QRgb> pixels;
    DepthBuffer depths;
};

} // namespace

Canvas::Canvas(QPainter& painter, QSizeF size)
    : painter_(painter), scale_(painter.deviceTransform().m11()),
      pixels_(QRectF({}, size * scale_).toAlignedRect().size()) {}

void Canvas::addFlat(const ScreenMesh& mesh) {
    std::vector<QPointF> points;
    for (const ScreenMesh::Polygon& polygon : mesh.polygons) {
        points.clear();
        for (const Vec2 corner : mesh.cornersOf(polygon)) {
            points.emplace_back(corner.x, corner.y);
        }
        fill(points, polygon.colour, qAlpha(polygon.colour) == 255 ? Rim::Heavy : Rim::Exact);
    }
}

void Canvas::addSolids(ScreenMesh mesh) {
    solids_ = std::move(mesh);
    underSolids_ = polygons_.size();
    for (Vec2& corner : solids_.corners) {
        corner = scale_ * corner;
    }
    for (ScreenMesh::Polygon& polygon : solids_.polygons) {
        polygon.rows = {scale_ * polygon.rows.least, scale_ * polygon.rows.most};
        polygon.depth.perX /= scale_;
        polygon.depth.perY /= scale_;
    }
}

void Canvas::fill(std::span<const QPointF> corners, QRgb colour, Rim rim) {
    const std::size_t first = corners_.size();
    Box bounds;
    for (const QPointF corner : corners) {
        corners_.push_back({scale_ * corner.x(), scale_ * corner.y()});
        bounds.add({corners_.back().x, corners_.back().y, 0});
    }
    if (bounds.low.x < 0) {
        clipLast(first, &Vec2::x, 0, 1);
    }
    if (bounds.high.x > pixels_.width()) {
        clipLast(first, &Vec2::x, pixels_.width(), -1);
    }
    if (bounds.low.y < 0) {
        clipLast(first, &Vec2::y, 0, 1);
    }
    if (bounds.high.y > pixels_.height()) {
        clipLast(first, &Vec2::y, pixels_.height(), -1);
    }
    polygons_.push_back({first, corners_.size() - first, {bounds.low.y, bounds.high.y}, colour, rim});
}

void Canvas::fill(const QRectF& rectangle, QRgb colour) {
    fill(std::array{rectangle.topLeft(), rectangle.topRight(), rectangle.bottomRight(),
                    rectangle.bottomLeft()},
         colour);
}

void Canvas::line(QPointF from, QPointF to, QRgb colour, double width) {
    const QPointF along = to - from;
    if (const double length = std::sqrt(QPointF::dotProduct(along, along)); length > 0) {
        const QPointF across = width / 2 / length * QPointF(-along.y(), along.x());
        fill(std::array{from + across, to + across, to - across, from - across}, colour);
    }
}

void Canvas::polyline(std::span<const QPointF> points, QRgb colour, double width) {
    constexpr double kStraightEnough = 0.25; // pixels off the line
    for (std::size_t from = 0, to = 1; to < points.size(); from = to++) {
        const auto bulges = [&](std::size_t end) {
            const QPointF chord = points[end] - points[from];
            const QPointF middle = points[(from + end) / 2] - points[from];
            const double twiceArea = chord.x() * middle.y() - chord.y() * middle.x();
            return twiceArea * twiceArea >=
                       kStraightEnough * kStraightEnough * QPointF::dotProduct(chord, chord) ||
                   QPointF::dotProduct(chord, points[end] - points[end - 1]) < 0;
        };
        while (to + 1 < points.size() && !bulges(to + 1)) {
            ++to;
        }
        line(points[from], points[to], colour, width);
    }
}

void Canvas::disc(QPointF centre, double radius, QRgb colour) {
    std::array<QPointF, 12> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double angle = 2 * kPi * static_cast<double>(i) / corners.size();
        corners.at(i) = centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    fill(corners, colour);
}

/// Sutherland-Hodgman: keeps the part of the newest polygon that is on the given side of `limit`.
void Canvas::clipLast(std::size_t first, double Vec2::* axis, double limit, double side) {
    const std::size_t end = corners_.size();
    for (std::size_t i = first; i < end; ++i) {
        const Vec2 from = corners_[i == first ? end - 1 : i - 1];
        const Vec2 to = corners_[i];
        const bool keep = side * (to.*axis - limit) >= 0;
        if (keep != (side * (from.*axis - limit) >= 0)) {
            const double u = (limit - from.*axis) / (to.*axis - from.*axis);
            corners_.push_back({mix(from.x, to.x, u), mix(from.y, to.y, u)});
        }
        if (keep) {
            corners_.push_back(to);
        }
    }
    corners_.erase(corners_.begin() + static_cast<std::ptrdiff_t>(first),
                   corners_.begin() + static_cast<std::ptrdiff_t>(end));
}

QRgb Canvas::skyAt(int row) const {
    return sky_ ? blend(sky_->top, sky_->bottom, 1.0 * row / pixels_.height()) : 0;
}

/// It is convex if its rim is heavy. One that has been clipped to both sides of the canvas has an upright
/// edge along each.
bool Canvas::covers(const Polygon& polygon, const Band& band) const {
    if (polygon.rows.least > band.top || polygon.rows.most < band.bottom || qAlpha(polygon.colour) < 255 ||
        polygon.rim != Rim::Heavy) {
        return false;
    }
    const auto spansAt = [&](double x) {
        Interval rows{kInfinity, -kInfinity};
        for (const Vec2 corner : std::span(corners_).subspan(polygon.first, polygon.count)) {
            if (std::abs(corner.x - x) < 1e-3) {
                rows = {std::min(rows.least, corner.y), std::max(rows.most, corner.y)};
            }
        }
        return rows.least <= band.top + 1e-3 && rows.most >= band.bottom - 1e-3;
    };
    return spansAt(0) && spansAt(pixels_.width());
}

void Canvas::fillBand(const Band& band, DepthBuffer& depths) const {
    // What lies under an opaque polygon that covers the whole band need not be drawn.
    const auto backdrop =
        std::span(polygons_).first(solids_.polygons.empty() ? polygons_.size() : underSolids_);
    const auto cover = std::ranges::find_if(backdrop.rbegin(), backdrop.rend(),
                                            [&](const Polygon& polygon) { return covers(polygon, band); });
    for (int row = band.top; row < band.bottom; ++row) {
        clearRow(band, row, cover != backdrop.rend() ? cover->colour : skyAt(row));
    }
    Rasteriser rasteriser;
    const auto fillAll = [&](std::span<const Polygon> polygons) {
        for (const auto& [first, count, rows, colour, rim] : polygons) {
            if (rows.least < band.bottom && rows.most > band.top) {
                rasteriser.fill(band, std::span(corners_).subspan(first, count), colour, rim);
            }
        }
    };
    fillAll({cover.base(), backdrop.end()});
    depths.draw(band, solids_);
    fillAll(std::span(polygons_).subspan(backdrop.size()));
}

void Canvas::show(const Band& band) const {
    const QImage rows(reinterpret_cast<const uchar*>(band.pixels), pixels_.width(), band.bottom - band.top,
                      band.stride * qsizetype{sizeof(QRgb)},
                      sky_ ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    const QPoint origin = painter_.deviceTransform().map(QPointF()).toPoint();
    painter_.save();
    painter_.setWorldTransform(painter_.deviceTransform().inverted() *
                               painter_.worldTransform()); // to device pixels
    painter_.drawImage(origin + QPoint(0, band.top), rows);
    painter_.restore();
}

void Canvas::paint() const {
    if (pixels_.isEmpty()) {
        return;
    }
    const int stride = (pixels_.width() + kBlockWidth - 1) / kBlockWidth * kBlockWidth;
    const int bandHeight = std::max(1, kPixelsPerBand / stride);
    std::atomic<int> nextRow = 0;
    std::mutex painterLock;
    const auto work = [&](Scratch& own) {
        std::vector<QRgb>& buffer = own.pixels;
        buffer.resize(
            std::max(buffer.size(), static_cast<std::size_t>(stride) * static_cast<std::size_t>(bandHeight)));
        for (int top = nextRow.fetch_add(bandHeight); top < pixels_.height();
             top = nextRow.fetch_add(bandHeight)) {
            const Band band{buffer.data(), stride, top, std::min(top + bandHeight, pixels_.height())};
            fillBand(band, own.depths);
            const std::scoped_lock lock(painterLock);
            show(band);
        }
    };

    // The raster engine only copies pixels into an image, which any thread may do while it has the painter to
    // itself.
    const bool shared = painter_.paintEngine()->type() == QPaintEngine::Raster &&
                        pixels_.height() > kLeastSharedBands * bandHeight;
    const std::size_t threads =
        shared ? std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, kMostThreads) : 1;
    // Kept, because fresh memory costs page faults.
    thread_local std::array<Scratch, kMostThreads> buffers;
    static QThreadPool pool; // its threads wait between frames, which is quicker than starting new ones
    std::latch done(static_cast<std::ptrdiff_t>(threads) - 1);
    for (std::size_t i = 1; i < threads; ++i) {
        pool.start([&work, &done, &own = buffers.at(i)] {
            work(own);
            done.count_down();
        });
    }
    work(buffers.front());
    done.wait();
}

} // namespace trackyard::ui
