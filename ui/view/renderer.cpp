#include "ui/view/renderer.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/view/backdrop.h"
#include "ui/view/car_painter.h"
#include "ui/view/tags.h"
#include "ui/view/track_painter.h"
#include "ui/view/trails.h"

#include <QCoreApplication>

namespace trackyard::ui {
namespace {

constexpr double kSmallestCar = 9;          ///< pixels; a smaller one is marked with a dot
constexpr double kLeastLabelledScale = 600; ///< px/m
constexpr std::size_t kMostTags = 8;

const toy_car::State& carIn(const State& state, std::size_t rider) {
    return std::get<toy_car::State>(state.riders[rider]);
}

/// The state one step back, if the picture is to be drawn part of the way to it.
const State& earlierState(const Snapshot& snapshot) {
    return snapshot.lead > 0 ? snapshot.previous : snapshot.state;
}

ArrowVectors arrowsAt(const Snapshot& snapshot, std::size_t rider) {
    ArrowVectors vectors = arrowsOf(*snapshot.model, snapshot.state, rider);
    const ArrowVectors before = arrowsOf(*snapshot.model, earlierState(snapshot), rider);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        vectors.at(i) = mix(vectors.at(i), before.at(i), snapshot.lead);
    }
    return vectors;
}

void addShadow(DrawList& list, const Frame& pose, double floor) {
    std::array<Vec3, 12> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double angle = 2 * kPi * static_cast<double>(i) / corners.size();
        corners.at(i) =
            pose.point({0.04 * std::cos(angle), 0.01 * std::cos(2 * angle), 0.02 * std::sin(angle)});
        corners.at(i).y = floor;
    }
    list.addFace(corners, kUp, qRgba(0, 0, 0, 40));
}

} // namespace

QString outcomeText(Outcome outcome) {
    switch (outcome) {
    case Outcome::Running: break;
    case Outcome::Finished: return QCoreApplication::translate("Outcome", "Finished");
    case Outcome::Crashed: return QCoreApplication::translate("Outcome", "Crashed");
    case Outcome::Floor: return QCoreApplication::translate("Outcome", "Fell to the floor");
    case Outcome::Stopped: return QCoreApplication::translate("Outcome", "Stopped");
    }
    return QCoreApplication::translate("Outcome", "Racing");
}

Renderer::Renderer(std::shared_ptr<const Model> model) : model_(std::move(model)), mesh_(*model_) {
    const Scene& scene = model_->scene;
    for (std::size_t rider = 0; rider < scene.riders.size(); ++rider) {
        cars_.emplace_back(std::get<toy_car::Spec>(scene.riders[rider].vehicle.spec), paintOf(scene, rider));
    }
}

Camera Renderer::wholeView(CameraMode mode, QSizeF viewport) const {
    const std::vector<TrackSpec>& tracks = model_->scene.tracks;
    Camera camera = Camera::standard(mode, tracks.empty() ? 0 : radians(tracks.front().start.heading));
    camera.fit(mesh_.outline, viewport);
    return camera;
}

Frame Renderer::poseOf(const Snapshot& snapshot, std::size_t rider) const {
    const Frame now = kinematicsOf(*model_, snapshot.state, rider).pose;
    const toy_car::Motion motion = carIn(snapshot.state, rider).motion;
    Frame pose = now;
    if (snapshot.lead > 0) {
        const Frame before = kinematicsOf(*model_, snapshot.previous, rider).pose;
        if (dot(now.tangent, before.tangent) > 0.9 &&
            dot(now.normal, before.normal) > 0.9) { // not at a landing
            pose = frameAlong({}, mix(now.tangent, before.tangent, snapshot.lead),
                              mix(now.normal, before.normal, snapshot.lead));
        }
        pose.position = mix(now.position, before.position, snapshot.lead);
    }
    return restingPose(cars_[rider], pose, motion);
}

