#include "ui/viewport/director.h"

#include "core/units.h"
#include "world/standings.h"

#include <set>

namespace trackyard::ui {
namespace {

constexpr std::size_t kMostHighlights = 200;

bool isInLoop(const TrackMesh& mesh, Vec3 place) {
    return std::ranges::any_of(mesh.chunks, [place](const Chunk& chunk) {
        return chunk.kind == SpanKind::Loop && chunk.from.normal.y < 0.5 &&
               norm(chunk.middle() - place) < chunk.track->halfWidth() + chunk.length();
    });
}

std::optional<Highlight::Kind> kindOf(const Event& event, const TrackMesh& mesh) {
    using enum EventType;
    switch (event.type) {
    case Finished: return Highlight::Kind::Finish;
    case Broke:
    case CouplingBroke: return Highlight::Kind::Break;
    case Crashed:
    case Derailed:
    case Collided:
    case RolledOver:
    case Spun: return Highlight::Kind::Crash;
    case Floor: return Highlight::Kind::Fall;
    case Takeoff: return isInLoop(mesh, event.position) ? std::optional(Highlight::Kind::Drop) : std::nullopt;
    default: return std::nullopt;
    }
}

/// The length (m) of what it happened to, or of what rides the bridge.
double lengthOf(const Renderer& renderer, const Event& event) {
    const std::size_t riders = renderer.model()->scene.riders.size();
    if (riders == 0) {
        return norm(renderer.mesh().bounds.high - renderer.mesh().bounds.low) / 10;
    }
    return lengthOf(renderer.drawable(event.body < riders ? event.body : 0));
}

/// In perspective from the right of a track, `ahead` degrees towards its front, and showing `radius` metres
/// about a point.
struct Framed {
    Vec3 target;
    double radius = 1;
    double heading = 0; ///< rad
    double ahead = 0;
    double above = 0; ///< degrees

    Camera cameraFor(const Filming& filming) const {
        const double room = std::min(filming.viewport.width() / 2, 0.85 * filming.viewport.height());
        return {CameraMode::Director, target, heading + radians(ahead), radians(above),
                filming.closeness * room / radius};
    }
};

/// The heading of the piece of track that is nearest to a place.
double headingNear(const TrackMesh& mesh, Vec3 place) {
    const auto nearest = std::ranges::min_element(
        mesh.chunks, {}, [place](const Chunk& chunk) { return norm(chunk.middle() - place); });
    return nearest == mesh.chunks.end() ? 0 : std::atan2(nearest->from.binormal.x, nearest->from.binormal.z);
}

/// The leader, and whoever is near it. Those further off count for less and less, so the shot never jumps.
Camera cameraOnThePack(const Filming& filming) {
    const auto& [renderer, snapshot, viewport, closeness] = filming;
    const Model& model = *snapshot.model;
    const std::size_t leader = standings(model, snapshot.state).front().rider;
    const double length = lengthOf(renderer.drawable(leader));
    const Vec3 front = renderer.aimAt(snapshot, leader);
    const double reach = 9 * length;
    Vec3 sum;
    double weights = 0;
    double radius = 0;
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        const Vec3 away = renderer.aimAt(snapshot, rider) - front;
        const double weight = std::exp(-std::pow(norm(away) / reach, 4));
        sum = sum + weight * away;
        weights += weight;
        radius = std::max(radius, weight * norm(away));
    }
    const Location at = kinematicsOf(model, snapshot.state, leader).location;
    const bool toy = length < 1;
    return Framed{front + 1 / weights * sum, (toy ? 6.5 : 3) * length + 0.7 * radius,
                  headingAbout(model.surfaces, at, 12 * length), 32, toy ? 24.0 : 17.0}
        .cameraFor(filming);
}

/// Before the start of a toy race, it shows the whole track.
Camera openingCamera(const Filming& filming) {
    Camera camera = filming.renderer.wholeView(CameraMode::Orbit, filming.viewport);
    camera.pitch = std::max(camera.pitch, radians(24));
    camera.mode = CameraMode::Director;
    camera.fit(filming.renderer.mesh().outline, filming.viewport);
    camera.zoom(filming.closeness);
    return camera;
}

} // namespace

