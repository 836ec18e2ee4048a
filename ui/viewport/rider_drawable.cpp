#include "ui/viewport/rider_drawable.h"

#include "ui/scenery/run_out.h"
#include "ui/viewport/kind_ui.h"
#include "ui/widgets/theme.h"

#include <QPixmap>

namespace trackyard::ui {

std::optional<double> RiderMoment::runOut() const {
    const Result result = resultOf(state, rider);
    if (result.outcome != Outcome::Finished || time() < result.time) {
        return std::nullopt;
    }
    const Kinematics now = kinematicsOf(model, state, rider);
    const Track& track = model.surfaces.tracks()[now.location.track];
    const bool held =
        track.hasRunOut() && now.velocity == Vec3{} &&
        norm(now.pose.position - model.surfaces.centre(now.location).frame.position) < track.halfWidth();
    const double nose = track.length() - now.location.station.s; // that it was judged by
    if (!held) {
        return std::nullopt;
    }
    // It stays behind those that have finished before it in its lane.
    const Rider& own = model.scene.riders[rider];
    std::vector<Result> earlier{result};
    for (std::size_t other = 0; other < state.riders().size(); ++other) {
        if (const Result& theirs = resultOf(state, other);
            theirs.outcome == Outcome::Finished && theirs.time < result.time &&
            model.scene.riders[other].lane == own.lane && model.scene.riders[other].track == own.track) {
            earlier.push_back(theirs);
        }
    }
    std::ranges::sort(earlier, {}, &Result::time);
    double distance = kInfinity;
    for (const Result& each : earlier) {
        distance = std::clamp(distance - 2 * track.laneWidth(), 0.0,
                              distanceRunOut(track, each.speed, time() - each.time));
    }
    return distance - nose;
}

Frame RiderMoment::pose() const {
    const Kinematics motion = kinematicsOf(model, state, rider);
    const Frame& now = motion.pose;
    if (const std::optional<double> distance = runOut()) {
        const Frame line = model.surfaces.centre(motion.location).frame;
        Frame out =
            runOutAt(model.surfaces.tracks()[motion.location.track], state.environment.floor, *distance);
        out.position = out.point({0, 0, dot(now.position - line.position, line.binormal)});
        return out;
    }
    if (lead <= 0) {
        return now;
    }
    const Frame before = kinematicsOf(model, previous, rider).pose;
    Frame between = now;
    if (dot(now.tangent, before.tangent) > 0.9 && dot(now.normal, before.normal) > 0.9) { // not at a landing
        between =
            frameAlong({}, mix(now.tangent, before.tangent, lead), mix(now.normal, before.normal, lead));
    }
    between.position = mix(now.position, before.position, lead);
    return between;
}

Vec3 onEllipsoid(const Frame& pose, Vec3 halfSize, Vec3 direction) {
    const double reach =
        norm({dot(direction, pose.tangent) / halfSize.x, dot(direction, pose.normal) / halfSize.y,
              dot(direction, pose.binormal) / halfSize.z});
    return pose.point({0, halfSize.y, 0}) + (reach > 0 ? 1 / reach : 0) * direction;
}

std::unique_ptr<RiderDrawable> drawableOf(const Model& model, std::size_t rider, Solidity solidity) {
    const Rider& own = model.scene.riders[rider];
    const Track& track = model.surfaces.tracks()[trackOf(own, model.scene)];
    return uiOf(own.vehicle.spec.kind())
        .drawable(own.vehicle.spec, track, paintOf(model.scene, rider), solidity);
}

QPixmap vehiclePicture(const Vehicle& vehicle, QSize size, double pixelRatio) {
    const QColor paint(vehicle.paint.value_or(Colour{0xa9b3bd}).rgb);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    Canvas canvas(painter, size);
    uiOf(vehicle.spec.kind()).portray(canvas, size, vehicle.spec, paint);
    canvas.paint();
    return picture;
}

} // namespace trackyard::ui
