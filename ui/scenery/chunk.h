#pragma once

#include "physics/land.h"
#include "ui/render/mesh.h"

namespace trackyard::ui {

/// A short, nearly straight stretch of track.
struct Chunk {
    const Track* track = nullptr;
    SpanKind kind = SpanKind::Plain;
    Frame from;
    Frame to;
    Vec2 grip{1, 1};
    bool runOut = false; ///< past the finish, where toy cars are slowed
    Vec2 shoulders;      ///< m by which a road is wider than its lanes on each side, at `from` and at `to`

    Vec3 middle() const { return mix(from.position, to.position, 0.5); }
    Vec3 normal() const { return normalised(from.normal + to.normal); }
    double length() const { return norm(to.position - from.position); }
    /// Of a ball about its middle that holds it, with its verges.
    double radius() const { return length() / 2 + halfWidth() + 2 * track->laneWidth(); }
    double halfWidth() const { return track->halfWidth() + std::max(shoulders.x, shoulders.y); }
    /// The same chunk with its frames moved to one edge of the road, which is the right one if `side` is 1.
    Chunk edge(double side) const {
        Chunk moved = *this;
        moved.from.position = from.point({0, 0, side * (track->halfWidth() + shoulders.x)});
        moved.to.position = to.point({0, 0, side * (track->halfWidth() + shoulders.y)});
        return moved;
    }
    /// How far (m) its riding face may be from the flat facets that it is drawn with, for each metre of
    /// width.
    double warp() const { return std::abs(dot(to.binormal - from.binormal, from.normal)) / 4; }

    /// The band between two points of its cross-section, each so far to the right and so far up (m).
    std::array<Vec3, 4> sweep(Vec2 a, Vec2 b) const {
        return {from.point({0, a.y, a.x}), from.point({0, b.y, b.x}), to.point({0, b.y, b.x}),
                to.point({0, a.y, a.x})};
    }
    /// Paint on its riding face, between two offsets (m) and two shares of its length.
    std::array<Vec3, 4> patch(Interval across, Interval along = {0, 1}) const {
        const double lift = 2 * warp() * track->laneWidth();
        const auto at = [&](double share, double offset) {
            return mix(from.point({0, lift, offset}), to.point({0, lift, offset}), share);
        };
        return {at(along.least, across.least), at(along.least, across.most), at(along.most, across.most),
                at(along.most, across.least)};
    }
};

/// The riding face of some lanes. A warped one is cut into its lanes, which keeps the facets close to it.
inline void addRidingFace(Mesh& mesh, const Chunk& chunk, Interval across, QRgb colour) {
    const double width = across.most - across.least;
    const int strips = chunk.warp() < 1e-6
                           ? 1
                           : std::max(1, static_cast<int>(std::lround(width / chunk.track->laneWidth())));
    for (int i = 0; i < strips; ++i) {
        mesh.addQuad(
            chunk.sweep({across.least + width * i / strips, 0}, {across.least + width * (i + 1) / strips, 0}),
            chunk.normal(), colour);
    }
}

inline constexpr QRgb kConcrete = 0xffb4b9c2;
} // namespace trackyard::ui
