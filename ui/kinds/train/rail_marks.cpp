#include "ui/kinds/train/rail_marks.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/railway.h"

namespace trackyard::ui {
namespace {

using train::Coupler;
using train::Side;

constexpr double kLeastCouplingScale = 3.5; ///< px/m, at which couplings are far enough apart to be marked
constexpr double kRouteLength = 45;         ///< m
constexpr QRgb kGo = 0xff0a9b62;
constexpr QRgb kWait = 0xffe8a000;
constexpr QRgb kStop = 0xffe0301e;
constexpr QRgb kRailMarkInk = 0xff1b2430;

bool shows(const Projection& projection, Vec3 point, double leastScale = 0) {
    const double depth = projection.toView(point).z;
    return depth < projection.nearPlane() && projection.scaleAt(depth) >= leastScale &&
           projection.viewport().adjusted(-200, -200, 200, 200).contains(projection.pixelOf(point));
}

template <class Work>
void forEachVehicle(const State& state, const Work& work) {
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        const auto* own = state.bodies[rider].getIf<train::State>();
        for (std::size_t i = 0; own != nullptr && i < own->vehicles.size(); ++i) {
            work(*own, train::VehicleId{static_cast<std::uint32_t>(rider), static_cast<std::uint32_t>(i)});
        }
    }
}

void addVehicleMarks(std::vector<RailMark>& marks, const Projection& projection, const train::State& own,
                     train::VehicleId id) {
    const train::Vehicle& vehicle = own.vehicles[id.vehicle];
    const train::Build& build = own.buildOf(id.vehicle);
    if (vehicle.isOffTheRails()) {
        if (const Vec3 at = vehicle.body.pose.position; shows(projection, at) && vehicle.stillFor > 0) {
            marks.push_back({projection.pixelOf(at),
                             {id.rider, train::Rerail()},
                             Text::tr("Derailed. Click to put the train back on the rails.")});
        }
        return;
    }
    for (const Side side : train::kSides) {
        const train::End& end = vehicle.ends[side];
        const Vec3 tip = vehicle.body.pose.point(build.tip(side));
        const bool twin = end.coupler == Coupler::Coupled && end.other.of.precedes(id);
        if (!twin && end.coupler != Coupler::Articulated && shows(projection, tip, kLeastCouplingScale)) {
            // Under the buffers; two ends that are not coupled each have their own, a little apart.
            const Vec3 outward = projection.turned(signOf(side) * vehicle.body.pose.tangent);
            const QPointF inward =
                (end.coupler == Coupler::Coupled ? 0 : -kMarkRadius - 1) * QPointF(outward.x, -outward.y);
            const double drop = kMarkRadius + 2 + 1.5 * projection.scaleAt(projection.toView(tip).z);
            marks.push_back({projection.pixelOf(tip) + inward + QPointF(0, drop),
                             {id.rider, train::WorkCoupling{id.vehicle, side}},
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

} // namespace

void paintSwitch(QPainter& painter, QPointF at, QPointF foot, const Points& points) {
    painter.setPen(QPen(QColor(kRailMarkInk), 1.5));
    painter.drawLine(at, foot);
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

QString switchHelp(const Model& model, const State& state, std::size_t index) {
    const Switch& junction = model.surfaces.switches()[index];
    const Points& points = state.points[index];
    const QString route =
        toQString(model.scene.tracks[points.wanted == Route::Main ? junction.main : junction.branch].id);
    return points.wanted == points.route
               ? Text::tr("This switch is set for %1. Click to throw it.").arg(route)
               : Text::tr("This switch goes over to %1 once no train is on it, or too near to stop.")
                     .arg(route);
}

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
    } else if (hooked) { // one link, which waits for another
        painter.drawEllipse(at, 3.6, 2.3);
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
        if (!shows(projection, junction.frame.position) || isPlainJoint(model.surfaces, junction)) {
            continue;
        }
        const double rise =
            20 +
            4.5 * projection.scaleAt(projection.toView(junction.frame.position).z); // clear of the trains
        marks.push_back({projection.pixelOf(junction.frame.position) - QPointF(0, std::min(rise, 80.0)),
                         {0, train::ThrowSwitch{i}},
                         switchHelp(model, state, i)});
    }
    return marks;
}

void paintRailMarks(QPainter& painter, const Projection& projection, const Model& model, const State& state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Switch& junction : model.surfaces.switches()) {
        if (!isPlainJoint(model.surfaces, junction)) {
            paintRoute(painter, projection, model, state, junction);
        }
    }
    for (const auto& [at, click, help] : railMarks(projection, model, state)) {
        if (const auto* lever = click.is<train::ThrowSwitch>()) {
            paintSwitch(painter, at,
                        projection.pixelOf(model.surfaces.switches()[lever->index].frame.position),
                        state.points[lever->index]);
        } else if (const auto* end = click.is<train::WorkCoupling>()) {
            paintCoupler(
                painter, at,
                state.bodies[click.rider].as<train::State>().vehicles[end->vehicle].ends[end->side].coupler);
        } else {
            paintDisc(painter, at, kMarkRadius + 2, kStop, Qt::white);
            painter.setBrush(Qt::white);
            painter.drawPolygon(QPolygonF{at + QPointF(0, -4), at + QPointF(4, 2.5), at + QPointF(-4, 2.5)});
        }
    }
    painter.restore();
}

} // namespace trackyard::ui