std::vector<Highlight> highlightsOf(const Renderer& renderer, std::vector<Event> events) {
    std::ranges::stable_sort(events, {}, &Event::time);
    std::vector<Highlight> highlights;
    std::set<std::pair<EventType, std::size_t>> seen;
    for (const Event& event : events) {
        const std::optional<Highlight::Kind> kind = kindOf(event, renderer.mesh());
        if (!kind || event.body >= renderer.model()->scene.bodyCount() ||
            highlights.size() >= kMostHighlights ||
            !seen.emplace(event.type, event.type == EventType::Finished ? 0 : event.body).second) {
            continue;
        }
        // Under gravity, things look alike when time grows as the root of size.
        const double beat = 0.75 * std::sqrt(lengthOf(renderer, event)); // s
        highlights.push_back(
            {*kind,
             event,
             {event.time - beat, event.time + (*kind <= Highlight::Kind::Break ? 8 : 1.5) * beat}});
    }
    std::ranges::stable_sort(highlights, {}, &Highlight::kind);
    return highlights;
}

Camera cameraOn(const Filming& filming, const Highlight& highlight) {
    const Renderer& renderer = filming.renderer;
    const Event& event = highlight.event;
    const Model& model = *renderer.model();
    const double heading = headingNear(renderer.mesh(), event.position);
    if (event.body >= model.scene.riders.size()) {
        std::vector<Vec3> outline;
        uiOf(model.scene.specOf(event.body).kind()).addToOutline(outline, model, event.body);
        Camera camera = Framed{.heading = heading, .ahead = 14, .above = 12}.cameraFor(filming);
        camera.fit(outline, filming.viewport);
        camera.zoom(filming.closeness);
        return camera;
    }
    const double length = lengthOf(renderer, event);
    const double approach = std::min(event.speed * (event.time - highlight.shown.least), 12 * length); // m
    if (highlight.kind == Highlight::Kind::Finish) {
        const Track& track = model.surfaces.tracks()[trackOf(model.scene.riders[event.body], model.scene)];
        const Vec3 line =
            track.finish() ? track.pointAt(track.stationAt(*track.finish())).frame.position : event.position;
        return Framed{line + (length < 1 ? 1.3 : -1) * length * forwardAt(heading) + 0.4 * length * kUp,
                      3.5 * length + 0.45 * approach, heading, 34, 21}
            .cameraFor(filming);
    }
    const Vec3 below = event.type == EventType::Takeoff ? 2 * length * kUp : Vec3{};
    return Framed{event.position - below, 5 * length + 0.5 * approach, heading, -12, 14}.cameraFor(filming);
}

Camera directorsCamera(const Filming& filming, std::span<const Highlight> highlights) {
    const Snapshot& snapshot = filming.snapshot;
    const bool toyStart = snapshot.state.tick == 0 && !snapshot.state.riders().empty() &&
                          lengthOf(filming.renderer.drawable(0)) < 1;
    std::vector<Interval> taken;
    for (const Highlight& highlight : highlights) {
        const auto overlaps = [&](Interval other) {
            return other.least < highlight.shown.most && highlight.shown.least < other.most;
        };
        if (std::ranges::any_of(taken, overlaps) || toyStart) {
            continue;
        }
        if (const double time = snapshot.state.time();
            time >= highlight.shown.least && time <= highlight.shown.most) {
            return cameraOn(filming, highlight);
        }
        taken.push_back(highlight.shown);
    }
    return snapshot.state.riders().empty() || toyStart ? openingCamera(filming) : cameraOnThePack(filming);
}

} // namespace trackyard::ui
