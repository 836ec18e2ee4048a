#include "ui/scenery/track_painter.h"

#include "ui/scenery/rail_painter.h"
#include "ui/scenery/road_painter.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <cmath>

namespace trackyard::ui {
namespace {

// Lengths are in lane widths.
constexpr double kDeckThickness = 0.09;
constexpr double kWallHeight = 0.13;
constexpr double kHalfWallThickness = 0.035;
constexpr double kWireWidth = 0.16;

constexpr QRgb kToyDeck = 0xffff8a1f;
constexpr QRgb kToyWall = 0xfff26a08;
constexpr QRgb kToyWallTop = 0xffffb565;
constexpr QRgb kBoosterDeck = 0xff39414f;
constexpr QRgb kRunOutDeck = 0xffaab6c6;
constexpr QRgb kChevron = 0xffffd61f;

/// The outside of a loop or a bank, and of any track overhead, is see-through, or it would hide the cars
/// where they matter most.
constexpr int kSeeThroughAlpha = 70;
constexpr double kLeastSeeThroughBank = 0.35; ///< its sine

/// A lane narrower than this many pixels is drawn without walls or markings.
constexpr double kLeastDetailedWidth = 3;

/// The lanes from `first` to `last`, counted from 1.
struct LaneRange {
    int first = 1;
    int last = 1;

    Interval across(const Track& track) const {
        return {track.laneOffset(first) - track.laneWidth() / 2,
                track.laneOffset(last) + track.laneWidth() / 2};
    }
};

void addChevrons(Mesh& mesh, const Chunk& chunk, LaneRange lanes) {
    const double unit = chunk.track->laneWidth();
    const int count = std::max(1, static_cast<int>(chunk.length() / (0.8 * unit)));
    const double pitch = chunk.length() / count;
    for (int i = 0; i < count; ++i) {
        for (int lane = lanes.first; lane <= lanes.last; ++lane) {
            const auto at = [&](double along, double side) {
                return chunk.from.point(
                    {(i + along) * pitch, 0.01 * unit, chunk.track->laneOffset(lane) + side * unit});
            };
            for (const double side : {-0.35, 0.35}) {
                mesh.addFace(std::array{at(0.2, side), at(0.5, side), at(0.8, 0), at(0.5, 0)},
                             chunk.from.normal, kChevron);
            }
        }
    }
}

void addToyTrack(Mesh& mesh, const Chunk& chunk, LaneRange lanes, Vec3 toEye) {
    const double unit = chunk.track->laneWidth();
    const Vec3 up = chunk.normal();
    const Vec3 right = normalised(chunk.from.binormal + chunk.to.binormal);
    const auto [left, rightEdge] = lanes.across(*chunk.track);
    const double thick = kHalfWallThickness * unit;
    const double top = kWallHeight * unit;
    const double bottom = -kDeckThickness * unit;
    const bool seeThrough = dot(toEye, up) < 0 && (chunk.kind == SpanKind::Loop || up.y < 0 ||
                                                   std::abs(right.y) > kLeastSeeThroughBank);
    const QRgb wall = seeThrough ? withAlpha(kToyWall, kSeeThroughAlpha).rgba() : kToyWall;
    const QRgb plain = chunk.runOut ? kRunOutDeck : kToyDeck;
    addRidingFace(mesh, chunk, {left, rightEdge}, chunk.kind == SpanKind::Booster ? kBoosterDeck : plain);
    mesh.addQuad(chunk.sweep({left - thick, bottom}, {rightEdge + thick, bottom}), -up, wall);
    for (const auto& [edge, side] :
         {std::pair{left, -1.0}, {rightEdge, 1.0}}) { // upright outside, and sloping inside
        mesh.addQuad(chunk.sweep({edge + side * thick, bottom}, {edge + side * thick, top}), side * right,
                     kToyWall);
        mesh.addQuad(chunk.sweep({edge - side * thick, 0}, {edge + side * thick, top}),
                     normalised(up - 0.5 * side * right), seeThrough ? wall : kToyWallTop);
    }
    // A ridge parts each two lanes. From above, one face stands for both of its sides.
    const bool fromAbove = std::abs(dot(toEye, right)) * top < dot(toEye, up) * thick;
    const double near = std::copysign(thick, dot(toEye, right));
    for (int lane = lanes.first; lane < lanes.last; ++lane) {
        const double middle = chunk.track->laneOffset(lane) + unit / 2;
        mesh.addQuad(chunk.sweep({middle + near, fromAbove ? top / 2 : 0},
                                 fromAbove ? Vec2{middle - near, top / 2} : Vec2{middle - near / 2, top}),
                     normalised(up + near / thick * right), wall, Sides::Both);
    }
}

void addWires(Mesh& mesh, const Chunk& chunk, LaneRange lanes) {
    const QRgb steel = theme().kind == ThemeKind::Light ? 0xff4d5c70 : 0xffb9c6d8;
    for (int lane = lanes.first; lane <= lanes.last; ++lane) {
        const Vec3 offset{0, 0, chunk.track->laneOffset(lane)};
        mesh.add({chunk.from.point(offset),
                  chunk.to.point(offset),
                  chunk.kind == SpanKind::Booster ? 0xffe0b000 : steel,
                  {kWireWidth * chunk.track->laneWidth(), {3, 3}}});
    }
}

/// From afar, a band of colour with a line that keeps it from vanishing.
void addDistantTrack(Mesh& mesh, const Chunk& chunk) {
    constexpr std::array<QRgb, 2> kFullSize{0xff6b727d, 0xff6d6257};
    const Track& track = *chunk.track;
    const QRgb colour =
        track.isFullSize() ? kFullSize.at(track.surface() == SurfaceKind::Rail ? 1 : 0) : kToyDeck;
    mesh.addQuad(chunk.sweep({-chunk.halfWidth(), 0}, {chunk.halfWidth(), 0}), chunk.normal(), colour,
                 Sides::Both);
    mesh.add({chunk.from.position, chunk.to.position, colour, {0, {1.3, 1.3}}});
}

} // namespace

void addTracks(Mesh& mesh, std::span<const Chunk> chunks, const Terrain& terrain,
               const Projection& projection, std::optional<int> lane) {
    for (const Chunk& chunk : chunks) {
        if (!projection.sees(chunk.middle(), chunk.radius())) {
            continue;
        }
        const Track& track = *chunk.track;
        const double scale = projection.scaleNear(chunk.middle());
        const int only = std::min(lane.value_or(0), track.lanes());
        const LaneRange lanes = lane ? LaneRange{only, only} : LaneRange{1, track.lanes()};
        if (track.surface() == SurfaceKind::Wire) {
            addWires(mesh, chunk, lanes);
            continue;
        }
        if (track.laneWidth() * scale < kLeastDetailedWidth) {
            addDistantTrack(mesh, chunk);
            continue;
        }
        switch (track.surface()) {
        case SurfaceKind::Road: addRoad(mesh, chunk, terrain, scale); break;
        case SurfaceKind::Rail: addRailway(mesh, chunk, terrain, scale); break;
        default: addToyTrack(mesh, chunk, lanes, projection.toEye(chunk.middle()));
        }
        if (chunk.kind == SpanKind::Booster) {
            addChevrons(mesh, chunk, lanes);
        }
    }
}

} // namespace trackyard::ui