std::vector<QRectF> Renderer::paintScene(QPainter& painter, const Projection& projection,
                                         const Snapshot& snapshot) const {
    const double floor = snapshot.state.environment.floor;
    paintBackdrop(painter, projection, mesh_, floor);

    DrawList shadows(projection);
    DrawList list(projection);
    addTracks(list, mesh_);
    std::vector<QRectF> bodies;
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        const Frame pose = poseOf(snapshot, rider);
        const double s = mix(carIn(snapshot.state, rider).location.station.s,
                             carIn(earlierState(snapshot), rider).location.station.s, snapshot.lead);
        addShadow(shadows, pose, floor);
        bodies.push_back(addCar(list, cars_[rider], pose, s));
    }
    shadows.paint(painter);
    list.paint(painter);
    return bodies;
}

void Renderer::paintFrame(QPainter& painter, const Projection& projection, const Snapshot& snapshot,
                          const Overlays& overlays, const Trails& trails) const {
    const std::vector<QRectF> bodies = paintScene(painter, projection, snapshot);
    painter.setFont(scaledFont(painter.font(), 0.92));
    if (overlays.trails) {
        trails.paint(painter, projection, model_->scene, bodies);
    }
    paintGridLabels(painter, projection, mesh_, snapshot.state.environment.floor);

    const ArrowScale scale = ArrowScale::of(*model_, projection.viewport().size(), overlays.arrowSize);
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        if (!bodies[rider].isNull() && overlays.focus.value_or(rider) == rider) {
            const bool roomForLabels = overlays.focus && projection.camera().scale >= kLeastLabelledScale;
            paintArrows(painter, projection, poseOf(snapshot, rider), arrowsAt(snapshot, rider),
                        overlays.arrows, scale, roomForLabels ? ArrowLabels::Shown : ArrowLabels::Hidden);
        }
    }
    paintRiderTags(painter, projection, snapshot, bodies);
    paintArrowKey(painter, projection.viewport(), overlays.arrows, scale);
}

void Renderer::paintCloseUp(QPainter& painter, const Projection& main, const CloseUp& closeUp,
                            const Snapshot& snapshot, const Overlays& overlays) const {
    const Frame pose = poseOf(snapshot, closeUp.rider);
    const Camera& from = main.camera();
    const Projection projection({from.mode, bodySurface(pose, {}), from.yaw, from.pitch, closeUp.scale()},
                                closeUp.area.size());
    painter.save();
    painter.setClipRect(closeUp.area);
    painter.translate(closeUp.area.topLeft());
    paintScene(painter, projection, snapshot);
    paintArrows(painter, projection, pose, arrowsAt(snapshot, closeUp.rider), overlays.arrows,
                ArrowScale::of(*model_, main.viewport().size(), overlays.arrowSize), ArrowLabels::Shown);
    const QColor ink = asInk(paintOf(model_->scene, closeUp.rider));
    paintTags(painter, projection.viewport(),
              {{{}, {1, 1}, toQString(displayName(model_->scene.riders[closeUp.rider])).simplified(), ink}});
    painter.restore();
    painter.setPen(QPen(ink, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(closeUp.area, 3, 3);
}

void Renderer::paintRiderTags(QPainter& painter, const Projection& projection, const Snapshot& snapshot,
                              std::span<const QRectF> bodies) const {
    std::vector<Tag> tags;
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        const QRectF& body = bodies[rider];
        if (body.isNull()) {
            continue;
        }
        const QColor paint = paintOf(model_->scene, rider);
        if (std::max(body.width(), body.height()) < kSmallestCar) {
            painter.setPen(QPen(theme().text, 0));
            painter.setBrush(paint);
            painter.drawEllipse(body.center(), kSmallestCar / 2, kSmallestCar / 2);
        }
        const Outcome outcome = resultOf(snapshot.state.riders[rider]).outcome;
        if (outcome != Outcome::Running && outcome != Outcome::Finished && tags.size() < kMostTags) {
            tags.push_back(
                {QPointF(body.right() + 2, body.top()), {0.95, -0.3}, outcomeText(outcome), asInk(paint)});
        }
    }
    paintTags(painter, projection.viewport(), tags);
}

} // namespace trackyard::ui
