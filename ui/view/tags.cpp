#include "ui/view/tags.h"

#include "ui/style/theme.h"

#include <algorithm>

namespace trackyard::ui {

void paintTags(QPainter& painter, const QRectF& viewport, const std::vector<Tag>& tags) {
    constexpr int kWidestText = 240; // pixels
    const QFontMetrics metrics = painter.fontMetrics();
    std::vector<QRectF> taken;
    for (const Tag& tag : tags) {
        const QString text = metrics.elidedText(tag.text, Qt::ElideRight, kWidestText);
        QRectF box(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2);
        const QPointF reach(box.width() / 2 + 4, box.height() / 2 + 4);
        const QPointF wanted =
            tag.anchor + QPointF(tag.direction.x() * reach.x(), tag.direction.y() * reach.y());
        box.moveCenter({qMax(reach.x(), qMin(wanted.x(), viewport.width() - reach.x())),
                        qMax(reach.y(), qMin(wanted.y(), viewport.height() - reach.y()))});
        const double away = box.center().y() > viewport.center().y() ? -1 : 1;
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, away * (box.height() + 2));
        }
        taken.push_back(box);
        const QRect pixels = box.toRect();
        painter.fillRect(pixels, withAlpha(theme().panel, 225));
        painter.fillRect(pixels.left(), pixels.top(), 3, pixels.height(), tag.colour);
        painter.setPen(theme().text);
        painter.drawText(pixels.topLeft() + QPoint(7, 1 + metrics.ascent()), text);
    }
}

} // namespace trackyard::ui
