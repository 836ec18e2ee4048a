#include "ui/scenery/road_painter.h"

#include "physics/ground.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

constexpr double kLineWidth = 0.14;     ///< m
constexpr double kDashPeriod = 9;       ///< m
constexpr double kLeastLineScale = 2.5; ///< px/m
constexpr double kSlabDepth = 0.35;     ///< m
constexpr double kWidestKerbed = 150;   ///< m, the radius of a bend
constexpr QRgb kPaint = 0xfff4f6f8;
constexpr QRgb kKerbRed = 0xffd8483c;

/// A road with shoulders is a racing circuit, and has no lines between its lanes.
void addLines(Mesh& mesh, const Chunk& chunk) {
    const Track& track = *chunk.track;
    for (const double side : {-1.0, 1.0}) {
        const double middle = -2 * side * kLineWidth;
        mesh.addQuad(chunk.edge(side).patch({middle - kLineWidth / 2, middle + kLineWidth / 2}),
                     chunk.normal(), kPaint);
    }
    const int dashes = static_cast<int>(std::ceil(chunk.length() / kDashPeriod));
    for (int line = 1; line < track.lanes() && !track.hasShoulders(); ++line) {
        const double middle = line * track.laneWidth() - track.halfWidth();
        for (int dash = 0; dash < dashes; ++dash) {
            mesh.addQuad(chunk.patch({middle - kLineWidth / 2, middle + kLineWidth / 2},
                                     {(dash + 0.3) / dashes, (dash + 0.7) / dashes}),
                         chunk.normal(), kPaint);
        }
    }
}

/// Red and white, along both edges of a bend.
void addKerbs(Mesh& mesh, const Chunk& chunk) {
    const double turn = std::abs(dot(chunk.to.tangent - chunk.from.tangent, chunk.from.binormal));
    if (turn * kWidestKerbed < chunk.length()) {
        return;
    }
    const int blocks = 2 * std::max(1, static_cast<int>(chunk.length() / 3));
    for (const auto& [side, across] : {std::pair{-1.0, Interval{0, 0.7}}, {1.0, {-0.7, 0}}}) {
        const Chunk edge = chunk.edge(side);
        for (int i = 0; i < blocks; ++i) {
            mesh.addQuad(edge.patch(across, {1.0 * i / blocks, (i + 1.0) / blocks}), chunk.normal(),
                         i % 2 == 0 ? kKerbRed : kPaint);
        }
    }
}

/// From the edge outwards: the verge's middle and its end, as the wheels feel them, and the embankment's
/// foot.
std::array<Vec3, 4> vergeAt(const Frame& frame, double edge, const Terrain& terrain) {
    const auto at = [&](double share) {
        return frame.point({0, -share * share * kVergeDrop, edge + std::copysign(share * kVergeWidth, edge)});
    };
    const Vec3 end = at(1);
    const double height = std::max(0.0, end.y - terrain.under(end).y);
    const double ground = terrain.under(frame.position).y;
    const double reach = std::sqrt(std::clamp((at(0).y - ground) / kVergeDrop, 0.0, 1.0));
    return {at(0), at(reach / 2), at(reach),
            at(reach) + std::copysign(height, edge) * frame.binormal - height * kUp};
}

} // namespace

QRgb surfaceColour(double grip) {
    if (grip < 0.4) {
        return 0xffcfeaf7; // ice
    }
    if (grip < 0.9) {
        return 0xff54789c; // wet
    }
    return grip > 1.1 ? 0xff33363d : 0xff6b727d;
}

void addFormation(Mesh& mesh, const Chunk& chunk, const Terrain& terrain) {
    const double half = chunk.track->halfWidth();
    const Vec3 up = chunk.normal();
    const auto heightOf = [&](const Frame& end) { return end.position.y - terrain.under(end.position).y; };
    const bool onPiers = chunk.kind == SpanKind::Deck || up.y < 0.5 ||
                         std::min(heightOf(chunk.from), heightOf(chunk.to)) > kHighestEmbankment;
    const double depth = chunk.kind == SpanKind::Deck ? 0.15 : kSlabDepth;
    const std::array left = chunk.edge(-1).sweep({0, -depth}, {0, -depth});
    const std::array right = chunk.edge(1).sweep({0, -depth}, {0, -depth});
    mesh.addQuad({left[0], right[0], right[2], left[2]}, -up, kConcrete);
    for (const double side : {-1.0, 1.0}) {
        const Vec3 out = side * chunk.from.binormal;
        if (onPiers) {
            mesh.addQuad(chunk.edge(side).sweep({0, -depth}, {0, 0}), out, kConcrete);
        }
        if (chunk.kind == SpanKind::Deck) {
            continue;
        }
        const std::array from = vergeAt(chunk.from, side * (half + chunk.shoulders.x), terrain);
        const std::array to = vergeAt(chunk.to, side * (half + chunk.shoulders.y), terrain);
        const bool banked = !onPiers && std::max(heightOf(chunk.from), heightOf(chunk.to)) > kVergeDrop;
        for (std::size_t i = 0; i < (banked ? 3U : 2U); ++i) {
            mesh.addQuad({from.at(i), from.at(i + 1), to.at(i + 1), to.at(i)},
                         normalised(up + 0.3 * static_cast<double>(i) * out),
                         onPiers ? kConcrete : blend(theme().floor.rgb(), theme().shadow.rgb(), 0.6),
                         Sides::Both);
        }
    }
}

Mesh abutmentOf(const Track& track, const Frame& end, const Terrain& terrain) {
    const std::array left = vergeAt(end, -track.halfWidth(), terrain);
    const std::array right = vergeAt(end, track.halfWidth(), terrain);
    Mesh mesh;
    if (end.position.y - terrain.under(end.position).y <= kHighestEmbankment) {
        mesh.addFace(std::array{left[3], left[2], left[0], right[0], right[2], right[3]}, end.tangent,
                     kConcrete, Sides::Both);
    }
    return mesh;
}

void addRoad(Mesh& mesh, const Chunk& chunk, const Terrain& terrain, double scale) {
    const Track& track = *chunk.track;
    addFormation(mesh, chunk, terrain);
    if (track.hasShoulders()) {
        const Chunk left = chunk.edge(-1);
        const Chunk right = chunk.edge(1);
        mesh.addQuad({left.from.position, right.from.position, right.to.position, left.to.position},
                     chunk.normal(), surfaceColour(chunk.grip.y));
    } else {
        addRidingFace(mesh, chunk, {-track.halfWidth(), track.halfWidth()}, surfaceColour(chunk.grip.y));
    }
    for (int lane = 1; chunk.grip.x != chunk.grip.y && lane <= track.lanes(); ++lane) {
        mesh.addQuad(chunk.patch({track.laneOffset(lane) - track.laneWidth() / 2, track.laneOffset(lane)}),
                     chunk.normal(), surfaceColour(chunk.grip.x));
    }
    if (scale >= kLeastLineScale) {
        addLines(mesh, chunk);
        addKerbs(mesh, chunk);
    }
}

} // namespace trackyard::ui
