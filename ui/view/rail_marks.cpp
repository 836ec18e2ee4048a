#include "ui/view/rail_marks.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/view/train_look.h"
#include "world/railway.h"

#include <QCoreApplication>

namespace trackyard::ui {
namespace {

using train::Coupler;
using train::Side;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RailMarks)
};

constexpr double kLeastScale = 3.5; ///< px/m, at which couplings are far enough apart to be marked
constexpr double kRouteLength = 45; ///< m
constexpr QRgb kGo = 0xff0a9b62;
constexpr QRgb kWait = 0xffe8a000;
constexpr QRgb kStop = 0xffe0301e;
constexpr QRgb kInk = 0xff1b2430;

bool shows(const Projection& projection, Vec3 point, double leastScale = 0) {
    const double depth = projection.toView(point).z;
    return depth < projection.nearPlane() && projection.scaleAt(depth) >= leastScale &&
           projection.viewport().adjusted(-200, -200, 200, 200).contains(projection.pixelOf(point));
}

template <class Work>
void forEachVehicle(const State& state, const Work& work) {
    for (std::size_t rider = 0; rider < state.riders.size(); ++rider) {
        const auto* own = std::get_if<train::State>(&state.riders[rider]);
        for (std::size_t i = 0; own != nullptr && i < own->vehicles.size(); ++i) {
            work(*own, train::VehicleId{static_cast<std::uint32_t>(rider), static_cast<std::uint32_t>(i)});
        }
    }
}

void addVehicleMarks(std::vector<RailMark>& marks, const Projection& projection, const train::State& own,
                     train::VehicleId id) {
    const train::Vehicle& vehicle = own.vehicles[id.vehicle];
    const train::Build& build = own.buildOf(id.vehicle);
    if (vehicle.motion != train::Motion::Railed) {
        if (const Vec3 at = vehicle.body.pose.position; shows(projection, at) && vehicle.stillFor > 0) {
            marks.push_back({projection.pixelOf(at),
                             {id.rider, Rerail()},
                             Text::tr("Derailed. Click to put the train back on the rails.")});
        }
        return;
    }
    for (const Side side : train::kSides) {
        const train::End& end = vehicle.ends[side];
        const Vec3 tip = vehicle.body.pose.point(build.tip(side));
        const bool twin = end.coupler == Coupler::Coupled && end.other.of.precedes(id);
        if (!twin && end.coupler != Coupler::Articulated && shows(projection, tip, kLeastScale)) {
            // Under the buffers; two ends that are not coupled each have their own, a little apart.
            const Vec3 outward = projection.turned(signOf(side) * vehicle.body.pose.tangent);
            const QPointF inward =
                (end.coupler == Coupler::Coupled ? 0 : -kMarkRadius - 1) * QPointF(outward.x, -outward.y);
            const double drop = kMarkRadius + 2 + 1.5 * projection.scaleAt(projection.toView(tip).z);
            marks.push_back({projection.pixelOf(tip) + inward + QPointF(0, drop),
                             {id.rider, WorkCoupling{id.vehicle, side}},
                             couplerHelp(end.coupler)});
        }
    }
}

void paintDisc(QPainter& painter, QPointF at, double radius, const QColor& fill, const QColor& rim) {
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(at, radius, radius);
}

bool isUnderATrain(const State& state, Vec3 point) {
    bool under = false;
    forEachVehicle(state, [&](const train::State& own, train::VehicleId id) {
        const Frame& pose = own.vehicles[id.vehicle].body.pose;
        const Vec3 at = pose.localOf(point - pose.position);
        under =
            under || (std::abs(at.x) < own.buildOf(id.vehicle).stock.length / 2 + 2 && std::abs(at.z) < 2);
    });
    return under;
}

void paintRoute(QPainter& painter, const Projection& projection, const Model& model, const State& state,
                const Switch& junction) {
    constexpr int kLines = 18;
    RailPlace place{{junction.main, model.surfaces.tracks()[junction.main].stationAt(junction.s)},
                    junction.facing};
    Vec3 from = junction.frame.position;
    painter.setPen(QPen(QColor(0x12c97a), 3, Qt::SolidLine, Qt::RoundCap));
    for (int i = 0; i < kLines; ++i) {
        place = travel(surroundings(model, state), place, kRouteLength / kLines);
        const Vec3 to = railAt(model.surfaces, place).frame.position;
        if (shows(projection, from) && shows(projection, to) && !isUnderATrain(state, to)) {
            painter.drawLine(projection.pixelOf(from), projection.pixelOf(to));
        }
        from = to;
    }
}

