#include "ui/scenery/shadows.h"

#include "core/units.h"

#include <algorithm>

namespace trackyard::ui {
namespace {

constexpr double kLeastShadowWidth = 1.5; ///< px

/// As seen from above, by Andrew's monotone chain.
std::vector<Vec3> convexHullOf(std::vector<Vec3> points) {
    std::ranges::sort(points, {}, [](Vec3 point) { return std::pair(point.x, point.z); });
    std::vector<Vec3> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec3 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull.end()[-2], point - hull.back()).y <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::array<Vec3, 12> ringAbout(const Frame& centre, double radius) {
    std::array<Vec3, 12> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double angle = 2 * kPi * static_cast<double>(i) / corners.size();
        corners.at(i) = centre.point({radius * std::cos(angle), 0, radius * std::sin(angle)});
    }
    return corners;
}

} // namespace

void GroundShadows::castHull(std::span<const Vec3> points) {
    std::vector<Vec3> shadows;
    std::ranges::transform(points, std::back_inserter(shadows),
                           [this](Vec3 point) { return terrain_.shadowOf(point); });
    terrain_.drape(ground_, convexHullOf(std::move(shadows)), colour_);
}

void GroundShadows::cast(std::span<const Chunk> chunks) {
    for (const Chunk& chunk : chunks) {
        const double half = chunk.halfWidth();
        const Vec3 middle = terrain_.shadowOf(chunk.middle());
        const bool grounded = chunk.track->isFullSize() && chunk.middle().y - middle.y < kHighestEmbankment &&
                              chunk.kind != SpanKind::Deck;
        if (grounded || !projection_.sees(middle, 2 * chunk.radius())) {
            continue;
        }
        if (chunk.track->surface() == SurfaceKind::Wire) {
            ground_.add({terrain_.shadowOf(chunk.from.position),
                         terrain_.shadowOf(chunk.to.position),
                         colour_,
                         {0, {2, 2}}});
        } else if (2 * half * projection_.scaleNear(middle) > kLeastShadowWidth) {
            const double edge =
                half + (chunk.track->isFullSize() && chunk.kind != SpanKind::Deck ? 3 : 0); // with its verges
            castHull(chunk.sweep({-edge, 0}, {edge, 0}));
        }
    }
}

void GroundShadows::cast(const Assembly& body) {
    double largest = 0;
    for (const Assembly::Part& part : body.parts) {
        largest = std::max(largest, norm(part.mesh->bounds().high - part.mesh->bounds().low));
    }
    for (const auto& [mesh, pose] : body.parts) {
        const auto& [low, high] = mesh->bounds();
        const double size = norm(high - low);
        const Vec3 place = terrain_.shadowOf(pose.position);
        if (size > 0.3 * largest && size * projection_.scaleNear(place) > 2 * kLeastShadowWidth &&
            projection_.sees(place, size)) {
            std::array<Vec3, 8> corners;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const double taper = i / 4 == 0 ? 0 : 0.15; // a roof is shorter than a floor
                corners.at(i) =
                    pose.point({i % 2 == 0 ? mix(low.x, high.x, taper) : mix(high.x, low.x, taper),
                                i / 4 == 0 ? low.y : high.y, i / 2 % 2 == 0 ? low.z : high.z});
            }
            castHull(corners);
        }
    }
    for (const Mesh::Sphere& sphere : body.loose.spheres()) {
        terrain_.drape(ground_, ringAbout({terrain_.shadowOf(sphere.centre)}, sphere.radius), colour_);
    }
}

void GroundShadows::castStrokes(const Mesh& mesh) {
    constexpr std::size_t kMostCast = 800;
    for (std::size_t i = 0; i < mesh.strokes().size() && mesh.strokes().size() <= kMostCast; ++i) {
        if (const Mesh::Stroke& rod = mesh.strokes()[i]; rod.gauge.width > 0) {
            const Vec3 from = terrain_.shadowOf(rod.from);
            const Vec3 along = terrain_.shadowOf(rod.to) - from;
            const Vec3 across = cross(along, kUp);
            const Vec3 half = std::max(rod.gauge.width, kLeastShadowWidth / projection_.scaleNear(from)) /
                              (2 * norm(across) + 1e-30) * across;
            terrain_.drape(ground_,
                           std::array{from - half, from + half, from + along + half, from + along - half},
                           colour_);
        }
    }
}

void addFlightShadow(Mesh& mesh, const Surfaces& surfaces, double floor, Vec3 position, double radius) {
    constexpr int kMostChords = 30;
    for (int i = 0; i < kMostChords; ++i) {
        const Chord chord{position - i * kLongestChord * kUp, position - (i + 1) * kLongestChord * kUp};
        if (const std::optional<Touch> touch = surfaces.firstTouch(chord, floor, std::nullopt)) {
            if (touch->location && surfaces.tracks()[touch->location->track].surface() == SurfaceKind::Toy) {
                Frame face = surfaces.lane(*touch->location, touch->offset);
                face.position = face.point({0, 0.1 * radius, 0});
                mesh.addFace(ringAbout(face, radius), face.normal, qRgba(0, 0, 0, 80));
            }
            return;
        }
    }
}

} // namespace trackyard::ui
