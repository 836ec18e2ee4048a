#include "ui/render/projector.h"

#include "core/units.h"

#include <algorithm>
#include <cmath>

namespace trackyard::ui {
namespace {

constexpr double kLeastArea = 0.1; ///< square pixels; a smaller polygon would seldom cover a sample
constexpr double kLeastOutlined =
    10; ///< px of a part's radius; on a smaller one, outlines would hide the paint

/// A stroke is this many pixels nearer than its surface, so that one along an edge is not half buried.
constexpr double kStrokeLift = 1.2;

/// Newell's method: the normal of a polygon, with a length of twice its area.
Vec3 areaVectorOf(std::span<const Vec3> corners) {
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum = sum + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return sum;
}

QRectF rectangleOf(const Box& box) {
    return box.empty() ? QRectF() : QRectF(QPointF(box.low.x, box.low.y), QPointF(box.high.x, box.high.y));
}

} // namespace

Vec3 Projector::project(Vec3 view) const {
    const QPointF pixel = projection_.toScreen(view);
    return {pixel.x(), pixel.y(), projection_.nearnessAt(view.z)};
}

QRectF Projector::add(const Mesh& mesh, const Frame& pose) {
    const double radius = norm(mesh.bounds().high - mesh.bounds().low) / 2;
    const Vec3 centre = pose.point(mesh.bounds().centre());
    if (mesh.bounds().empty() || !projection_.sees(centre, 1.1 * radius + 6 / projection_.camera().scale)) {
        return {};
    }
    bounds_ = {};
    const Frame inView{projection_.toView(pose.position), projection_.turned(pose.tangent),
                       projection_.turned(pose.normal), projection_.turned(pose.binormal)};
    const Vec3 eye = pose.localOf(projection_.toEye(pose.position));
    for (const Mesh::Face& face : mesh.faces()) {
        const std::span<const Vec3> corners = mesh.cornersOf(face);
        const bool front = dot(eye - corners.front(), face.normal) > 0;
        if (front || face.sides == Sides::Both) {
            inView_.resize(corners.size());
            std::ranges::transform(corners, inView_.begin(),
                                   [&](Vec3 corner) { return inView.point(corner); });
            addPolygon(inView_, lit(face.colour, pose.direction(front ? face.shading : -face.shading)));
        }
    }
    const bool outlined = mesh.faces().empty() || radius * projection_.scaleNear(centre) >= kLeastOutlined;
    for (const auto& [from, to, colour, gauge, front, colourBehind] : mesh.strokes()) {
        const QRgb seen = dot(eye - from, front) < 0 ? colourBehind : colour;
        if (seen != 0 && (outlined || gauge.width > 0)) {
            addStroke(inView.point(from), inView.point(to), gauge, seen);
        }
    }
    for (const Mesh::Sphere& sphere : mesh.spheres()) {
        addSphere(inView.point(sphere.centre), sphere);
    }
    if (bounds_.empty() && projection_.sees(centre, 0)) { // it is too small to cover anything
        bounds_.add(project(projection_.toView(centre)));
        bounds_ = bounds_.padded(0.1);
    }
    return rectangleOf(bounds_);
}

QRectF Projector::add(const Assembly& assembly) {
    add(assembly.tether);
    QRectF bounds = add(assembly.loose, {assembly.shift});
    for (const auto& [mesh, pose] : assembly.parts) {
        bounds |= add(*mesh, {pose.position + assembly.shift, pose.tangent, pose.normal, pose.binormal});
    }
    return bounds;
}

void Projector::addStroke(Vec3 from, Vec3 to, const Gauge& gauge, QRgb colour) {
    const double nearPlane = projection_.nearPlane();
    if (from.z > to.z) {
        std::swap(from, to);
    }
    if (from.z > nearPlane) {
        return;
    }
    to = to.z > nearPlane ? mix(from, to, (nearPlane - from.z) / (to.z - from.z)) : to;
    const std::array halves{gauge.pixelsAt(projection_.scaleAt(from.z)) / 2,
                            gauge.pixelsAt(projection_.scaleAt(to.z)) / 2};
    std::array ends{project(from), project(to)};
    const Vec2 along{ends[1].x - ends[0].x, ends[1].y - ends[0].y};
    const Vec2 unit = (1 / (norm(along) + 1e-30)) * along;
    const Vec3 across{-unit.y, unit.x, 0};
    for (std::size_t i = 0; i < ends.size(); ++i) {
        // A little too long, which closes the joint with the next one.
        const double more = (i == 0 ? -0.3 : 0.3) * halves.at(i);
        ends.at(i) =
            ends.at(i) + Vec3{more * unit.x, more * unit.y,
                              (halves.at(i) + kStrokeLift) * projection_.nearnessPerPixel(ends.at(i).z)};
    }
    addProjected(std::array{ends[0] - halves[0] * across, ends[1] - halves[1] * across,
                            ends[1] + halves[1] * across, ends[0] + halves[0] * across},
                 colour);
}

/// As slices that face the eye. Each is nearer, smaller and lighter than the last, and leans towards the
/// light.
void Projector::addSphere(Vec3 centre, const Mesh::Sphere& sphere) {
    constexpr int kSides = 28;
    if (centre.z + sphere.radius > projection_.nearPlane()) {
        return;
    }
    const Vec3 middle = project(centre);
    const double radius = std::max(sphere.radius * projection_.scaleAt(centre.z), sphere.leastRadius);
    const int slices = qAlpha(sphere.colour) < 255 || radius < 4.5 ? 1 : 8;
    const int step = radius < 4.5 ? 4 : 1;
    for (int slice = 0; slice < slices; ++slice) {
        const double share = 1 - 0.85 * std::pow(slice / 7.0, 1.5);
        const double lean = 0.42 * (1 - share) * radius;
        const double rise =
            (radius * std::sqrt(1 - share * share) + kStrokeLift) * projection_.nearnessPerPixel(middle.z);
        projected_.clear();
        for (int i = 0; i < kSides; i += step) {
            const double angle = 2 * kPi * i / kSides;
            projected_.push_back(middle + Vec3{share * radius * std::cos(angle) - lean,
                                               share * radius * std::sin(angle) - lean, rise});
        }
        const QRgb shade = slice < 3 ? blend(sphere.colour, 0xff000000, 0.11 * (3 - slice))
                                     : blend(sphere.colour, 0xffffffff, 0.7 * std::pow((slice - 3) / 4.0, 2));
        addProjected(projected_, slices == 1 ? sphere.colour : shade);
    }
}

void Projector::addPolygon(std::span<const Vec3> corners, QRgb colour) {
    const double nearPlane = projection_.nearPlane();
    projected_.clear();
    Vec3 last = corners.back();
    for (const Vec3 corner : corners) {
        if ((corner.z > nearPlane) != (last.z > nearPlane)) {
            projected_.push_back(project(mix(last, corner, (nearPlane - last.z) / (corner.z - last.z))));
        }
        if (corner.z <= nearPlane) {
            projected_.push_back(project(corner));
        }
        last = corner;
    }
    addProjected(projected_, colour);
}

void Projector::addProjected(std::span<const Vec3> corners, QRgb colour) {
    Box box;
    for (const Vec3 corner : corners) {
        box.add(corner);
    }
    const QRectF& view = projection_.viewport();
    if (box.high.x <= 0 || box.high.y <= 0 || box.low.x >= view.width() || box.low.y >= view.height()) {
        return;
    }
    const Vec3 area = areaVectorOf(corners);
    if (!(std::abs(area.z) >= 2 * kLeastArea)) { // or it is not a number
        return;
    }
    DepthPlane depth{-area.x / area.z, -area.y / area.z};
    depth.atOrigin = corners[0].z - depth.at({corners[0].x, corners[0].y});
    // A fiftieth of a pixel, and the rounding of single precision.
    depth.tolerance = 0.02 * projection_.nearnessPerPixel(box.low.z) +
                      1e-3 * (std::abs(depth.perX) + std::abs(depth.perY)) +
                      5e-7 * std::max(-box.low.z, box.high.z);
    screen_.polygons.push_back({static_cast<std::uint32_t>(screen_.corners.size()),
                                static_cast<std::uint32_t>(corners.size()),
                                colour,
                                {box.low.y, box.high.y},
                                depth});
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 corner = corners[area.z > 0 ? i : corners.size() - 1 - i];
        screen_.corners.push_back({corner.x, corner.y});
    }
    bounds_.add(box.low);
    bounds_.add(box.high);
}

void addSolids(Canvas& canvas, const Projection& projection, const Assembly& assembly) {
    Projector projector(projection);
    projector.add(assembly);
    canvas.addSolids(projector.take());
}

} // namespace trackyard::ui