void paintSwitch(QPainter& painter, const Projection& projection, QPointF at, const Switch& junction,
                 const Points& points) {
    painter.setPen(QPen(QColor(kInk), 1.5));
    painter.drawLine(at, projection.pixelOf(junction.frame.position));
    const QRgb set = points.route == Route::Main ? 0xff2f6fc4 : kGo;
    paintDisc(painter, at, kMarkRadius + 3, points.wanted == points.route ? set : kWait, Qt::white);
    const QPointF fork = at + QPointF(0, 1);
    for (const Route route : {Route::Main, Route::Branch}) {
        painter.setPen(
            QPen(withAlpha(Qt::white, route == points.route ? 255 : 90), 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(QPolygonF{at + QPointF(0, 6), fork,
                                       route == Route::Main ? at + QPointF(0, -6) : at + QPointF(5, -4)});
    }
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
        paintDisc(painter, at, 5, QColor(0xffd61f), kInk);
        painter.setBrush(QColor(kInk));
        for (const int start : {0, 180}) {
            painter.drawPie(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 16 * start, 16 * 90);
        }
        break;
    case Symbol::Geometry:
        painter.setBrush(QColor(0x18b6e8));
        painter.drawPolygon(
            QPolygonF{at + QPointF(0, -8), at + QPointF(8, 0), at + QPointF(0, 8), at + QPointF(-8, 0)});
        break;
    case Symbol::Hinge: paintDisc(painter, at, 3, Qt::white, kInk); break;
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

QString couplerHelp(Coupler coupler) {
    switch (coupler) {
    case Coupler::Active:
        return Text::tr("Active: it couples to another active end. Click to make it passive.");
    case Coupler::Passive: return Text::tr("Passive: it only pushes. Click to make it active.");
    case Coupler::Released:
        return Text::tr("Uncoupled. It is active again once the buffers have parted, or on a click.");
    case Coupler::Broken: return Text::tr("Broken. It never couples again.");
    case Coupler::Articulated: return Text::tr("These two share a wheelframe, and cannot be parted.");
    case Coupler::Coupled: break;
    }
    return Text::tr("Coupled. Click to uncouple.");
}

void paintCoupler(QPainter& painter, QPointF at, Coupler coupler) {
    const bool joined = coupler == Coupler::Coupled || coupler == Coupler::Articulated;
    const bool hooked = coupler == Coupler::Active || coupler == Coupler::Released;
    QColor ink(0x6b7685);
    if (coupler == Coupler::Broken || coupler == Coupler::Released) {
        ink = coupler == Coupler::Broken ? kStop : kWait;
    } else if (coupler == Coupler::Coupled || coupler == Coupler::Active) {
        ink = kGo;
    }
    paintDisc(painter, at, kMarkRadius, joined ? ink : QColor(Qt::white), joined ? QColor(Qt::white) : ink);
    painter.setPen(QPen(joined ? QColor(Qt::white) : ink, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    if (joined) { // two links of a chain
        painter.drawEllipse(at - QPointF(1.9, 0), 2.8, 2);
        painter.drawEllipse(at + QPointF(1.9, 0), 2.8, 2);
    } else if (hooked) {
        painter.drawLine(at + QPointF(2, -4), at + QPointF(2, 1.5));
        painter.drawArc(QRectF(at + QPointF(-3, -1), QSizeF(5, 5)), 16 * 160, 16 * 200);
    } else if (coupler == Coupler::Broken) {
        painter.drawLine(at - QPointF(3, 3), at + QPointF(3, 3));
        painter.drawLine(at - QPointF(3, -3), at + QPointF(3, -3));
    } else {
        painter.drawLine(at - QPointF(0, 3.5), at + QPointF(0, 3.5));
    }
}

std::vector<RailMark> railMarks(const Projection& projection, const Model& model, const State& state) {
    std::vector<RailMark> marks;
    forEachVehicle(state, [&](const train::State& own, train::VehicleId id) {
        addVehicleMarks(marks, projection, own, id);
    });
    for (std::size_t i = 0; i < state.points.size(); ++i) {
        const Switch& junction = model.surfaces.switches()[i];
        if (!shows(projection, junction.frame.position)) {
            continue;
        }
        const Points& points = state.points[i];
        const QString route =
            toQString(model.scene.tracks[points.wanted == Route::Main ? junction.main : junction.branch].id);
        const double rise =
            20 +
            4.5 * projection.scaleAt(projection.toView(junction.frame.position).z); // clear of the trains
        marks.push_back(
            {projection.pixelOf(junction.frame.position) - QPointF(0, std::min(rise, 80.0)),
             {0, ThrowSwitch{i}},
             points.wanted == points.route
                 ? Text::tr("This switch is set for %1. Click to throw it.").arg(route)
                 : Text::tr("This switch goes over to %1 once the train is clear of it.").arg(route)});
    }
    return marks;
}

void paintRailMarks(QPainter& painter, const Projection& projection, const Model& model, const State& state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Switch& junction : model.surfaces.switches()) {
        paintRoute(painter, projection, model, state, junction);
    }
    for (const auto& [at, click, help] : railMarks(projection, model, state)) {
        if (const auto* lever = std::get_if<ThrowSwitch>(&click.action)) {
            paintSwitch(painter, projection, at, model.surfaces.switches()[lever->index],
                        state.points[lever->index]);
        } else if (const auto* end = std::get_if<WorkCoupling>(&click.action)) {
            paintCoupler(painter, at,
                         std::get<train::State>(state.riders[click.rider])
                             .vehicles[end->vehicle]
                             .ends[end->side]
                             .coupler);
        } else {
            paintDisc(painter, at, kMarkRadius + 2, kStop, Qt::white);
            painter.setBrush(Qt::white);
            painter.drawPolygon(QPolygonF{at + QPointF(0, -4), at + QPointF(4, 2.5), at + QPointF(-4, 2.5)});
        }
    }
    painter.restore();
}

void paintStructure(QPainter& painter, const Projection& projection, const Model& model, const State& state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    forEachVehicle(state, [&](const train::State& own, train::VehicleId id) {
        if (shows(projection, own.vehicles[id.vehicle].body.pose.position, 2)) {
            paintStructureOf(painter, projection, model.surfaces, own, id.vehicle);
        }
    });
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

} // namespace trackyard::ui
