#include "ui/kinds/ball/drawable.h"

#include "ui/render/projector.h"
#include "ui/render/solids.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

constexpr double kToyRadius = 0.014; ///< m, of a ball that fills a toy lane as a car does
constexpr double kLeastRadius = 5;   ///< px
constexpr int kCoils = 12;
constexpr int kPointsPerCoil = 12;

/// Grey at its rest length, red as it is stretched, and blue as it is compressed.
QRgb coilColour(double length, double restLength) {
    const double strain = (length - restLength) / std::max({length, restLength, 1e-9});
    return blend(theme().mutedText.rgb(), strain > 0 ? 0xe0442e : 0x2f7fe0,
                 std::min(1.0, 2.5 * std::abs(strain)));
}

/// A helix with a fixed count of turns, between two short straight leads.
void addCoil(Mesh& mesh, Vec3 from, Vec3 to, double radius, QRgb colour) {
    const double length = norm(to - from);
    if (length < 1e-9) {
        return;
    }
    const Frame axes =
        frameAlong(from, to - from, std::abs((to - from).z) < 0.9 * length ? Vec3{0, 0, 1} : kUp);
    const double lead = std::min(1.6 * radius, 0.2 * length);
    const Gauge wire{.pixels = {1.4, 3}, .exaggerated = radius / 5};
    Vec3 last = from;
    for (int i = 0; i <= kCoils * kPointsPerCoil; ++i) {
        const double angle = 2 * kPi * i / kPointsPerCoil;
        const Vec3 next = axes.point({lead + (length - 2 * lead) * i / (kCoils * kPointsPerCoil),
                                      radius * std::cos(angle), radius * std::sin(angle)});
        mesh.add({std::exchange(last, next), next, colour, wire});
    }
    mesh.add({last, to, colour, wire});
}

class BallDrawable : public RiderDrawable {
public:
    BallDrawable(double radius, const QColor& paint) : radius_(radius), paint_(paint) {}

    double size() const override { return radius_ / kToyRadius; }
    bool wantsCloseUp() const override { return false; } // it is drawn large as it is

    /// A wire runs through a captive ball. Any other sits on its track.
    Frame poseAt(const RiderMoment& moment) const override {
        const auto& own = moment.now<ball::State>();
        const bool onWire = moment.model.surfaces.tracks()[own.location.track].surface() == SurfaceKind::Wire;
        Frame pose = moment.pose();
        if (own.motion == ball::Motion::OnFloor) {
            pose.position.y += radius_;
        } else if (!onWire) {
            pose.position = pose.point({0, radius_, 0});
        }
        return pose;
    }

    Vec3 surface(const Frame& pose, Vec3 direction) const override {
        return pose.position + (norm(direction) > 0 ? radius_ / norm(direction) : 0) * direction;
    }

    void addTo(Assembly& body, const RiderMoment& moment) const override {
        const Vec3 centre = poseAt(moment).position;
        body.loose.add(Mesh::Sphere{centre, radius_, paint_.rgba(), kLeastRadius});
        if (const auto& own = moment.now<ball::State>(); own.properties.rolls != ball::Rolls::No) {
            const bool flies = own.motion == ball::Motion::Flying;
            const double rolled = flies ? own.departure.location.station.s + own.velocity * own.flightTime
                                        : own.location.station.s;
            addSpots(body.loose,
                     pitched(poseAt(moment), centre,
                             -(rolled - moment.lead * kStep * own.velocity + moment.runOut().value_or(0)) /
                                 radius_));
        }
        if (const std::optional<ball::Spring>& spring = moment.now<ball::State>().properties.spring) {
            const QColor ink(coilColour(norm(spring->anchor - moment.pose().position), spring->restLength));
            addCoil(body.tether, spring->anchor, centre, 0.7 * radius_,
                    withAlpha(ink, paint_.alpha()).rgba());
            body.tether.add(Mesh::Sphere{spring->anchor, 0.6 * radius_,
                                         withAlpha(theme().mutedText, paint_.alpha()).rgba(), 7});
        }
    }

    /// Over its shoulder, so that it and the wire ahead of it both show.
    Frame driversEye(const RiderMoment& moment) const override {
        const Frame pose = poseAt(moment);
        const Vec3 way = kinematicsOf(moment.model, moment.state, moment.rider).alongTrack < 0 ? -pose.tangent
                                                                                               : pose.tangent;
        const Vec3 eye = pose.position + radius_ * (2.5 * pose.normal + 3 * pose.binormal - 7 * way);
        return frameAlong(eye, pose.position + 2 * radius_ * way - eye, pose.normal);
    }

private:
    /// So that it can be seen to turn: discs that stand just clear of its surface.
    void addSpots(Mesh& mesh, const Frame& pose) const {
        constexpr int kSides = 10;
        for (const Vec3 local :
             {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 0.6, 0.8}, {0, -0.6, 0.8}, {0, 0.6, -0.8}, {0, -0.6, -0.8}}) {
            const Vec3 out = pose.direction(local);
            const Frame axes = frameAlong(pose.position, out, pose.binormal);
            std::array<Vec3, kSides> rim;
            for (std::size_t i = 0; i < rim.size(); ++i) {
                const double angle = 2 * kPi * static_cast<double>(i) / kSides;
                rim.at(i) = axes.point(radius_ * Vec3{1.01, 0.3 * std::cos(angle), 0.3 * std::sin(angle)});
            }
            mesh.addFace(rim, out, withAlpha(Qt::white, paint_.alpha()).rgba());
        }
    }

    double radius_;
    QColor paint_;
};

} // namespace

std::unique_ptr<RiderDrawable> drawableOf(const ball::Spec& spec, const Track& track, const QColor& paint,
                                          Solidity solidity) {
    return std::make_unique<BallDrawable>(spec.radius.value_or(ball::usualRadius(track)),
                                          withAlpha(paint, solidity == Solidity::Ghost ? 90 : 255));
}

void addPortrait(Canvas& canvas, QSize size, const ball::Spec& /*spec*/, const QColor& paint) {
    Assembly ball;
    ball.loose.add(Mesh::Sphere{{}, 1, paint.rgba()});
    addSolids(canvas, {{.scale = 0.36 * size.height()}, size}, ball);
}

} // namespace trackyard::ui
