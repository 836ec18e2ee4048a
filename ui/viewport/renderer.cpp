#include "ui/viewport/renderer.h"

#include "ui/render/projector.h"
#include "ui/scenery/rulers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <QCoreApplication>

namespace trackyard::ui {
namespace {

constexpr double kSmallestCar = 9;         ///< pixels; a smaller one is marked with a dot
constexpr int kLeastLabelledCloseUp = 120; ///< pixels high
constexpr std::size_t kMostTags = 8;

/// One that is only drawn to move, as in its run-out or while it tumbles, has no forces to show.
bool hasArrows(const Snapshot& snapshot, std::size_t rider) {
    const Outcome outcome = resultOf(snapshot.state, rider).outcome;
    const bool held = (outcome == Outcome::Floor || outcome == Outcome::Crashed) &&
                      kinematicsOf(*snapshot.model, snapshot.state, rider).velocity == Vec3{};
    return !held && !momentOf(snapshot, rider).runOut();
}

ArrowVectors arrowsAt(const Snapshot& snapshot, std::size_t rider) {
    ArrowVectors vectors = arrowsOf(*snapshot.model, snapshot.state, rider);
    const ArrowVectors before = arrowsOf(*snapshot.model, momentOf(snapshot, rider).previous, rider);
    for (std::size_t i = 0; i < kArrowCount; ++i) {
        vectors.at(i) = mix(vectors.at(i), before.at(i), snapshot.lead);
    }
    return vectors;
}

/// Puts the world on a canvas, with any rulers' lines behind its solids. Returns each rider's bounds.
std::vector<QRectF> addWorld(Canvas& canvas, const Projection& projection, const WorldPicture& world,
                             const Rulers* rulers, std::optional<std::size_t> inSight) {
    canvas.setSky({theme().skyTop.rgb(), theme().skyBottom.rgb()});
    Projector flat(projection);
    flat.add(world.backdrop);
    canvas.addFlat(flat.take());
    // Land with valleys is among the solids, and would cover them.
    const bool linesOnTop = world.backdrop.faces().empty();
    if (rulers != nullptr && !linesOnTop) {
        rulers->addLines(canvas);
    }
    Projector solids(projection);
    std::vector<QRectF> bodies(world.riders.size());
    if (inSight) {
        bodies[*inSight] = solids.add(world.riders[*inSight]);
        solids.keepInSight();
    }
    solids.add(world.scenery);
    solids.add(world.structures);
    for (std::size_t rider = 0; rider < bodies.size(); ++rider) {
        bodies[rider] = rider == inSight ? bodies[rider] : solids.add(world.riders[rider]);
    }
    solids.add(world.ghosts);
    canvas.addSolids(solids.take());
    if (rulers != nullptr && linesOnTop) {
        rulers->addLines(canvas);
    }
    return bodies;
}

} // namespace

QString outcomeText(Outcome outcome) {
    switch (outcome) {
    case Outcome::Running: break;
    case Outcome::Finished: return QCoreApplication::translate("Outcome", "Finished");
    case Outcome::Crashed: return QCoreApplication::translate("Outcome", "Crashed");
    case Outcome::Floor: return QCoreApplication::translate("Outcome", "Fell to the floor");
    case Outcome::Stopped: return QCoreApplication::translate("Outcome", "Stopped");
    case Outcome::Derailed: return QCoreApplication::translate("Outcome", "Derailed");
    }
    return QCoreApplication::translate("Outcome", "Racing");
}

Camera Renderer::wholeView(CameraMode mode, QSizeF viewport, Framing framing) const {
    const std::vector<TrackSpec>& tracks = model_->scene.tracks;
    Camera camera = Camera::standard(mode, tracks.empty() ? 0 : radians(tracks.front().start.heading));
    if (mode == CameraMode::Orbit && mesh_.deep()) {
        // High enough to see into the turns. A mixed scene stands tall, and is seen from nearer its side.
        const bool mixed = topicOf(model_->scene) == nullptr;
        camera.pitch = radians(mixed ? 19 : 38);
        camera.yaw -= mixed ? radians(14) : 0;
    }
    if (mode == CameraMode::Side && mesh_.flat) {
        camera.pitch = 0; // so that a circle looks round, and heights can be read
    }
    std::vector<Vec3> bridges;
    for (std::size_t i = 0; framing == Framing::Bridges && i < model_->scene.bridges.size(); ++i) {
        uiOf(model_->scene.bridges[i].kind()).addToOutline(bridges, *model_, model_->scene.riders.size() + i);
    }
    if (!bridges.empty() && mode == CameraMode::Side) {
        const Vec3 along = model_->initial.decks.front().frame.tangent;
        camera = Camera::standard(mode, std::atan2(-along.z, along.x));
        // Low, so that the near side does not hide the far one's lines.
        camera.pitch = radians(mesh_.flat ? 0 : 11);
    }
    camera.fit(bridges.empty() ? mesh_.outline : bridges, viewport);

    return camera;
}

ArrowScale Renderer::arrowScale(double room, const Overlays& overlays) const {
    constexpr double kLeastShare = 0.3; // of its handy length, that a weight keeps beside a far larger force
    const double handy = std::clamp(room / 9, 30.0, 90.0); // px
    const double longest = 0.38 * room;
    const double gravity =
        model_->scene.world.gravity > 0.01 ? model_->scene.world.gravity : Environment().gravity;
    double weight = 1e-6; // N
    double largest = 0;
    for (std::size_t rider = 0; rider < drawables_.size(); ++rider) {
        if (overlays.focus.value_or(rider) == rider) {
            const BodyState& own = model_->initial.bodies[rider];
            weight = std::max(weight, riderUiOf(own).arrowMass(own) * gravity);
            largest = std::max(largest, rehearsal_.largestForces[rider]);
        }
    }
    const double topSpeed = std::max(rehearsal_.topSpeed, 0.1); // m/s
    return {overlays.arrowSize * std::clamp(longest / largest, kLeastShare * handy / weight, handy / weight),
            2 * handy / topSpeed};
}

std::vector<Tag> Renderer::addRiderMarks(Canvas& canvas, const Snapshot& snapshot,
                                         std::span<const QRectF> bodies) const {
    std::vector<Tag> tags;
    for (std::size_t rider = 0; rider < drawables_.size(); ++rider) {
        const QRectF& body = bodies[rider];
        if (body.isNull()) {
            continue;
        }
        const QColor paint = paintOf(model_->scene, rider);
        if (std::max(body.width(), body.height()) < kSmallestCar) {
            canvas.disc(body.center(), kSmallestCar / 2 + 1, theme().text.rgb());
            canvas.disc(body.center(), kSmallestCar / 2, paint.rgb());
        }
        const Outcome outcome = resultOf(snapshot.state, rider).outcome;
        const auto saysSoAlready = [&](const Tag& tag) {
            return tag.text == outcomeText(outcome) && QLineF(tag.anchor, body.topRight()).length() < 90;
        };
        if ((outcome == Outcome::Crashed || outcome == Outcome::Floor) && tags.size() < kMostTags &&
            std::ranges::none_of(tags, saysSoAlready)) {
            tags.push_back(
                {QPointF(body.right() + 2, body.top()), {0.95, -0.3}, outcomeText(outcome), asInk(paint)});
        }
    }
    return tags;
}

std::vector<Tag> Renderer::addRiderArrows(Canvas& canvas, const Projection& projection,
                                          const Snapshot& snapshot, std::size_t rider, ArrowSet shown,
                                          const ArrowScale& scale, Vec3 shift) const {
    Camera camera = projection.camera();
    camera.target = camera.target - shift;
    const Projection shifted(camera, projection.viewport().size());
    const BodyState& own = snapshot.state.bodies[rider];
    shown = riderUiOf(own).addOwnArrows(canvas, shifted, drawable(rider), own, shown, scale);
    return addArrows(canvas, shifted, drawable(rider), poseOf(snapshot, rider), arrowsAt(snapshot, rider),
                     shown, scale);
}

void Renderer::paintScene(QPainter& painter, const Projection& projection, const Snapshot& snapshot) const {
    Canvas canvas(painter, projection.viewport().size());
    addWorld(canvas, projection, worldAt(projection, snapshot), nullptr, std::nullopt);
    canvas.paint();
}

std::vector<QRectF> Renderer::paintFrame(QPainter& painter, const Projection& projection,
                                         const Snapshot& snapshot, const Overlays& overlays,
                                         const Staging& staging) const {
    const QRectF& viewport = projection.viewport();
    Canvas canvas(painter, viewport.size());
    const Rulers rulers(projection, mesh_.terrain.floor());
    const WorldPicture world = worldAt(projection, snapshot, overlays, staging);
    std::vector<QRectF> bodies = addWorld(canvas, projection, world, &rulers, staging.inSight);
    const ArrowScale scale = arrowScale(staging.arrowRoom.value_or(viewport.height()), overlays);
    std::vector<Tag> tags =
        addArrowKey(canvas, viewport, drawables_.empty() ? ArrowSet() : overlays.arrows, scale);
    for (const auto& bridge : world.bridges) {
        std::ranges::move(bridge->addMarks(canvas, projection, snapshot, overlays), std::back_inserter(tags));
    }
    for (std::size_t rider = 0; rider < drawables_.size(); ++rider) {
        if (!bodies[rider].isNull() && overlays.focus.value_or(rider) == rider && staging.aboard != rider &&
            hasArrows(snapshot, rider)) {
            const std::vector<Tag> labels = addRiderArrows(canvas, projection, snapshot, rider,
                                                           overlays.arrows, scale, world.riders[rider].shift);
            if (overlays.focus && drawable(rider).size() * projection.camera().scale >= kCloseScale) {
                std::ranges::copy(labels, std::back_inserter(tags));
            }
        }
    }
    if (staging.aboard) {
        bodies[*staging.aboard] = {};
    }
    std::ranges::move(addRiderMarks(canvas, snapshot, bodies), std::back_inserter(tags));
    canvas.paint();

    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.92));
    rulers.paintLabels(painter, setting_->legend(projection));

    for (const Kind* kind : model_->kinds) {
        uiOf(*kind).paintOver(painter, projection, snapshot, overlays);
    }
    paintTags(painter, viewport, tags);
    painter.restore();
    return bodies;
}

