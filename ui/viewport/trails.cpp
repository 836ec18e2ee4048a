#include "ui/viewport/trails.h"

#include "ui/widgets/theme.h"

namespace trackyard::ui {

void addTrail(Mesh& mesh, const Projection& projection, const Trail& trail, const QColor& paint) {
    constexpr double kStraightEnough = 0.25; // pixels off the line
    const QRgb ink = asInk(paint).rgb();
    std::vector<Vec3> points; // once each, as a wait would hide a bend from the test below
    std::ranges::unique_copy(trail.points, std::back_inserter(points));
    const double tolerance = kStraightEnough / projection.camera().scale;
    for (std::size_t from = 0, to = 1; to < points.size(); from = to++) {
        const auto bulges = [&](std::size_t end) {
            const Vec3 chord = points[end] - points[from];
            return norm(cross(chord, points[(from + end) / 2] - points[from])) > tolerance * norm(chord) ||
                   dot(chord, points[end] - points[end - 1]) < 0;
        };
        while (to + 1 < points.size() && !bulges(to + 1)) {
            ++to;
        }
        mesh.add({points[from], points[to], ink, {0, {1.4, 1.4}}});
    }
    for (const Event& mark : trail.marks) {
        mesh.add(Mesh::Sphere{mark.position, 0, ink, 4});
        if (mark.type == EventType::Takeoff) {
            mesh.add(Mesh::Sphere{mark.position, 0, theme().panel.rgb(), 2.3});
        }
    }
}

void addSkidMarks(Mesh& mesh, const Projection& projection, const Trail& trail) {
    constexpr double kHalfWidth = 0.1; // m
    constexpr double kLift = 0.035;    // m, clear of the road's facets
    for (const auto& [from, to, normal] : trail.skids) {
        if (projection.sees(to, 3)) {
            const Vec3 across = kHalfWidth * normalised(cross(to - from, normal));
            const Vec3 start = from + kLift * normal;
            const Vec3 end = to + kLift * normal;
            mesh.addFace(std::array{start - across, start + across, end + across, end - across}, normal,
                         qRgba(15, 15, 20, 150));
        }
    }
}

} // namespace trackyard::ui
