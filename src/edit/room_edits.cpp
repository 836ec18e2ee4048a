#include "edit/room_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/handles.h"
#include "edit/ramp_edits.h"

namespace trackyard::edit {
namespace {

constexpr double kProbeSpacing = 0.03; ///< m
constexpr double kPostSpacing = 0.36;  ///< m
constexpr double kCarHeadroom = 0.03;  ///< m over the track
constexpr double kPlay = 0.012;        ///< m that a track may sink into what it lies on

/// A point of a track's centre line, and the way from there to its right edge.
struct Probe {
    Vec3 point;
    Vec3 across;
    double s = 0;
    std::size_t piece = 0;
};

std::vector<Probe> probesOf(const TrackSpec& track, const Drawing& plan) {
    constexpr double kMostProbes = 20'000;
    const double spacing = std::max(kProbeSpacing, plan.length() / kMostProbes);
    const double half = track.lanes * scaleOf(track.surface).laneWidth / 2;
    std::vector<Probe> probes;
    for (std::size_t piece = 0; piece < plan.layout().size(); ++piece) {
        const std::span<const DrawnPoint> points = plan.points(piece);
        for (std::size_t i = 1; i < points.size() && !std::holds_alternative<Gap>(plan.layout()[piece].shape);
             ++i) {
            const DrawnPoint& from = points[i - 1];
            const DrawnPoint& to = points[i];
            const Vec2 along = to.at - from.at;
            const Vec3 across = std::holds_alternative<Loop>(plan.layout()[piece].shape) || norm(along) < 1e-9
                                    ? half * plan.layout()[piece].pointAt(0).frame.binormal
                                    : half / norm(along) * Vec3{along.y, 0, along.x};
            const int count = std::max(1, static_cast<int>(std::ceil((to.s - from.s) / spacing)));
            for (int k = i == 1 ? 0 : 1; k <= count; ++k) {
                const double u = 1.0 * k / count;
                const Vec2 at = mix(from.at, to.at, u);
                probes.push_back(
                    {{at.x, mix(from.lowEdge, to.lowEdge, u), -at.y}, across, mix(from.s, to.s, u), piece});
            }
        }
    }
    return probes;
}

/// Straight on from the last one, and level.
void extend(std::vector<Probe>& probes, double length) {
    const Probe last = probes.back();
    const Vec3 forward = normalised(cross(kUp, last.across));
    const int count = static_cast<int>(std::ceil(length / kProbeSpacing));
    for (int i = 1; i <= count; ++i) {
        probes.push_back({last.point + length * i / count * forward, last.across});
    }
}

void checkAgainst(const Room& room, double floor, std::span<const Vec3> points, Footprint& footprint) {
    const Box inside = insideOf(room, floor);
    std::vector<Box> solids;
    for (const Furniture& furniture : room.furniture) {
        std::ranges::copy(solidsOf(furniture, floor), std::back_inserter(solids));
        const auto [low, high] = boundsOf(furniture, floor).padded(-1e-3);
        footprint.furnitureOutside =
            footprint.furnitureOutside || !inside.overlaps({low, low}) || !inside.overlaps({high, high});
    }
    for (const Vec3 point : points) {
        const double overrun =
            std::max({inside.low.x - point.x, point.x - inside.high.x, inside.low.z - point.z,
                      point.z - inside.high.z, point.y + kCarHeadroom - inside.high.y});
        const Box car{point + kPlay * kUp, point + kCarHeadroom * kUp};
        if (overrun > 1e-6) {
            footprint.outside.push_back(point);
            footprint.overrun = std::max(footprint.overrun, overrun);
        } else if (std::ranges::any_of(solids,
                                       [&](const Box& solid) { return solid.padded(-1e-3).overlaps(car); })) {
            footprint.blocked.push_back(point);
        }
    }
}

Furniture::Facing facingNearest(double heading) {
    using enum Furniture::Facing;
    constexpr std::array kByQuarter{Right, Up, Left, Down};
    return kByQuarter.at(static_cast<std::size_t>(std::lround(heading / 90) + 8) % 4);
}

/// From the middle of its foot to the middle of the edge that a track starts from.
Vec3 toStartingEdge(const Furniture& furniture) {
    const double top =
        furniture.shape == Furniture::Shape::Steps ? furniture.length / furniture.steps : furniture.length;
    return (top - furniture.length / 2) * furniture.forward() + furniture.height * kUp;
}

} // namespace

Footprint footprintOf(const Scene& scene) {
    Footprint footprint;
    std::vector<Vec3> points;
    for (const TrackSpec& track : scene.tracks) {
        if (track.surface != SurfaceKind::Toy) {
            continue;
        }
        const Drawing plan(track, View::Plan);
        std::vector<Probe> probes = probesOf(track, plan);
        if (const double runOut = runOutOf(track, plan.length()); runOut > 0 && !probes.empty()) {
            const Vec3 finish = probes.back().point;
            extend(probes, runOut);
            footprint.runOuts.push_back({finish, probes.back().point, 2 * norm(probes.back().across)});
        }
        for (const Probe& probe : probes) {
            for (const double side : {-1.0, 1.0}) {
                footprint.box.add(points.emplace_back(probe.point + side * probe.across));
            }
        }
    }
    if (scene.room) {
        checkAgainst(*scene.room, scene.world.floor, points, footprint);
    }
    return footprint;
}

std::vector<Post> postsOf(const Scene& scene) {
    std::vector<Post> posts;
    for (const TrackSpec& track : scene.tracks) {
        const Drawing plan(track, View::Plan);
        const std::vector<Probe> probes =
            track.surface == SurfaceKind::Toy ? probesOf(track, plan) : std::vector<Probe>();
        const auto breaksAfter = [&](std::size_t i) {
            return i + 1 >= probes.size() || probes[i + 1].piece > probes[i].piece + 1;
        };
        double last = -kInfinity;
        for (std::size_t i = 0; i < probes.size(); ++i) {
            const auto& [point, across, s, piece] = probes[i];
            const double height = point.y - levelUnder(scene.room, scene.world.floor, point);
            const bool due = s - last >= kPostSpacing || breaksAfter(i) || (i > 0 && breaksAfter(i - 1));
            if (due && height > kPlay && !std::holds_alternative<Loop>(plan.layout()[piece].shape)) {
                posts.push_back({point, last = s, height});
            } else if (height <= kPlay) {
                last = s;
            }
        }
    }
    return posts;
}

void addRoom(Draft& draft) {
    draft.scene.room.emplace();
    centreRoom(draft);
}

void centreRoom(Draft& draft) {
    Box box = footprintOf(draft.scene).box;
    for (const Furniture& furniture : draft.scene.room.value().furniture) {
        box.add(boundsOf(furniture, 0).low);
        box.add(boundsOf(furniture, 0).high);
    }
    const Vec3 middle = box.empty() ? Vec3{} : box.centre();
    draft.scene.room->at = {std::round(100 * middle.x) / 100, std::round(100 * middle.z) / 100};
}

void addFurniture(Draft& draft, Furniture::Shape shape) {
    std::vector<Furniture>& all = draft.scene.room.value().furniture;
    requireAtMost(all.size() + 1, kMostFurniture, "furniture");
    const TrackStart& start = draft.track().start;
    Furniture added{.shape = shape, .facing = facingNearest(start.heading)};
    if (shape == Furniture::Shape::Steps) {
        added.height = 0.18 * added.steps;
        added.length = 0.25 * added.steps;
    }
    const double taken = static_cast<double>(all.size()) * (added.width + 0.1); // beside those that are there
    const Vec3 middle = start.at - toStartingEdge(added) + taken * cross(added.forward(), kUp);
    added.at = {tidied(middle.x), tidied(middle.z)};
    all.push_back(added);
    if (footprintOf(draft.scene).furnitureOutside) {
        centreRoom(draft);
    }
}

void startOn(Draft& draft, std::size_t furniture) {
    const Furniture own = draft.scene.room.value().furniture.at(furniture);
    const Vec3 edge = Vec3{own.at.x, draft.scene.world.floor, own.at.y} + toStartingEdge(own);
    const std::optional<PieceRange> ramp = startingRamp(draft.track());
    setValue(draft, {Grip::StartHeight, 0, ramp.value_or(PieceRange()), ramp.has_value()}, edge.y);
    if (const double stairs = std::floor(degrees(std::atan2(own.height, own.length)));
        own.shape == Furniture::Shape::Steps && ramp &&
        -draft.track().start.pitch > stairs) { // it lies on their edges
        const std::vector<std::size_t> selected = std::exchange(draft.selection.pieces, ramp->indices());
        if (isRampSelected(draft)) {
            setInRamp(draft, "slope", stairs);
        }
        draft.selection.pieces = selected;
    }
    TrackStart& start = draft.track().start;
    start.at = {tidied(edge.x), start.at.y, tidied(edge.z)};
    if (facingNearest(start.heading) != own.facing) {
        start.heading = tidied(degrees(std::atan2(-own.forward().z, own.forward().x)));
    }
    draft.heights = Heights::Typed;
}

void moveFurniture(Draft& draft, std::size_t furniture, Vec2 to) {
    Furniture& own = draft.scene.room.value().furniture.at(furniture);
    const Vec3 edge = Vec3{own.at.x, draft.scene.world.floor, own.at.y} + toStartingEdge(own);
    const Vec2 moved = to - std::exchange(own.at, to);
    for (TrackSpec& track : draft.scene.tracks) {
        if (Vec3& start = track.start.at; norm(start - edge) < kPlay) {
            start = {tidied(start.x + moved.x), start.y, tidied(start.z + moved.y)};
        }
    }
}

} // namespace trackyard::edit