void Renderer::paintCloseUp(QPainter& painter, const Projection& main, const CloseUp& closeUp,
                            const Snapshot& snapshot, const Overlays& overlays) const {
    const Frame pose = poseOf(snapshot, closeUp.rider);
    const QColor ink = asInk(paintOf(model_->scene, closeUp.rider));
    const Camera& from = main.camera();
    // The director's is of the start, and shows the whole row.
    const Vec3 middle =
        mix(poseOf(snapshot, 0).position, poseOf(snapshot, drawables_.size() - 1).position, 0.5);
    const bool row = from.mode == CameraMode::Director && norm(middle - pose.position) < 0.2;
    const Projection projection({from.mode, row ? middle : drawable(closeUp.rider).surface(pose, {}),
                                 from.yaw + (row ? radians(25) : 0), from.pitch, closeUp.scale()},
                                closeUp.area.size());
    const ArrowScale scale = arrowScale(main.viewport().height(), overlays);
    painter.fillRect(closeUp.area.adjusted(-2, -2, 2, 2), ink);
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.92));
    painter.translate(closeUp.area.topLeft());
    Canvas canvas(painter, closeUp.area.size());
    addWorld(canvas, projection, worldAt(projection, snapshot), nullptr, closeUp.rider);
    const ArrowSet shown = hasArrows(snapshot, closeUp.rider) && !row ? overlays.arrows : ArrowSet();
    std::vector<Tag> tags = addRiderArrows(canvas, projection, snapshot, closeUp.rider, shown, scale, {});
    if (closeUp.area.height() < kLeastLabelledCloseUp) {
        tags.clear();
    }
    tags.insert(
        tags.begin(),
        {{}, {1, 1}, row ? Text::tr("At the start") : nameOf(model_->scene.riders[closeUp.rider]), ink});
    canvas.paint();
    paintTags(painter, projection.viewport(), tags);
    painter.restore();
}

} // namespace trackyard::ui
