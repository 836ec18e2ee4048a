#include "ui/study/measuring_marks.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kTapeYellow = 0xf7c815;
constexpr QRgb kToolDark = 0x2b303a;

/// To about a pixel.
QString lengthText(double metres, const Projection& projection, Vec3 place) {
    const int decimals =
        std::clamp(static_cast<int>(std::ceil(std::log10(projection.scaleNear(place)))), 0, 4);
    return quantity(std::abs(metres) < 0.5 * std::pow(10, -decimals) ? 0 : metres, decimals, Unit::Metre);
}

bool isInFront(Vec3 place, const Projection& projection) {
    return projection.toView(place).z < projection.nearPlane();
}

} // namespace

QPolygonF gateOutline(const Model& model, const Gate& gate, const Projection& projection) {
    constexpr double kLeastHeight = 32; // px
    const std::optional<std::size_t> index = findWord(gate.track, idsOf(model.scene.tracks));
    if (!index || gate.s > model.surfaces.tracks()[*index].length()) {
        return {};
    }
    const Track& track = model.surfaces.tracks()[*index];
    const Frame frame = track.laneFrame(track.stationAt(gate.s), 0);
    const double height =
        std::max(1.5 * track.laneWidth(), kLeastHeight / projection.scaleNear(frame.position));
    const double half = std::max(1.15 * track.halfWidth(), height / 2.5);
    QPolygonF outline;
    for (const Vec3 corner : {Vec3{0, 0, -half}, {0, height, -half}, {0, height, half}, {0, 0, half}}) {
        if (!isInFront(frame.point(corner), projection)) {
            return {};
        }
        outline << projection.pixelOf(frame.point(corner));
    }
    return projection.sees(frame.position, 2 * half) ? outline : QPolygonF();
}

std::optional<QLineF> levelLine(double height, Vec3 anchor, const Projection& projection) {
    anchor.y = height;
    if (std::abs(projection.back().y) > 0.8 || !isInFront(anchor, projection)) {
        return std::nullopt;
    }
    const double y = projection.pixelOf(anchor).y();
    return QLineF(projection.viewport().left(), y, projection.viewport().right(), y);
}

void paintGate(QPainter& painter, const QPolygonF& outline, bool broken) {
    const QLineF beam(outline[0] + 0.25 * (outline[1] - outline[0]),
                      outline[3] + 0.25 * (outline[2] - outline[3]));
    for (const QPen& pen : {QPen(Qt::white, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                            QPen(QColor(kToolDark), 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)}) {
        painter.setPen(pen);
        painter.drawPolyline(outline);
    }
    painter.setPen(QPen(QColor(0xff3b30), 1.5));
    painter.drawLine(beam);
    const QPointF head =
        (outline[1] + outline[2]) / 2; // which also shows from the side, where the frame is a line
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(kToolDark));
    painter.drawRoundedRect(QRectF(head - QPointF(10, 7), QSizeF(20, 14)), 4, 4);
    painter.setBrush(QColor(broken ? 0x2ecc71 : 0xff3b30));
    painter.drawEllipse(head, 3.5, 3.5);
}

void paintTape(QPainter& painter, const Tape& tape, const Projection& projection, std::vector<Tag>& tags) {
    if (!isInFront(tape.from, projection) || !isInFront(tape.to, projection)) {
        return;
    }
    const QLineF line(projection.pixelOf(tape.from), projection.pixelOf(tape.to));
    const Vec3 middle = mix(tape.from, tape.to, 0.5);
    const double length = norm(tape.to - tape.from);
    const QPointF across = QPointF(line.dy(), -line.dx()) / std::max(line.length(), 1e-9);
    for (const QPen& pen : {QPen(QColor(kToolDark), 9, Qt::SolidLine, Qt::FlatCap),
                            QPen(QColor(kTapeYellow), 7, Qt::SolidLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawLine(line);
    }
    painter.setPen(QPen(QColor(kToolDark), 1));
    const double step = Graduation(25 / projection.scaleNear(middle), Unit::Metre).step;
    for (int mark = 1; mark * step < length && mark < 500; ++mark) {
        const QPointF place = projection.pixelOf(mix(tape.from, tape.to, mark * step / length));
        painter.drawLine(place + 4 * across, place - (mark % 5 == 0 ? 4 : 0) * across);
    }
    for (const QPointF end : {line.p1(), line.p2()}) {
        painter.setPen(QPen(QColor(kToolDark), 1.5));
        painter.setBrush(withAlpha(kTapeYellow, 190));
        painter.drawEllipse(end, 9, 9);
        painter.drawLines({QLineF(end - QPointF(5, 0), end + QPointF(5, 0)),
                           QLineF(end - QPointF(0, 5), end + QPointF(0, 5))});
    }
    const double rise = std::abs(tape.to.y - tape.from.y);
    QString text = lengthText(length, projection, middle);
    if (rise > 0.02 * length && rise < 0.9998 * length) {
        text = Text::tr("%1 (%2 up, %3 along the ground)")
                   .arg(text, lengthText(rise, projection, middle),
                        lengthText(std::sqrt(length * length - rise * rise), projection, middle));
    }
    const QPointF up = across.y() <= 0 ? across : -across;
    if (projection.viewport().contains(line.center())) {
        tags.push_back({line.center() + 8 * up, line.length() > 1 ? up : QPointF(0, -1), text, theme().text});
    }
}

void paintReferenceHeight(QPainter& painter, const QLineF& line, double height, std::optional<Vec3> rider,
                          const Projection& projection, std::vector<Tag>& tags) {
    const QColor ink = asInk(0x2f80d9); // that of gravitational energy
    painter.setPen(QPen(withAlpha(theme().panel, 170), 5));
    painter.drawLine(line);
    painter.setPen(QPen(ink, 2.5, Qt::DashLine));
    painter.drawLine(line);
    if (rider && projection.sees(*rider, 0) && isInFront({rider->x, height, rider->z}, projection)) {
        const QLineF drop(projection.pixelOf(*rider), projection.pixelOf({rider->x, height, rider->z}));
        painter.setPen(QPen(ink, 1.5, Qt::DotLine));
        painter.drawLine(drop);
        tags.push_back({drop.length() > 40 ? drop.center() + QPointF(5, 0) : drop.p2() + QPointF(0, 8),
                        drop.length() > 40 ? QPointF(1, 0) : QPointF(0, 1),
                        Text::tr("h = %1").arg(lengthText(rider->y - height, projection, *rider)), ink});
    }
    if (projection.viewport().contains(line.center())) {
        tags.push_back({line.pointAt(kLevelTagPlace) + QPointF(0, 5),
                        {0, 1},
                        Text::tr("↕ h = 0, at y = %1").arg(roundQuantity(height, Unit::Metre, 4)),
                        ink});
    }
}

} // namespace trackyard::ui
