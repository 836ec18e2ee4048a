#include "ui/scenery/rulers.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QCache>
#include <QStaticText>

namespace trackyard::ui {
namespace {

constexpr double kWidestSquare = 160; ///< pixels, in a small view

/// For a measure that is `atCentre` in the middle of the view, and grows by `perPixel`.
std::vector<Rulers::Mark> marksAlong(double pixels, double atCentre, double perPixel, const Graduation& lines,
                                     double least) {
    const double reach = std::abs(perPixel) * pixels / 2;
    std::vector<Rulers::Mark> marks;
    for (auto i = std::llround(std::ceil(std::max(least, atCentre - reach) / lines.step - 1e-6));
         static_cast<double>(i) * lines.step <= atCentre + reach; ++i) {
        const double value = static_cast<double>(i) * lines.step;
        marks.push_back({pixels / 2 + (value - atCentre) / perPixel, value, lines.textAt(value)});
    }
    return marks;
}

} // namespace

Rulers::Rulers(const Projection& projection, double floor) : viewport(projection.viewport()) {
    const Camera& camera = projection.camera();
    if (hasPerspective(camera.mode)) {
        return;
    }
    const Graduation lines(std::max(kWidestSquare, viewport.width() / 8) / camera.scale, Unit::Metre);
    columns = marksAlong(viewport.width(), dot(camera.target, projection.right()), 1 / camera.scale, lines,
                         -kInfinity);
    if (camera.mode == CameraMode::Top) {
        rows = marksAlong(viewport.height(), -dot(camera.target, projection.up()), 1 / camera.scale, lines,
                          -kInfinity);
    } else if (camera.pitch == 0) {
        const Graduation heights(std::min(lines.step, 0.6 * viewport.height() / camera.scale), Unit::Metre);
        rows = marksAlong(viewport.height(), camera.target.y, -1 / camera.scale, heights, floor);
    }
}

void Rulers::addLines(Canvas& canvas) const {
    const QRgb ink = theme().grid.rgba();
    for (const Mark& column : columns) {
        canvas.fill(QRectF(std::floor(column.pixel), 0, 1, viewport.height()), ink);
    }
    for (const Mark& row : rows) {
        canvas.fill(QRectF(0, std::floor(row.pixel), viewport.width(), 1), ink);
    }
}

void Rulers::paintLabels(QPainter& painter, const QString& legend) const {
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(theme().mutedText);
    // Laying text out takes longer than painting it, and most labels are those of the last frame.
    static QCache<QString, QStaticText> laidOut(200);
    const auto label = [&](QPointF baseline, const QString& text) {
        if (!laidOut.contains(text)) {
            auto own = std::make_unique<QStaticText>(text);
            own->setTextFormat(Qt::PlainText);
            own->prepare({}, painter.font());
            laidOut.insert(text, own.release());
        }
        const QRectF box(baseline - QPointF(0, metrics.ascent()), laidOut[text]->size());
        if (box.right() + 2 < viewport.right()) {
            painter.fillRect(box.adjusted(-2, 0, 3, 0), withAlpha(theme().skyBottom, 130));
            painter.drawStaticText(box.topLeft(), *laidOut[text]);
        }
    };
    if (!legend.isEmpty()) {
        label(viewport.bottomLeft() + QPointF(8, -6), legend);
    }
    for (const auto& [x, value, text] : columns) {
        label({std::floor(x) + 4, viewport.bottom() - 5}, text);
    }
    for (const auto& [y, value, text] : rows) {
        if (y > metrics.height() && y < viewport.height() - metrics.height()) {
            label({5, std::floor(y) - 3}, text);
        }
    }
}

} // namespace trackyard::ui
