#include "ui/kinds/train/drawable.h"

#include "kinds/train/joint.h"
#include "ui/kinds/train/stock_mesh.h"
#include "ui/render/projector.h"

#include <QPixmap>

namespace trackyard::ui {
namespace {

constexpr double kLookBack = 28; ///< m behind its head, at most, that a camera aims at

QColor paintOn(const train::RollingStock& stock, const QColor& paint) {
    return stock.paint ? QColor(stock.paint->rgb) : paint;
}

/// On the rails under its centre of geometry.
Frame baseOf(const train::Vehicle& vehicle, const train::Build& build) {
    Frame pose = vehicle.body.pose;
    pose.position = pose.point({build.middle(), -build.comHeight, 0});
    return pose;
}

/// Standing on straight track, with its middle at the origin.
void addStanding(Canvas& canvas, const Projection& projection, const train::Build& build,
                 const QColor& paint) {
    const StockMesh mesh(build, paintOn(build.stock, paint));
    Assembly vehicle;
    for (const train::Anchor& anchor : build.anchors) {
        mesh.addWheelframe(vehicle, {{anchor.x - anchor.lead - build.middle(), 0, 0}}, anchor, 0.4);
    }
    mesh.addBody(vehicle, {});
    addSolids(canvas, projection, vehicle);
}

class TrainDrawable : public RiderDrawable {
public:
    TrainDrawable(const train::Spec& spec, const QColor& paint, Solidity solidity)
        : setup_(spec), solidity_(solidity) {
        for (const train::Build& build : setup_.builds) {
            meshes_.emplace_back(build, paintOn(build.stock, paint))
                .fade(solidity == Solidity::Ghost ? 80 : 255);
        }
        const train::RollingStock& leader = setup_.buildOf(setup_.leader).stock;
        halfSize_ = 0.5 * Vec3{leader.length, leader.height, train::kBodyWidth};
    }

    double size() const override { return 72; }

    Frame poseAt(const RiderMoment& moment) const override { return between(moment, setup_.leader); }

    Vec3 aimAt(const RiderMoment& moment) const override {
        const double wanted = std::min(kLookBack, setup_.length / 2);
        const std::vector<train::Vehicle>& vehicles = moment.now<train::State>().vehicles;
        std::size_t index = 0;
        double before = 0;
        while (before + setup_.buildOf(index).stock.length < wanted &&
               vehicles[index].ends[train::Side::South].joined()) {
            before += setup_.buildOf(index++).stock.length;
        }
        const double length = setup_.buildOf(index).stock.length;
        return between(moment, index).point({std::max(-length / 2, length / 2 + before - wanted), 0, 0}) +
               2 * kUp;
    }

    Vec3 surface(const Frame& pose, Vec3 direction) const override {
        return onEllipsoid(pose, halfSize_, direction);
    }

    /// At the front of the leading engine's cab, or of the first vehicle if wagons go before it.
    Frame driversEye(const RiderMoment& moment) const override {
        const Frame pose = between(moment, 0);
        const train::RollingStock& stock = setup_.buildOf(0).stock;
        return pitched(pose, pose.point({stock.length / 2 - 0.4, std::min(3.1, stock.height), 0}),
                       radians(-6));
    }

    void addTo(Assembly& body, const RiderMoment& moment) const override {
        const auto& own = moment.now<train::State>();
        for (std::size_t index = 0; index < setup_.roster.size(); ++index) {
            const train::Build& build = setup_.buildOf(index);
            const StockMesh& mesh = meshes_[setup_.roster[index].build];
            const Frame pose = between(moment, index);
            const Vec3 shift = pose.position - baseOf(own.vehicles[index], build).position;
            mesh.addBody(body, pose);
            for (std::size_t i = 0; i < build.anchors.size(); ++i) {
                if (const train::Anchor& anchor = build.anchors[i]; anchor.axles > 0) {
                    Frame frame = anchorPose(moment.model.surfaces, own, index, i);
                    frame.position = frame.position + shift;
                    mesh.addWheelframe(body, frame, anchor, own.axlesOf(index)[anchor.firstAxle].distance);
                }
            }
            if (solidity_ == Solidity::Solid && own.vehicles[index].motion == train::Motion::Railed) {
                addContactShadow(body.loose, pose, {build.stock.length / 2 - 0.4, 1.8});
            }
        }
    }

private:
    Frame between(const RiderMoment& moment, std::size_t index) const {
        Frame pose = baseOf(moment.now<train::State>().vehicles[index], setup_.buildOf(index));
        pose.position =
            mix(pose.position,
                baseOf(moment.before<train::State>().vehicles[index], setup_.buildOf(index)).position,
                moment.lead);
        return pose;
    }

    train::Setup setup_;
    Solidity solidity_;
    std::vector<StockMesh> meshes_;
    Vec3 halfSize_;
};

} // namespace

Frame anchorPose(const Surfaces& surfaces, const train::State& own, std::size_t vehicle, std::size_t anchor) {
    const train::Build& build = own.buildOf(vehicle);
    const Frame& body = own.vehicles[vehicle].body.pose;
    const bool swivels = own.vehicles[vehicle].motion == train::Motion::Railed && !build.rigid;
    const Vec3 along =
        swivels ? railAt(surfaces, own.anchorsOf(vehicle)[anchor].place).frame.tangent : body.tangent;
    Frame pose = frameAlong(body.point({build.anchors[anchor].x, -build.comHeight, 0}), along, body.normal);
    pose.position = pose.point({-build.anchors[anchor].lead, 0, 0});
    return pose;
}

std::unique_ptr<RiderDrawable> drawableOf(const train::Spec& spec, const Track& /*track*/,
                                          const QColor& paint, Solidity solidity) {
    return std::make_unique<TrainDrawable>(spec, paint, solidity);
}

void addPortrait(Canvas& canvas, QSize size, const train::Spec& spec, const QColor& paint) {
    if (spec.vehicles.empty()) {
        return;
    }
    const train::Build build(spec.vehicles.front(), true);
    const double yaw = radians(build.stock.length > 16 ? 42 : 26);
    const double width = build.stock.length * std::cos(yaw) + 2.6;
    const double scale =
        std::min(size.width() / width, size.height() / (build.stock.height + 1.3 + 0.1 * build.stock.length));
    const Projection projection(
        {.target = {0, 0.52 * build.stock.height, 0}, .yaw = yaw, .pitch = radians(9), .scale = scale}, size);
    addStanding(canvas, projection, build, paint);
}

QPixmap sidePicture(const train::Build& build, const QColor& paint, double scale, double pixelRatio) {
    // A shared wheelframe stands out.
    const QSize size = (scale * QSizeF(build.stock.length + 4, kPictureHeight)).toSize();
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    Canvas canvas(painter, size);
    const Projection projection({.target = {0, kPictureHeight / 2, 0}, .scale = scale}, size);
    addStanding(canvas, projection, build, paint);
    canvas.paint();
    return picture;
}

} // namespace trackyard::ui
