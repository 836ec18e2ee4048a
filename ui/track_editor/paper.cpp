#include "ui/track_editor/paper.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

Graduation graduationOf(const Viewport& viewport, double pixels) {
    return {pixels / viewport.scale, Unit::Metre};
}

/// The round values between two, about `pixels` apart.
std::vector<double> ticksOf(double from, double to, const Viewport& viewport, double pixels) {
    const double step = graduationOf(viewport, pixels).step;
    std::vector<double> ticks;
    for (auto i = static_cast<std::int64_t>(std::ceil(from / step)); static_cast<double>(i) * step <= to;
         ++i) {
        ticks.push_back(static_cast<double>(i) * step);
    }
    return ticks;
}

std::vector<double> columnsOf(const Viewport& viewport, double pixels) {
    return ticksOf(viewport.pointAt({kRulerWidth, 0}).x, viewport.pointAt(viewport.rect().topRight()).x,
                   viewport, pixels);
}

std::vector<double> rowsOf(const Viewport& viewport, double pixels) {
    return ticksOf(viewport.pointAt({0, viewport.size.height() - kRulerHeight}).y, viewport.pointAt({}).y,
                   viewport, pixels);
}

constexpr double kGridPixels = 62;

} // namespace

void addPaper(Canvas& canvas, const Viewport& viewport, edit::View view, double floor) {
    const double horizon = view == edit::View::Plan ? 0 : viewport.pixelOf({0, floor}).y();
    canvas.setSky({theme().skyTop.rgb(), theme().skyBottom.rgb()});
    const QRectF ground(QPointF(-1, horizon - 0.5),
                        QPointF(viewport.size.width() + 1, std::max(horizon, viewport.size.height() + 1)));
    canvas.fill(std::array{ground.topLeft(), ground.topRight(), ground.bottomRight(), ground.bottomLeft()},
                theme().floor.rgb(), Rim::Heavy);
    for (const double x : columnsOf(viewport, kGridPixels)) {
        canvas.fill(QRectF(std::floor(viewport.pixelOf({x, 0}).x()), 0, 1, viewport.size.height()),
                    theme().grid.rgba());
    }
    for (const double y : rowsOf(viewport, kGridPixels)) {
        canvas.fill(QRectF(0, std::floor(viewport.pixelOf({0, y}).y()), viewport.size.width(), 1),
                    theme().grid.rgba());
    }
}

void paintRulers(QPainter& painter, const Viewport& viewport) {
    const int top = static_cast<int>(viewport.size.height()) - kRulerHeight;
    const int width = static_cast<int>(viewport.size.width());
    const QFontMetrics metrics = painter.fontMetrics();
    painter.fillRect(0, 0, kRulerWidth, top, theme().panel);
    painter.fillRect(0, top, width, kRulerHeight, theme().panel);
    painter.setPen(theme().mutedText);
    for (const double x : columnsOf(viewport, kGridPixels)) {
        painter.fillRect(static_cast<int>(viewport.pixelOf({x, 0}).x()), top, 1, 3, theme().mutedText);
    }
    for (const double x : columnsOf(viewport, 2 * kGridPixels)) {
        const int pixel = static_cast<int>(viewport.pixelOf({x, 0}).x());
        painter.fillRect(pixel, top, 1, kRulerHeight - 3, theme().mutedText);
        if (const QString text = graduationOf(viewport, 2 * kGridPixels).textAt(x);
            pixel + metrics.horizontalAdvance(text) + 3 < width) {
            painter.drawText(pixel + 3, top + 3 + metrics.ascent(), text);
        }
    }
    for (const double y : rowsOf(viewport, kGridPixels)) {
        const int pixel = static_cast<int>(viewport.pixelOf({0, y}).y());
        painter.fillRect(kRulerWidth - 3, pixel, 3, 1, theme().mutedText);
        if (pixel > metrics.height() / 2) {
            painter.drawText(QRect(0, pixel - 10, kRulerWidth - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                             graduationOf(viewport, kGridPixels).textAt(y));
        }
    }
}

} // namespace trackyard::ui
