#include "ui/kinds/toy_car/drawable.h"

#include "core/units.h"
#include "ui/render/projector.h"

#include <array>
#include <cmath>

namespace trackyard::ui {
namespace {

constexpr Vec3 kHalfSize{0.034, 0.01, 0.014}; ///< m, of a typical car
constexpr double kTumbleTime = 0.6;           ///< s

/// `distance` is how far (m) its wheels have rolled.
void addCar(Assembly& body, const CarMesh& mesh, const Frame& pose, double distance) {
    body.parts.push_back({&mesh.body, pose});
    for (const double x : {-mesh.halfWheelbase, mesh.halfWheelbase}) {
        for (const Mesh& wheel : mesh.wheels) {
            body.parts.push_back(
                {&wheel, pitched(pose, pose.point({x, mesh.wheelRadius, 0}), -distance / mesh.wheelRadius)});
        }
    }
}

/// A point mass is drawn as a real car, which stands on two axles, and so on a chord of any curve.
Frame onItsAxles(Frame pose, const Surfaces& surfaces, const toy_car::State& car, double halfWheelbase) {
    const Location front = surfaces.ahead(car.location, halfWheelbase);
    const Location rear = surfaces.ahead(car.location, -halfWheelbase);
    const Vec3 ahead = surfaces.lane(front, car.offset).position;
    const Vec3 behind = surfaces.lane(rear, car.offset).position;
    const double length = surfaces.progress(front) - surfaces.progress(rear);
    if (!surfaces.span(front).rigid() || !surfaces.span(rear).rigid() || length < 1.99 * halfWheelbase ||
        dot(ahead - behind, pose.tangent) < halfWheelbase) {
        return pose;
    }
    return frameAlong(pose.position + mix(ahead, behind, 0.5) -
                          surfaces.lane(car.location, car.offset).position,
                      ahead - behind, pose.normal);
}

/// From one pitch (rad) to another, with a few bounces, while it slides over `ground`. `share` is of the time
/// that takes.
Frame tumbled(const Frame& ground, Interval pitch, double height, double share) {
    const double angle = mix(pitch.least, pitch.most, share * (2 - share));
    const double bounce = 0.03 * std::pow(1 - share, 2) * std::abs(std::sin(3 * kPi * share));
    const double clear = std::min(1.0, 12 * share) * std::abs(std::sin(angle)) * kHalfSize.x +
                         std::abs(std::cos(angle)) * height / 2;
    Frame pose = pitched(ground, ground.point({0, clear + bounce, 0}), angle);
    pose.position = pose.point({0, -height / 2, 0});
    return pose;
}

class ToyCarDrawable : public RiderDrawable {
public:
    ToyCarDrawable(CarMesh mesh, Solidity solidity) : mesh_(std::move(mesh)), solidity_(solidity) {
        if (solidity == Solidity::Ghost) {
            mesh_.fade();
        }
    }

    double size() const override { return std::max(1.0, 0.7 * mesh_.halfLength / kHalfSize.x); }

    /// The engine stops a car where it crashes or meets the floor. Its tumble from there is only drawn.
    Frame poseAt(const RiderMoment& moment) const override {
        const Frame pose = moment.pose();
        const auto& car = moment.now<toy_car::State>();
        const Surfaces& surfaces = moment.model.surfaces;
        const double share = car.result.outcome == Outcome::Finished
                                 ? 1
                                 : std::clamp((moment.time() - car.result.time) / kTumbleTime, 0.0, 1.0);
        const double slide = 0.06 * share * (2 - share); // m for each m/s
        if (car.wrecked && !car.isFree() && car.motion != toy_car::Motion::OnDeck) {
            return tumbled(pose,
                           {0, std::copysign(kPi, -dot(car.flight.velocity, car.flight.takeoffPose.tangent))},
                           mesh_.height, share);
        }
        switch (car.motion) {
        case toy_car::Motion::OnFloor: {
            const Vec3 level = cross(kUp, pose.binormal);
            Frame ground = frameAlong(pose.position, norm(level) > 1e-6 ? level : Vec3{1, 0, 0}, kUp);
            const double pitch = std::atan2(pose.tangent.y, dot(pose.tangent, ground.tangent));
            const double turns =
                std::round(pitch / kPi) +
                std::copysign(car.result.speed > 1.5 ? 2 : 0, -dot(car.flight.velocity, ground.tangent));
            ground.position = ground.position + slide * Vec3{car.flight.velocity.x, 0, car.flight.velocity.z};
            return tumbled(ground, {pitch, kPi * turns}, mesh_.height, share);
        }
        case toy_car::Motion::Rolling:
        case toy_car::Motion::Parked:
            return moment.runOut() || car.properties.hasAxles()
                       ? pose
                       : onItsAxles(pose, surfaces, car, mesh_.halfWheelbase);
        default: return pose;
        }
    }

    /// Just over its roof, so that its bonnet shows.
    Frame driversEye(const RiderMoment& moment) const override {
        const Frame pose = poseAt(moment);
        return pitched(pose, pose.point({-0.004, mesh_.height + 0.006, 0}), radians(-4));
    }

    Vec3 surface(const Frame& pose, Vec3 direction) const override {
        return onEllipsoid(pose, {mesh_.halfLength, kHalfSize.y, kHalfSize.z}, direction);
    }

    void addTo(Assembly& body, const RiderMoment& moment) const override {
        const auto& now = moment.now<toy_car::State>();
        const Frame pose = poseAt(moment);
        const double rolled =
            mix(now.location.station.s, moment.before<toy_car::State>().location.station.s, moment.lead);
        addCar(body, mesh_, pose, rolled + moment.runOut().value_or(0));
        if (solidity_ == Solidity::Solid &&
            (now.motion == toy_car::Motion::Rolling || now.motion == toy_car::Motion::Parked)) {
            addContactShadow(body.loose, pose, {mesh_.halfLength, 0.017});
        }
    }

private:
    CarMesh mesh_;
    Solidity solidity_;
};

} // namespace

std::unique_ptr<RiderDrawable> drawableOf(const toy_car::Spec& spec, const Track& /*track*/,
                                          const QColor& paint, Solidity solidity) {
    return std::make_unique<ToyCarDrawable>(CarMesh(spec, paint), solidity);
}

void addCarSeenBy(Canvas& canvas, const Projection& projection, const CarMesh& mesh) {
    Assembly car;
    addCar(car, mesh, {}, 0);
    addSolids(canvas, projection, car);
}

void addPortrait(Canvas& canvas, QSize size, const toy_car::Spec& spec, const QColor& paint) {
    const CarMesh mesh(spec, paint);
    const double scale = size.width() / (0.013 + 2 * mesh.halfLength);
    addCarSeenBy(canvas,
                 {{.target = {0, 0.012, 0}, .yaw = radians(24), .pitch = radians(16), .scale = scale}, size},
                 mesh);
}

} // namespace trackyard::ui
