#include "ui/render/mesh.h"

#include <algorithm>

namespace trackyard::ui {

QRgb lit(QRgb colour, Vec3 normal) {
    const double light = std::min(1.0, 0.80 + 0.25 * dot(normal, kToLight));
    const auto part = [light](int value) { return static_cast<int>(value * light); };
    return qRgba(part(qRed(colour)), part(qGreen(colour)), part(qBlue(colour)), qAlpha(colour));
}

QRgb blend(QRgb from, QRgb to, double share) {
    const auto part = [share](int a, int b) { return static_cast<int>(mix<double>(a, b, share)); };
    return qRgb(part(qRed(from), qRed(to)), part(qGreen(from), qGreen(to)), part(qBlue(from), qBlue(to)));
}

void Mesh::addFace(std::span<const Vec3> corners, Vec3 normal, QRgb colour, Sides sides) {
    faces_.push_back({static_cast<std::uint32_t>(corners_.size()), static_cast<std::uint32_t>(corners.size()),
                      normal, normal, colour, sides});
    for (const Vec3 corner : corners) {
        corners_.push_back(corner);
        bounds_.add(corner);
    }
}

void Mesh::addQuad(const std::array<Vec3, 4>& corners, Vec3 normal, QRgb colour, Sides sides) {
    constexpr double kFlatEnough = 1e-6; // of a diagonal
    const auto addFlat = [&](std::span<const Vec3> part, Vec3 area) {
        addFace(part, dot(area, normal) < 0 ? -area : area, colour, sides);
        faces_.back().shading = normal;
    };
    const auto& [a, b, c, d] = corners;
    const Vec3 area = cross(c - a, d - b);
    const double warp = dot(b - a, area);
    if (warp * warp <= kFlatEnough * kFlatEnough * dot(area, area) * dot(c - a, c - a)) {
        addFlat(corners, area);
    } else {
        addFlat(std::array{a, b, c}, cross(b - a, c - a));
        addFlat(std::array{a, c, d}, cross(c - a, d - a));
    }
}

void Mesh::addBox(const Frame& axes, const Box& box, QRgb colour) {
    constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
        for (const double sense : {-1.0, 1.0}) {
            const auto corner = [&](Vec3 first, Vec3 second) {
                Vec3 local = sense < 0 ? box.low : box.high;
                local.*kAxes.at((axis + 1) % 3) = first.*kAxes.at((axis + 1) % 3);
                local.*kAxes.at((axis + 2) % 3) = second.*kAxes.at((axis + 2) % 3);
                return axes.point(local);
            };
            Vec3 normal;
            normal.*kAxes.at(axis) = sense;
            addFace(std::array{corner(box.low, box.low), corner(box.high, box.low),
                               corner(box.high, box.high), corner(box.low, box.high)},
                    axes.direction(normal), colour);
        }
    }
}

void Mesh::add(const Stroke& stroke) {
    strokes_.push_back(stroke);
    bounds_.add(stroke.from);
    bounds_.add(stroke.to);
}

void Mesh::add(const Sphere& sphere) {
    spheres_.push_back(sphere);
    const Vec3 reach{sphere.radius, sphere.radius, sphere.radius};
    bounds_.add(sphere.centre - reach);
    bounds_.add(sphere.centre + reach);
}

void Mesh::reserve(std::size_t quads) {
    faces_.reserve(quads);
    corners_.reserve(4 * quads);
}

void Mesh::fade(int alpha) {
    for (Face& face : faces_) {
        face.colour = qRgba(qRed(face.colour), qGreen(face.colour), qBlue(face.colour),
                            std::min(alpha, qAlpha(face.colour)));
    }
}

} // namespace trackyard::ui
