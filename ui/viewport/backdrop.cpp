#include "ui/viewport/backdrop.h"

#include "ui/viewport/track_painter.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace trackyard::ui {
namespace {

constexpr double kWidestSquare = 160; ///< pixels, in a small view
constexpr double kMostGridLines = 40; ///< each way, in perspective

/// The part of the floor that is drawn, in axes along the grid.
struct Mat {
    Vec3 origin; ///< the point of the floor under the world's origin
    Vec3 across; ///< to the right on the screen
    Vec3 nearer;
    Interval acrossRange;
    Interval nearerRange;
    Graduation lines;

    Vec3 at(double a, double n) const { return origin + a * across + n * nearer; }
};

Interval rangeAlong(const Box& box, Vec3 axis, double margin) {
    const auto [least, most] = std::minmax({dot(box.low, axis), dot(box.high, axis)});
    return {least - margin, most + margin};
}

/// In perspective the floor is a mat under the tracks. With parallel rays it fills the view, and from the
/// side it ends at a wall just behind them.
Mat matFor(const Projection& projection, const TrackMesh& mesh, double floor) {
    const Camera& camera = projection.camera();
    const double size = norm(mesh.bounds.high - mesh.bounds.low);
    const double widestSquare = std::max(kWidestSquare, projection.viewport().width() / 8);
    Mat mat{.origin = floor * kUp,
            .across = {1, 0, 0},
            .nearer = {0, 0, 1},
            .lines = {widestSquare / camera.scale, Unit::Metre}};
    if (camera.mode == CameraMode::Orbit) {
        mat.lines = {std::max(widestSquare / camera.scale, 3 * size / kMostGridLines), Unit::Metre};
        const auto wholeSquares = [&](Vec3 axis) {
            const Interval range = rangeAlong(mesh.bounds, axis, 0.2 * size);
            return Interval{std::floor(range.least / mat.lines.step) * mat.lines.step,
                            std::ceil(range.most / mat.lines.step) * mat.lines.step};
        };
        mat.acrossRange = wholeSquares(mat.across);
        mat.nearerRange = wholeSquares(mat.nearer);
        return mat;
    }
    mat.across = projection.right();
    mat.nearer = cross(mat.across, kUp);
    const Vec3 origin = projection.toView(mat.origin);
    const double halfWidth = projection.viewport().width() / 2 / camera.scale;
    const double halfHeight = projection.viewport().height() / 2 / camera.scale;
    mat.acrossRange = {-origin.x - halfWidth, -origin.x + halfWidth};
    mat.nearerRange = {(origin.y - halfHeight) / std::sin(camera.pitch),
                       (origin.y + halfHeight) / std::sin(camera.pitch)};
    if (camera.mode == CameraMode::Side) {
        mat.nearerRange.least =
            std::max(mat.nearerRange.least, rangeAlong(mesh.bounds, mat.nearer, 0.04 * size).least);
    }
    return mat;
}

template <class Visit>
void forEachMultiple(double step, Interval range, const Visit& visit) {
    for (auto i = std::llround(std::ceil(range.least / step - 1e-6));
         static_cast<double>(i) <= range.most / step + 1e-6; ++i) {
        visit(static_cast<double>(i) * step);
    }
}

void addSkyAndFloor(Canvas& canvas, const Projection& projection, const Mat& mat, const TrackMesh& mesh) {
    const auto [left, right] = mat.acrossRange;
    const auto [back, front] = mat.nearerRange;
    Background background{theme().skyTop.rgb(), theme().skyBottom.rgb(), theme().floor.rgb()};
    DrawList list(projection);
    if (projection.camera().mode == CameraMode::Orbit) {
        list.addFace(
            std::array{mat.at(left, back), mat.at(right, back), mat.at(right, front), mat.at(left, front)},
            kUp, background.ground);
    } else {
        background.horizon = projection.pixelOf(mat.at(0, back)).y() - 0.5;
    }
    canvas.setBackground(background);
    addTrackShadows(list, mesh, mat.origin.y);
    list.paint(canvas);
}

void addPerspectiveGrid(Canvas& canvas, const Projection& projection, const Mat& mat) {
    const QRgb ink = theme().grid.rgba();
    DrawList list(projection);
    forEachMultiple(mat.lines.step, mat.acrossRange, [&](double a) {
        list.addLine(mat.at(a, mat.nearerRange.least), mat.at(a, mat.nearerRange.most), ink);
    });
    forEachMultiple(mat.lines.step, mat.nearerRange, [&](double n) {
        list.addLine(mat.at(mat.acrossRange.least, n), mat.at(mat.acrossRange.most, n), ink);
    });
    list.paint(canvas);
}

/// Calls `visit` with the value and the row of each level line: heights from the side, and depths from above.
template <class Visit>
void forEachRow(const Projection& projection, const TrackMesh& mesh, const Mat& mat, const Visit& visit) {
    if (projection.camera().mode == CameraMode::Top) {
        forEachMultiple(mat.lines.step, mat.nearerRange,
                        [&](double n) { visit(n, std::round(projection.pixelOf(mat.at(0, n)).y())); });
        return;
    }
    if (mesh.deep()) { // a height is true only for the middle of the scene's depth
        return;
    }
    const double zeroRow = projection.pixelOf({mesh.bounds.centre().x, 0, mesh.bounds.centre().z}).y();
    const double rowsPerMetre = projection.camera().scale * projection.up().y;
    const Interval heights{std::max(mat.origin.y, (zeroRow - projection.viewport().height()) / rowsPerMetre),
                           zeroRow / rowsPerMetre};
    forEachMultiple(mat.lines.step, heights,
                    [&](double height) { visit(height, std::round(zeroRow - height * rowsPerMetre)); });
}

template <class Visit>
void forEachColumn(const Projection& projection, const Mat& mat, const Visit& visit) {
    forEachMultiple(mat.lines.step, mat.acrossRange,
                    [&](double a) { visit(a, std::round(projection.pixelOf(mat.at(a, 0)).x())); });
}

} // namespace

