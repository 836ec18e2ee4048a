#include "ui/kinds/train/structure_marks.h"

#include "ui/kinds/train/drawable.h"
#include "ui/kinds/train/stock_mesh.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {
namespace {

using train::Side;

constexpr double kLeastStructureScale = 2; ///< px/m
constexpr double kHalfVehicle = 14;        ///< m from a vehicle's middle to its ends, about
constexpr QRgb kStructureInk = 0xff1b2430;

void paintDot(QPainter& painter, QPointF at, double radius, const QColor& fill) {
    painter.setPen(QPen(QColor(kStructureInk), 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(at, radius, radius);
}

enum class Symbol : std::uint8_t { Frame, Mass, Geometry, Hinge, Anchor, Edge };

void paintSymbol(QPainter& painter, QPointF at, Symbol symbol) {
    painter.setPen(QPen(Qt::white, 1));
    switch (symbol) {
    case Symbol::Frame:
        painter.setBrush(QColor(0x8b47b8));
        painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
        break;
    case Symbol::Mass:
        paintDot(painter, at, 5, QColor(0xffd61f));
        painter.setBrush(QColor(kStructureInk));
        for (const int start : {0, 180}) {
            painter.drawPie(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 16 * start, 16 * 90);
        }
        break;
    case Symbol::Geometry:
        painter.setBrush(QColor(0x18b6e8));
        painter.drawPolygon(
            QPolygonF{at + QPointF(0, -8), at + QPointF(8, 0), at + QPointF(0, 8), at + QPointF(-8, 0)});
        break;
    case Symbol::Hinge: paintDot(painter, at, 3, Qt::white); break;
    case Symbol::Anchor:
        painter.setBrush(QColor(0xff7a00));
        painter.drawPolygon(QPolygonF{at, at + QPointF(5, 9), at + QPointF(-5, 9)});
        break;
    case Symbol::Edge:
        painter.setPen(QPen(QColor(0xd6409f), 2));
        painter.drawLine(at + QPointF(0, -6), at + QPointF(0, 6));
        break;
    }
}

void paintStructureOf(QPainter& painter, const Projection& projection, const Surfaces& surfaces,
                      const train::State& own, std::size_t index) {
    const train::Build& build = own.buildOf(index);
    const Frame& pose = own.vehicles[index].body.pose;
    const auto pixel = [&](Vec2 point) {
        return projection.pixelOf(pose.point({point.x, point.y - build.comHeight, 0}));
    };
    const double north = build.edges[Side::North];
    const double south = build.edges[Side::South];
    painter.setPen(QPen(QColor(0xd6409f), 1.6));
    painter.setBrush(QColor(255, 255, 255, 110));
    painter.drawPolygon(QPolygonF{pixel({north, 0}), pixel({north, build.stock.height}),
                                  pixel({south, build.stock.height}), pixel({south, 0})});
    for (const double edge : {north, south}) {
        painter.drawLine(projection.pixelOf(pose.point(
                             {edge, train::kBufferHeight - build.comHeight, -train::kBodyWidth / 2})),
                         projection.pixelOf(pose.point(
                             {edge, train::kBufferHeight - build.comHeight, train::kBodyWidth / 2})));
    }
    for (std::size_t i = 0; i < build.anchors.size(); ++i) {
        const QPointF hinge = pixel({build.anchors[i].x, build.anchors[i].hingeHeight});
        painter.setPen(QPen(QColor(0x8b47b8), 1.4));
        painter.drawLine(hinge, pixel(build.bodyFrame));
        paintSymbol(painter, projection.pixelOf(anchorPose(surfaces, own, index, i).position),
                    Symbol::Anchor);
        paintSymbol(painter, hinge, Symbol::Hinge);
    }
    paintSymbol(painter, pixel(build.centreOfGeometry), Symbol::Geometry);
    paintSymbol(painter, pixel(build.bodyFrame), Symbol::Frame);
    paintSymbol(painter, projection.pixelOf(pose.position), Symbol::Mass);
}

} // namespace

void paintStructure(QPainter& painter, const Projection& projection, const Model& model, const State& state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const BodyState& rider : state.riders()) {
        const auto* own = rider.getIf<train::State>();
        for (std::size_t i = 0; own != nullptr && i < own->vehicles.size(); ++i) {
            if (const Vec3 at = own->vehicles[i].body.pose.position;
                projection.sees(at, kHalfVehicle) &&
                projection.toView(at).z < projection.nearPlane() - kHalfVehicle &&
                projection.camera().scale >= kLeastStructureScale) {
                paintStructureOf(painter, projection, model.surfaces, *own, i);
            }
        }
    }
    const QStringList names{
        Text::tr("Body frame"), Text::tr("Centre of mass"), Text::tr("Centre of geometry"),
        Text::tr("Hinge"),      Text::tr("Anchor"),         Text::tr("Edges and height")};
    const QFontMetrics metrics = painter.fontMetrics();
    QPointF at(58, projection.viewport().bottom() - 34);
    painter.fillRect(QRectF(at - QPointF(10, 10), QSizeF(metrics.horizontalAdvance(names.join(QString())) +
                                                             26.0 * static_cast<double>(names.size()),
                                                         21)),
                     withAlpha(theme().panel, 225));
    for (const Symbol symbol :
         {Symbol::Frame, Symbol::Mass, Symbol::Geometry, Symbol::Hinge, Symbol::Anchor, Symbol::Edge}) {
        const QString& name = names.at(static_cast<int>(symbol));
        paintSymbol(painter, at - QPointF(0, symbol == Symbol::Anchor ? 4 : 0), symbol);
        painter.setPen(theme().text);
        painter.drawText(at + QPointF(9, metrics.capHeight() / 2.0), name);
        at.rx() += metrics.horizontalAdvance(name) + 26;
    }
    painter.restore();
}

void paintWheelframes(QPainter& painter, const Projection& projection, const Model& model,
                      const State& state) {
    constexpr double kLeastScale = 2.5; // px/m
    if (projection.back().y < 0.9 || projection.camera().scale < kLeastScale) {
        return;
    }
    const auto add = [&](const Frame& pose, Interval x, double half, QRgb colour) {
        const auto at = [&](double along, double across) {
            return projection.pixelOf(pose.point({along, 0.5, across}));
        };
        painter.setBrush(QColor::fromRgba(colour));
        painter.drawConvexPolygon(
            QPolygonF{at(x.least, -half), at(x.most, -half), at(x.most, half), at(x.least, half)});
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const BodyState& rider : state.riders()) {
        const auto* own = rider.getIf<train::State>();
        for (std::size_t i = 0; own != nullptr && i < own->vehicles.size(); ++i) {
            const train::Build& build = own->buildOf(i);
            const Vec3 at = own->vehicles[i].body.pose.position;
            const bool shown = own->vehicles[i].motion == train::Motion::Railed &&
                               projection.sees(at, kHalfVehicle) &&
                               projection.toView(at).z < projection.nearPlane() - kHalfVehicle;
            for (std::size_t anchor = 0; shown && anchor < build.anchors.size(); ++anchor) {
                const Frame pose = anchorPose(model.surfaces, *own, i, anchor);
                const std::span<const train::Axle> axles = build.axlesOf(build.anchors[anchor]);
                add(pose, reachOf(axles), 1.05, qRgba(20, 24, 32, 150));
                for (const train::Axle& axle : axles) {
                    add(pose, {axle.offset - 0.09, axle.offset + 0.09}, 1, kChrome);
                }
            }
        }
    }
    painter.restore();
}

} // namespace trackyard::ui
