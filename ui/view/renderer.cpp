#include "ui/view/renderer.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/view/backdrop.h"
#include "ui/view/car_painter.h"

#include "ui/view/track_painter.h"
#include "ui/view/trails.h"

#include <QCoreApplication>

namespace trackyard::ui {
namespace {

constexpr double kSmallestCar = 9;         ///< pixels; a smaller one is marked with a dot
constexpr int kLeastLabelledCloseUp = 120; ///< pixels high
constexpr std::size_t kMostTags = 8;

const toy_car::State& carIn(const State& state, std::size_t rider) {
    return std::get<toy_car::State>(state.riders[rider]);
}

/// The state one step back, if the picture is to be drawn part of the way to it.
const State& earlierState(const Snapshot& snapshot) {
    return snapshot.lead > 0 ? snapshot.previous : snapshot.state;
}

/// Its arrows then go without labels, because the push on it is not the track's.
bool onFloor(const Snapshot& snapshot, std::size_t rider) {
    return carIn(snapshot.state, rider).motion == toy_car::Motion::OnFloor;
}

ArrowVectors arrowsAt(const Snapshot& snapshot, std::size_t rider) {
    ArrowVectors vectors = arrowsOf(*snapshot.model, snapshot.state, rider);
    const ArrowVectors before = arrowsOf(*snapshot.model, earlierState(snapshot), rider);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        vectors.at(i) = mix(vectors.at(i), before.at(i), snapshot.lead);
    }
    return vectors;
}

/// `lead` of the way back from a state to the one before.
Frame poseBetween(const Model& model, const State& state, const State& previous, double lead,
                  std::size_t rider) {
    const Frame now = kinematicsOf(model, state, rider).pose;
    if (lead <= 0) {
        return now;
    }
    const Frame before = kinematicsOf(model, previous, rider).pose;
    Frame pose = now;
    if (dot(now.tangent, before.tangent) > 0.9 && dot(now.normal, before.normal) > 0.9) { // not at a landing
        pose = frameAlong({}, mix(now.tangent, before.tangent, lead), mix(now.normal, before.normal, lead));
    }
    pose.position = mix(now.position, before.position, lead);
    return pose;
}

std::vector<CarMesh> meshesOf(const Scene& scene) {
    std::vector<CarMesh> meshes;
    meshes.reserve(scene.riders.size());
    for (std::size_t rider = 0; rider < scene.riders.size(); ++rider) {
        meshes.emplace_back(std::get<toy_car::Spec>(scene.riders[rider].vehicle.spec), paintOf(scene, rider));
    }
    return meshes;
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

Renderer::Renderer(std::shared_ptr<const Model> model)
    : model_(std::move(model)), mesh_(*model_), cars_(meshesOf(model_->scene)) {}

Camera Renderer::wholeView(CameraMode mode, QSizeF viewport) const {
    const std::vector<TrackSpec>& tracks = model_->scene.tracks;
    Camera camera = Camera::standard(mode, tracks.empty() ? 0 : radians(tracks.front().start.heading));
    if (mode == CameraMode::Orbit && mesh_.deep()) {
        camera.pitch = radians(38); // high enough to see into the turns
    }
    camera.fit(mesh_.outline, viewport);
    return camera;
}

ArrowScale Renderer::arrowScale(QSizeF viewport, const Overlays& overlays) const {
    double heaviest = 0.001; // kg
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        if (overlays.focus.value_or(rider) == rider) {
            heaviest = std::max(heaviest, carIn(model_->initial, rider).properties.mass);
        }
    }
    const double length = std::clamp(viewport.height() / 9, 30.0, 90.0);
    return {overlays.arrowSize * length / (heaviest * Environment().gravity), 0.7 * length};
}

Frame Renderer::poseOf(const Snapshot& snapshot, std::size_t rider) const {
    return restingPose(cars_[rider],
                       poseBetween(*model_, snapshot.state, earlierState(snapshot), snapshot.lead, rider),
                       carIn(snapshot.state, rider).motion);
}

void Renderer::setPinned(const Model* pinned) {
    ghosts_ = pinned != nullptr ? meshesOf(pinned->scene) : std::vector<CarMesh>();
    for (CarMesh& ghost : ghosts_) {
        ghost.fade();
    }
}

void Renderer::addGhosts(DrawList& list, const Snapshot& snapshot) const {
    const auto& [model, state, previous, history] = *snapshot.ghost;
    for (std::size_t rider = 0; rider < std::min(ghosts_.size(), state.riders.size()); ++rider) {
        const Frame pose =
            restingPose(ghosts_[rider], poseBetween(*model, state, previous, snapshot.lead, rider),
                        carIn(state, rider).motion);
        if (rider >= cars_.size() ||
            poseOf(snapshot, rider).position != pose.position) { // else it would only fog the car
            addCar(list, ghosts_[rider], pose, carIn(state, rider).location.station.s);
        }
    }
}

std::vector<QRectF> Renderer::addScene(Canvas& canvas, DrawList& list, const Snapshot& snapshot) const {
    const Projection& projection = list.projection();
    const double floor = snapshot.state.environment.floor;

    addBackdrop(canvas, projection, mesh_, floor);

    DrawList shadows(projection);

    addTracks(list, mesh_);
    std::vector<QRectF> bodies;
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        const Frame pose = poseOf(snapshot, rider);
        const double s = mix(carIn(snapshot.state, rider).location.station.s,
                             carIn(earlierState(snapshot), rider).location.station.s, snapshot.lead);
        addShadow(shadows, pose, floor);
        bodies.push_back(addCar(list, cars_[rider], pose, s));
    }
    if (snapshot.ghost) {
        addGhosts(list, snapshot);
    }
    shadows.paint(canvas);
    list.paint(canvas);

