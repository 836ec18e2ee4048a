#include "ui/kinds/car/mini_map.h"

#include "ui/widgets/cached_pixmap.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

/// The map's card with the road on it. A smooth line of so many points is slow to draw, so it is kept.
QPixmap roadCard(const QRectF& area, const QPolygonF& road, double pixelRatio) {
    const QRect pixels = area.toAlignedRect().adjusted(-1, -1, 1, 1);
    const QString key = QStringLiteral("road %1").arg(
        qHashMulti(qHashBits(road.constData(), static_cast<std::size_t>(road.size()) * sizeof(QPointF)),
                   area.width(), area.height(), pixelRatio, theme().panel.rgb()));
    return cachedPixmap(key, pixels.size(), pixelRatio, [&](QPainter& painter) {
        painter.translate(-pixels.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().border);
        painter.setBrush(withAlpha(theme().panel, 215));
        painter.drawRoundedRect(area, 8, 8);
        painter.setPen(QPen(theme().mutedText, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(road);
    });
}

} // namespace

void paintMiniMap(QPainter& painter, const QRectF& area, const Snapshot& now, std::size_t rider) {
    constexpr int kPoints = 240;
    const Model& model = *now.model;
    const Kinematics own = kinematicsOf(model, now.state, rider);
    const Track& track = model.surfaces.tracks()[own.location.track];
    const auto fromAbove = [](Vec3 point) { return QPointF(point.x, point.z); };
    QPolygonF road;
    for (int i = 0; i <= kPoints; ++i) {
        road << fromAbove(track.pointAt(track.stationAt(track.length() * i / kPoints)).frame.position);
    }
    // The map stays still while the rider is near its road, and grows to hold one that is lost.
    constexpr double kNear = 12; // m
    const QRectF around = road.boundingRect().adjusted(-kNear, -kNear, kNear, kNear);
    const QRectF bounds =
        QPolygonF{around.topLeft(), around.bottomRight(), fromAbove(own.pose.position)}.boundingRect();
    const QRectF room = area.adjusted(6, 6, -6, -6);
    const double scale = std::min(room.width() / (bounds.width() + 1), room.height() / (bounds.height() + 1));
    const QTransform toMap = QTransform()
                                 .translate(room.center().x(), room.center().y())
                                 .scale(scale, scale)
                                 .translate(-bounds.center().x(), -bounds.center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPixmap(area.toAlignedRect().topLeft() - QPoint(1, 1),
                       roadCard(area, toMap.map(road), painter.device()->devicePixelRatioF()));
    if (track.finish()) {
        const Frame line = track.pointAt(track.stationAt(*track.finish())).frame;
        const QPointF middle = toMap.map(fromAbove(line.position));
        painter.setPen(QPen(theme().text, 2));
        painter.drawLine(middle - 6 * fromAbove(line.binormal), middle + 6 * fromAbove(line.binormal));
    }
    painter.setPen(QPen(theme().panel, 1));
    for (std::size_t other = 0; other < now.state.riders().size(); ++other) {
        const QPointF place = toMap.map(fromAbove(kinematicsOf(model, now.state, other).pose.position));
        if (other != rider && area.contains(place)) {
            painter.setBrush(paintOf(model.scene, other));
            painter.drawEllipse(place, 4, 4);
        }
    }
    painter.translate(toMap.map(fromAbove(own.pose.position)));
    painter.rotate(degrees(std::atan2(own.pose.tangent.z, own.pose.tangent.x)));
    painter.setPen(QPen(theme().text, 1));
    painter.setBrush(paintOf(model.scene, rider));
    painter.drawPolygon(QPolygonF{{9, 0}, {-6, 6}, {-3, 0}, {-6, -6}});
    painter.restore();
}

} // namespace trackyard::ui
