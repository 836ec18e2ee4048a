#include "ui/view/backdrop.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/view/track_painter.h"

#include <QCoreApplication>

#include <cmath>

namespace trackyard::ui {
namespace {

constexpr double kWidestSquare = 130; ///< pixels
constexpr double kMostGridLines = 40; ///< each way, in perspective

/// The part of the floor that is drawn, in axes along the grid.
struct Mat {
    Vec3 origin; ///< the point of the floor under the world's origin
    Vec3 across; ///< to the right on the screen
    Vec3 nearer;
    Limits acrossRange;
    Limits nearerRange;
    double step = 1; ///< m between grid lines

    Vec3 at(double a, double n) const { return origin + a * across + n * nearer; }
};

Limits rangeAlong(const Box& box, Vec3 axis, double margin) {
    const auto [least, most] = std::minmax({dot(box.low, axis), dot(box.high, axis)});
    return {least - margin, most + margin};
}

/// In perspective the floor is a mat under the tracks. With parallel rays it fills the view, and from the
/// side it ends at a wall just behind them.
Mat matFor(const Projection& projection, const TrackMesh& mesh, double floor) {
    const Camera& camera = projection.camera();
    const double size = norm(mesh.bounds.high - mesh.bounds.low);
    Mat mat{.origin = floor * kUp,
            .across = {1, 0, 0},
            .nearer = {0, 0, 1},
            .step = roundDownNicely(kWidestSquare / camera.scale)};
    if (camera.mode == CameraMode::Orbit) {
        mat.step = std::max(mat.step, roundDownNicely(3 * size / kMostGridLines));
        const auto wholeSquares = [&](Vec3 axis) {
            const Limits range = rangeAlong(mesh.bounds, axis, 0.2 * size);
            return Limits{std::floor(range.least / mat.step) * mat.step,
                          std::ceil(range.most / mat.step) * mat.step};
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
void forEachMultiple(double step, Limits range, const Visit& visit) {
    for (auto i = std::llround(std::ceil(range.least / step - 1e-6));
         static_cast<double>(i) <= range.most / step + 1e-6; ++i) {
        visit(static_cast<double>(i) * step);
    }
}

/// Calls `visit` with each round height in sight, and the row of pixels at which the middle of the scene is
/// that high.
template <class Visit>
void forEachHeight(const Projection& projection, const TrackMesh& mesh, const Mat& mat, const Visit& visit) {
    const Vec3 centre = mesh.bounds.centre();
    const double zeroRow = projection.toScreen(projection.toView({centre.x, 0, centre.z})).y();
    const double rowsPerMetre = projection.camera().scale * projection.up().y;
    const Limits heights{std::max(mat.origin.y, (zeroRow - projection.viewport().height()) / rowsPerMetre),
                         zeroRow / rowsPerMetre};
    forEachMultiple(mat.step, heights,
                    [&](double height) { visit(height, zeroRow - height * rowsPerMetre); });
}

void paintSkyAndFloor(QPainter& painter, const Projection& projection, const Mat& mat) {
    const QRect all = projection.viewport().toAlignedRect();
    QRect sky = all;
    if (projection.camera().mode != CameraMode::Orbit) {
        const double horizon = projection.toScreen(projection.toView(mat.at(0, mat.nearerRange.least))).y();
        sky.setHeight(static_cast<int>(std::clamp<double>(horizon, 0, all.height())));
        painter.fillRect(all.adjusted(0, sky.height(), 0, 0), theme().floor);
    }
    QLinearGradient gradient(0, 0, 0, all.height());
    gradient.setStops({{0, theme().skyTop}, {1, theme().skyBottom}});
    painter.fillRect(sky, gradient);
}

} // namespace

void paintBackdrop(QPainter& painter, const Projection& projection, const TrackMesh& mesh, double floor) {
    const Mat mat = matFor(projection, mesh, floor);
    const auto [left, right] = mat.acrossRange;
    const auto [back, front] = mat.nearerRange;
    paintSkyAndFloor(painter, projection, mat);
    painter.setRenderHint(QPainter::Antialiasing);

    DrawList list(projection);
    const CameraMode mode = projection.camera().mode;
    if (mode == CameraMode::Orbit) {
        list.addFace(
            std::array{mat.at(left, back), mat.at(right, back), mat.at(right, front), mat.at(left, front)},
            kUp, theme().floor.rgb());
    }
    addTrackShadows(list, mesh, floor);
    const QRgb grid = theme().grid.rgba();
    if (mode == CameraMode::Orbit) {
        forEachMultiple(mat.step, mat.acrossRange, [&](double a) {
            list.addLine(mat.at(a, mat.nearerRange.least), mat.at(a, mat.nearerRange.most), grid);
        });
        forEachMultiple(mat.step, mat.nearerRange, [&](double n) {
            list.addLine(mat.at(mat.acrossRange.least, n), mat.at(mat.acrossRange.most, n), grid);
        });
    }
    list.paint(painter);
    if (mode == CameraMode::Orbit) {
        return;
    }

    const QRect all = projection.viewport().toAlignedRect();
    const auto pixelAt = [&](double a, double n) {
        return projection.toScreen(projection.toView(mat.at(a, n)));
    };
    const auto ruleRow = [&](double row) { painter.fillRect(0, qRound(row), all.width(), 1, theme().grid); };
    forEachMultiple(mat.step, mat.acrossRange, [&](double a) {
        painter.fillRect(qRound(pixelAt(a, 0).x()), 0, 1, all.height(), theme().grid);
    });
    if (mode == CameraMode::Top) {
        forEachMultiple(mat.step, mat.nearerRange, [&](double n) { ruleRow(pixelAt(0, n).y()); });
    } else {
        forEachHeight(projection, mesh, mat, [&](double /*height*/, double row) { ruleRow(row); });
    }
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
        label(all.bottomLeft() + QPointF(8, -6), QCoreApplication::translate("Backdrop", "Squares of %1")
                                                     .arg(roundQuantity(mat.step, Unit::Metre)));
        return;
    }
    const auto pixelAt = [&](double a, double n) {
        return projection.toScreen(projection.toView(mat.at(a, n)));
    };
    const auto labelRow = [&](double value, double row) {
        if (row > line && row < all.height() - line) {
            label(QPointF(5, row - 3), roundQuantity(value, Unit::Metre));
        }
    };
    forEachMultiple(mat.step, mat.acrossRange, [&](double a) {
        label(QPointF(std::round(pixelAt(a, 0).x()) + 4, all.bottom() - 5), roundQuantity(a, Unit::Metre));
    });
    if (projection.camera().mode == CameraMode::Top) {
        forEachMultiple(mat.step, mat.nearerRange, [&](double n) { labelRow(n, pixelAt(0, n).y()); });
    } else {
        forEachHeight(projection, mesh, mat, labelRow);
    }
}

} // namespace trackyard::ui