    return bodies;
}

std::vector<Tag> Renderer::addRiderMarks(Canvas& canvas, const Snapshot& snapshot,
                                         std::span<const QRectF> bodies) const {
    std::vector<Tag> tags;
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        const QRectF& body = bodies[rider];
        if (body.isNull()) {
            continue;
        }
        const QColor paint = paintOf(model_->scene, rider);
        if (std::max(body.width(), body.height()) < kSmallestCar) {
            canvas.disc(body.center(), kSmallestCar / 2 + 1, theme().text.rgb());
            canvas.disc(body.center(), kSmallestCar / 2, paint.rgb());
        }
        const Outcome outcome = resultOf(snapshot.state.riders[rider]).outcome;
        if ((outcome == Outcome::Crashed || outcome == Outcome::Floor) && tags.size() < kMostTags) {
            tags.push_back(
                {QPointF(body.right() + 2, body.top()), {0.95, -0.3}, outcomeText(outcome), asInk(paint)});
        }
    }
    return tags;
}

void Renderer::paintScene(QPainter& painter, const Projection& projection, const Snapshot& snapshot) const {
    Canvas canvas(painter, projection.viewport().size());
    DrawList list(projection);
    addScene(canvas, list, snapshot);
    canvas.paint();
}

void Renderer::paintFrame(QPainter& painter, const Projection& projection, const Snapshot& snapshot,
                          const Overlays& overlays) const {
    const QRectF& viewport = projection.viewport();
    Canvas canvas(painter, viewport.size());
    DrawList list(projection);
    const std::vector<QRectF> bodies = addScene(canvas, list, snapshot);
    if (overlays.trails) {
        addTrails(canvas, list, snapshot, bodies);
    }
    const ArrowScale scale = arrowScale(viewport.size(), overlays);
    std::vector<Tag> tags = addArrowKey(canvas, viewport, overlays.arrows, scale);
    for (std::size_t rider = 0; rider < cars_.size(); ++rider) {
        if (!bodies[rider].isNull() && overlays.focus.value_or(rider) == rider) {
            const std::vector<Tag> labels = addArrows(canvas, projection, poseOf(snapshot, rider),
                                                      arrowsAt(snapshot, rider), overlays.arrows, scale);
            if (overlays.focus && projection.camera().scale >= kCloseScale && !onFloor(snapshot, rider)) {
                std::ranges::copy(labels, std::back_inserter(tags));
            }
        }
    }
    std::ranges::move(addRiderMarks(canvas, snapshot, bodies), std::back_inserter(tags));
    canvas.paint();

    painter.setFont(scaledFont(painter.font(), 0.92));
    paintGridLabels(painter, projection, mesh_, snapshot.state.environment.floor);
    paintTags(painter, viewport, tags);
}

void Renderer::paintCloseUp(QPainter& painter, const Projection& main, const CloseUp& closeUp,
                            const Snapshot& snapshot, const Overlays& overlays) const {
    const Frame pose = poseOf(snapshot, closeUp.rider);
    const QColor ink = asInk(paintOf(model_->scene, closeUp.rider));
    const Camera& from = main.camera();
    const Projection projection({from.mode, bodySurface(pose, {}), from.yaw, from.pitch, closeUp.scale()},
                                closeUp.area.size());
    const ArrowScale scale = arrowScale(main.viewport().size(), overlays);
    painter.fillRect(closeUp.area.adjusted(-2, -2, 2, 2), ink);
    painter.save();
    painter.translate(closeUp.area.topLeft());
    Canvas canvas(painter, closeUp.area.size());
    DrawList list(projection);
    addScene(canvas, list, snapshot);
    std::vector<Tag> tags =
        addArrows(canvas, projection, pose, arrowsAt(snapshot, closeUp.rider), overlays.arrows, scale);
    if (closeUp.area.height() < kLeastLabelledCloseUp || onFloor(snapshot, closeUp.rider)) {
        tags.clear();
    }
    tags.insert(tags.begin(), {{}, {1, 1}, nameOf(model_->scene.riders[closeUp.rider]), ink});
    canvas.paint();
    paintTags(painter, projection.viewport(), tags);
    painter.restore();
}

} // namespace trackyard::ui