void addBackdrop(Canvas& canvas, const Projection& projection, const TrackMesh& mesh, double floor) {
    const Mat mat = matFor(projection, mesh, floor);

    addSkyAndFloor(canvas, projection, mat, mesh);
    if (projection.camera().mode == CameraMode::Orbit) {
        addPerspectiveGrid(canvas, projection, mat);
        return;
    }
    const QSizeF size = projection.viewport().size();
    const QRgb ink = theme().grid.rgba();
    forEachColumn(projection, mat,
                  [&](double /*value*/, double x) { canvas.fill(QRectF(x, 0, 1, size.height()), ink); });
    forEachRow(projection, mesh, mat,
               [&](double /*value*/, double y) { canvas.fill(QRectF(0, y, size.width(), 1), ink); });
}

void paintGridLabels(QPainter& painter, const Projection& projection, const TrackMesh& mesh, double floor) {
    const Mat mat = matFor(projection, mesh, floor);
    const QRectF& all = projection.viewport();
    const double line = painter.fontMetrics().height();
    painter.setPen(theme().mutedText);
    const auto label = [&](QPointF baseline, const QString& text) {
        painter.fillRect(
            QRectF(painter.fontMetrics().boundingRect(text)).translated(baseline).adjusted(-2, 0, 3, 0),
            withAlpha(theme().skyBottom, 130));
        painter.drawText(baseline, text);
    };
    if (projection.camera().mode == CameraMode::Orbit) {
        label(all.bottomLeft() + QPointF(8, -6),
              QCoreApplication::translate("Backdrop", "Squares of %1").arg(mat.lines.textAt(mat.lines.step)));
        return;
    }
    forEachColumn(projection, mat, [&](double value, double x) {
        if (const QString text = mat.lines.textAt(value);
            x + 6 + painter.fontMetrics().horizontalAdvance(text) < all.right()) {
            label({x + 4, all.bottom() - 5}, text);
        }
    });
    forEachRow(projection, mesh, mat, [&](double value, double y) {
        if (y > line && y < all.height() - line) {
            label({5, y - 3}, mat.lines.textAt(value));
        }
    });
}

} // namespace trackyard::ui
