#include "ui/kinds/bridge/sketches.h"

#include "ui/kinds/bridge/drawable.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include <QPainter>

namespace trackyard::ui {

QPixmap designSketch(const bridge::Spec& design, const QString& firstToGo, double pixelRatio) {
    Box bounds;
    for (const bridge::Node& node : design.nodes) {
        bounds.add({node.at.x, node.at.y, 0});
    }
    const Vec3 size = bounds.high - bounds.low;
    const double scale =
        std::min((kSketchSize.width() - 6) / (size.x + 1e-9), (kSketchSize.height() - 6) / (size.y + 1e-9));
    const auto pixelOf = [&](std::size_t node) {
        const Vec2 at = design.nodes[node].at;
        return QRectF({}, kSketchSize).center() +
               scale * QPointF(at.x - bounds.centre().x, bounds.centre().y - at.y);
    };
    QPixmap sketch(kSketchSize * pixelRatio);
    sketch.setDevicePixelRatio(pixelRatio);
    sketch.fill(theme().panel);
    QPainter painter(&sketch);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto ends = endsOf(design);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const bridge::Member& member = design.members[i];
        painter.setPen(QPen(toQString(member.id) == firstToGo ? theme().bad : theme().text,
                            std::clamp(2 * scale * std::sqrt(member.area), 0.7, 4.0)));
        const auto [from, to] = ends[i];
        painter.drawLine(pixelOf(from), pixelOf(to));
    }
    return sketch;
}

QPixmap bucklingSketch(const bridge::Structure& structure, const bridge::Assessment& failure, QSize size,
                       double pixelRatio) {
    const double width = structure.spec.width.value();
    const auto placeOf = [&](std::size_t node, std::size_t side, double moved) {
        const Vec2 at = structure.spec.nodes[node].at;
        const Vec3 point = Vec3{at.x, at.y, side == 0 ? 0 : width} + moved * failure.buckled[node].at(side);
        return QPointF(point.x - 0.25 * point.z, 0.85 * point.z - 0.5 * point.y);
    };
    const double reach = std::min(0.4 * width, 0.06 * structure.size());
    QPolygonF all;
    for (std::size_t joint = 0; joint < 2 * failure.buckled.size(); ++joint) {
        all << placeOf(joint / 2, joint % 2, 0) << placeOf(joint / 2, joint % 2, reach);
    }
    const QRectF bounds = all.boundingRect();
    const double scale =
        std::min((size.width() - 10) / bounds.width(), (size.height() - 10) / bounds.height());
    QPixmap sketch(size * pixelRatio);
    sketch.setDevicePixelRatio(pixelRatio);
    sketch.fill(theme().panel);
    QPainter painter(&sketch);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double moved : {0.0, reach}) {
        const auto stroke = [&](bridge::Ends ends, std::array<std::size_t, 2> sides, const QPen& pen) {
            const auto pixelOf = [&](std::size_t node, std::size_t side) {
                return QRectF({}, size).center() + scale * (placeOf(node, side, moved) - bounds.center());
            };
            painter.setPen(moved > 0 ? pen : QPen(withAlpha(theme().mutedText, 50), 1));
            painter.drawLine(pixelOf(ends.from, sides[0]), pixelOf(ends.to, sides[1]));
        };
        for (const bridge::CrossStick& stick : structure.crossSticks) {
            stroke(stick.ends, {0, 1}, QPen(theme().mutedText, 0.8));
        }
        for (std::size_t i = 0; i < 2 * structure.elements.size(); ++i) {
            const bool blamed = failure.stresses[i / 2].failure == Failure::Sideways &&
                                failure.stresses[i / 2].utilisation > 0.6;
            stroke(structure.elements[i / 2].ends, {i % 2, i % 2},
                   blamed ? QPen(theme().bad, 2.2) : QPen(theme().text, 1));
        }
    }
    return sketch;
}

} // namespace trackyard::ui
