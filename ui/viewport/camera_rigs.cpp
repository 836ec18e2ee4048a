#include "ui/viewport/camera_rigs.h"

#include "core/units.h"

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostStrips = 6;
constexpr int kLooksAlong = 8; ///< each way

/// The box around the track within `reach` metres of a place.
Box trackAbout(const Surfaces& surfaces, const Location& at, double reach) {
    Box box;
    for (int i = -3 * kLooksAlong; i <= 3 * kLooksAlong; ++i) {
        box.add(surfaces.centre(surfaces.ahead(at, reach * i / (3 * kLooksAlong))).frame.position);
    }
    return box;
}

/// The height (m) that a strip must show: that of the tallest loop, or else of a few cars.
double heightToShow(const Renderer& renderer) {
    const Model& model = *renderer.model();
    double height = 3 * lengthOf(renderer.drawable(0));
    for (const Track& track : model.surfaces.tracks()) {
        for (const Span& span : track.spans()) {
            height = std::max(height, span.kind == SpanKind::Loop ? 1.3 * (span.end - span.begin) / kPi : 0);
        }
    }
    return height;
}

} // namespace

double lengthOf(const RiderDrawable& drawable) {
    return drawable.size() * (drawable.size() > 10 ? 0.16 : 0.07);
}

double headingAbout(const Surfaces& surfaces, const Location& at, double reach) {
    Vec3 right;
    for (int i = -kLooksAlong; i <= kLooksAlong; ++i) {
        right = right + (kLooksAlong + 1 - std::abs(i)) *
                            surfaces.centre(surfaces.ahead(at, reach * i / kLooksAlong)).frame.binormal;
    }
    return std::atan2(right.x, right.z);
}

Camera chaseCamera(const Filming& filming, std::size_t rider) {
    const auto& [renderer, snapshot, viewport, closeness] = filming;
    const Surfaces& surfaces = snapshot.model->surfaces;
    const Kinematics motion = kinematicsOf(*snapshot.model, snapshot.state, rider);
    const Frame pose = renderer.poseOf(snapshot, rider);
    const double length = lengthOf(renderer.drawable(rider));
    const bool onWire = surfaces.tracks()[motion.location.track].surface() == SurfaceKind::Wire;
    const double distance = (length < 1 ? 4.5 : 2.6) * length / closeness;
    // From straight behind, a wire that lies in one plane would be a single line.
    Vec3 forward = forwardAt(headingAbout(surfaces, motion.location, distance) + (onWire ? radians(55) : 0));
    if (snapshot.state.bodies[rider].kind().can(
            Ability::Driven)) { // between its nose and its way, so that a slide shows
        const Vec3 way = pose.tangent + 0.1 * motion.velocity;
        forward = std::hypot(way.x, way.z) > 0.1 && dot(motion.velocity, pose.tangent) > 0
                      ? normalised({way.x, 0, way.z})
                      : forwardAt(std::atan2(pose.binormal.x, pose.binormal.z));
    }
    // It looks down more steeply on the way down a hill, so as to stay over the track behind.
    const double drop = surfaces.centre(surfaces.ahead(motion.location, -distance)).frame.position.y -
                        surfaces.centre(motion.location).frame.position.y;
    const double pitch = radians(15) + (onWire ? 0 : 0.8) * std::asin(std::clamp(drop / distance, 0.0, 0.8));
    const Vec3 along = std::cos(pitch) * forward - std::sin(pitch) * kUp;
    const Vec3 target = renderer.drawable(rider).surface(pose, {}) + 0.25 * length * kUp;
    return Camera::at(CameraMode::Chase, frameAlong(target - distance * along, along, kUp), distance,
                      viewport);
}

Camera onBoardCamera(const Filming& filming, std::size_t rider) {
    const RiderDrawable& drawable = filming.renderer.drawable(rider);
    return Camera::at(CameraMode::OnBoard, drawable.driversEye(momentOf(filming.snapshot, rider)),
                      lengthOf(drawable), filming.viewport);
}

std::vector<LaneStrip> laneStrips(const Filming& filming) {
    constexpr int kGap = 2; // px
    const auto& [renderer, snapshot, viewport, closeness] = filming;
    const Model& model = *snapshot.model;
    const int count = static_cast<int>(std::min(model.scene.riders.size(), kMostStrips));
    if (count == 0) {
        return {};
    }
    const QSize size = viewport.toSize();
    const double height = heightToShow(renderer) * (count == 1 ? 2.2 : 1) / closeness;
    Camera camera = Camera::standard(CameraMode::Lanes, radians(model.scene.tracks.front().start.heading));
    camera.scale = (1.0 * size.height() / count - kGap) / height;
    const Vec3 right = Projection(camera, size).right();
    const double halfWidth = size.width() / camera.scale / 2;
    double pack = 0;
    for (std::size_t rider = 0; std::cmp_less(rider, count); ++rider) {
        pack += dot(renderer.aimAt(snapshot, rider), right) / count;
    }
    std::vector<LaneStrip> strips;
    for (int i = 0; i < count; ++i) {
        const auto rider = static_cast<std::size_t>(i);
        const Vec3 place = renderer.aimAt(snapshot, rider);
        const Box near =
            trackAbout(model.surfaces, kinematicsOf(model, snapshot.state, rider).location, 1.7 * height);
        const double across = dot(place, right);
        camera.target =
            place + (std::clamp(pack, across - 0.8 * halfWidth, across + 0.8 * halfWidth) - across) * right;
        camera.target.y = std::clamp(near.centre().y, place.y - 0.36 * height, place.y + 0.38 * height);
        const int top = size.height() * i / count;
        strips.push_back(
            {rider,
             {0, top, size.width(), size.height() * (i + 1) / count - top - (i + 1 < count ? kGap : 0)},
             camera});
    }
    return strips;
}

} // namespace trackyard::ui
