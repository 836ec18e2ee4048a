#include "ui/render/solids.h"

#include "core/units.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kGlass = 0xff2a4763;

/// A smaller copy of a face, about its middle.
CarFace inset(CarFace face, double share, QRgb colour) {
    Vec3 middle;
    for (const Vec3 corner : face.corners) {
        middle = middle + 1.0 / static_cast<double>(face.corners.size()) * corner;
    }
    for (Vec3& corner : face.corners) {
        corner = mix(middle, corner, share);
    }
    return {face.corners, face.normal, colour};
}

} // namespace

Profile circle(Vec2 centre, double radius, int sides) {
    Profile points;
    for (int i = 0; i < sides; ++i) {
        points.push_back({centre.x + radius * std::sin(2 * kPi * i / sides),
                          centre.y + radius * std::cos(2 * kPi * i / sides)});
    }
    return points;
}

CarFace flank(const Profile& profile, double z, double side, QRgb colour) {
    CarFace face{.normal = {0, 0, side}, .colour = colour};
    for (const Vec2 point : profile) {
        face.corners.push_back(kMillimetre * Vec3{point.x, point.y, z});
    }
    return face;
}

CarPart extruded(const Profile& profile, double left, double right, QRgb colour) {
    CarPart part;
    const CarFace leftFlank = flank(profile, left, -1, colour);
    const CarFace rightFlank = flank(profile, right, 1, colour);
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const std::size_t next = (i + 1) % profile.size();
        part.faces.push_back(
            {{leftFlank.corners[i], rightFlank.corners[i], rightFlank.corners[next], leftFlank.corners[next]},
             normalised({profile[i].y - profile[next].y, profile[next].x - profile[i].x, 0}),
             colour});
    }
    part.faces.push_back(leftFlank);
    part.faces.push_back(rightFlank);
    return part;
}

CarPart outlined(CarPart part, QRgb edge) {
    for (CarFace& flank : std::span(part.faces).last(2)) {
        flank.outline = edge;
    }
    return part;
}

CarPart cabinOf(const Profile& profile, double halfWidth, QRgb paint, QRgb edge) {
    const CarPart plain = extruded(profile, -halfWidth, halfWidth, paint);
    CarPart cabin = outlined(plain, edge);
    for (const std::size_t glazed : {0U, 2U, 4U, 5U}) { // both screens and both flanks
        cabin.faces.push_back(inset(plain.faces[glazed], 0.8, kGlass));
    }
    return cabin;
}

Frame pitched(const Frame& axes, Vec3 position, double angle) {
    return {position, axes.direction({std::cos(angle), std::sin(angle), 0}),
            axes.direction({-std::sin(angle), std::cos(angle), 0}), axes.binormal};
}

Mesh meshOf(std::span<const CarPart> parts) {
    Mesh mesh;
    for (const CarPart& part : parts) {
        for (const auto& [corners, normal, colour, outline] : part.faces) {
            mesh.addFace(corners, normal, colour);
            for (std::size_t i = 0; outline != 0 && i < corners.size(); ++i) {
                mesh.add(
                    {corners[i], corners[(i + 1) % corners.size()], outline, {.pixels = {0.8, 0.8}}, normal});
            }
        }
    }
    return mesh;
}

void addContactShadow(Mesh& mesh, const Frame& ground, Vec2 halfSize) {
    const auto [x, z] = halfSize;
    const double round = 0.4 * z;
    std::array<Vec3, 8> corners{{{round - x, 0, -z},
                                 {x - round, 0, -z},
                                 {x, 0, round - z},
                                 {x, 0, z - round},
                                 {x - round, 0, z},
                                 {round - x, 0, z},
                                 {-x, 0, z - round},
                                 {-x, 0, round - z}}};
    for (Vec3& corner : corners) {
        corner = ground.point(corner + Vec3{0, 0.035 * z, 0}); // clear of the track's facets
    }
    mesh.addFace(corners, ground.normal, qRgba(0, 0, 0, 70));
}

} // namespace trackyard::ui
