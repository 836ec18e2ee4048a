#include "ui/scenery/fittings.h"

#include "core/units.h"
#include "physics/surfaces.h"

namespace trackyard::ui {
namespace {

constexpr QRgb kBlack = 0xff20242c;
constexpr QRgb kWhite = 0xffffffff;
constexpr QRgb kSteel = 0xff8fa3bb;
constexpr QRgb kBlue = 0xff2f6fc4;
constexpr QRgb kStartGreen = 0xff12a05c;

/// The parallelogram with one corner at `origin` and these two edges.
void addPlate(Mesh& mesh, Vec3 origin, Vec3 a, Vec3 b, QRgb colour) {
    mesh.addFace(std::array{origin, origin + a, origin + a + b, origin + b}, normalised(cross(a, b)), colour,
                 Sides::Both);
}

void addChequers(Mesh& mesh, Vec3 origin, Vec3 a, int columns, Vec3 b, int rows) {
    addPlate(mesh, origin, columns * a, rows * b, kWhite);
    for (int row = 0; row < rows; ++row) {
        for (int column = row % 2; column < columns; column += 2) {
            addPlate(mesh, origin + column * a + row * b, a, b, kBlack);
        }
    }
}

/// A box from its corners in lane widths.
Box inLanes(const Track& track, Vec3 low, Vec3 high) {
    return {track.laneWidth() * low, track.laneWidth() * high};
}

} // namespace

Mesh supportOf(const Track& track, Vec3 top, Vec3 foot, Vec3 across) {
    const Frame base{foot, cross(kUp, across), kUp, across};
    const double height = (top.y - foot.y) / track.laneWidth();
    Mesh mesh;
    mesh.addBox(base, inLanes(track, {-0.09, 0, -0.09}, {0.09, height, 0.09}), kSteel);
    mesh.addBox(base, inLanes(track, {-0.45, 0, -0.45}, {0.45, std::min(0.08, height), 0.45}), kBlue);
    return mesh;
}

Mesh finishGateOf(const Track& track, const Frame& line) {
    const double unit = track.laneWidth();
    const double edge = track.halfWidthAt(track.finish().value_or(0));
    const double half = edge / unit + 0.1;
    const double height = kGateHeightInLanes;
    const int squares = static_cast<int>(std::lround(6 * edge / unit));
    const double square = 2 * edge / squares;
    Mesh mesh;
    for (const double side : {-half, half}) {
        mesh.addBox(
            line,
            inLanes(track, {-0.05, -0.1, side - 0.05}, {0.05, (side < 0 ? 1.5 : 1) * height, side + 0.05}),
            kBlue);
    }
    mesh.addBox(line, inLanes(track, {-0.05, height, -half}, {0.05, height + 0.1, half + 0.05}), kBlue);
    addChequers(mesh, line.point(unit * Vec3{0.05, 1.5 * height, -half}), square * line.tangent, 5,
                -square * line.normal, 3);
    addChequers(mesh, line.point({0, height * unit, -edge}), square * line.binormal, squares,
                -square * line.normal, 2);
    if (track.surface() != SurfaceKind::Wire && track.surface() != SurfaceKind::Rail) {
        addChequers(mesh, line.point({0, 0.008 * unit, -edge}), square * line.binormal, squares,
                    -square * line.tangent, 2);
    }
    return mesh;
}

Mesh catcherOf(const Track& track, const Frame& end) {
    const double half = track.lanes() / 2.0 + 0.04;
    Mesh mesh;
    mesh.addBox(end, inLanes(track, {0, -0.09, -half}, {0.3, 0.45, half}), kBlue);
    return mesh;
}

Mesh bufferStopAt(const Frame& stop) {
    Mesh mesh;
    for (const double z : {-0.85, 0.85}) {
        mesh.addFace(std::array{stop.point({0, 0, z}), stop.point({0, 1.4, z}), stop.point({-0.5, 1.4, z}),
                                stop.point({-2.6, 0, z})},
                     stop.binormal, 0xff39404b, Sides::Both);
    }
    mesh.addBox(stop, {{-0.5, 0.8, -1.3}, {0, 1.5, 1.3}}, 0xffe0301e);
    return mesh;
}

void addStartGate(Mesh& mesh, const StartGate& gate, double time) {
    constexpr double kDropTime = 0.045; // s; a car on a steep ramp has moved 7 mm by then
    const Track& track = *gate.track;
    const double angle = kPi / 2 * std::min(1.0, time / kDropTime);
    const Frame& hinge = gate.hinge;
    const Frame flap{hinge.point({0, -0.04 * track.laneWidth(), 0}),
                     hinge.direction({std::cos(angle), -std::sin(angle), 0}),
                     hinge.direction({std::sin(angle), std::cos(angle), 0}), hinge.binormal};
    const double half = track.lanes() / 2.0;
    for (int lane = 1; lane <= track.lanes(); ++lane) {
        const double middle = track.laneOffset(lane) / track.laneWidth();
        mesh.addBox(flap, inLanes(track, {-0.045, 0, middle - 0.3}, {0, 0.42, middle + 0.3}), kStartGreen);
    }
    mesh.addBox(flap, inLanes(track, {-0.05, -0.1, -half - 0.25}, {0.05, 1.1, -half - 0.12}),
                kWhite); // its lever
    mesh.add(Mesh::Sphere{flap.point(track.laneWidth() * Vec3{0, 1.2, -half - 0.18}),
                          0.19 * track.laneWidth(), kStartGreen});
    for (const double side : {-half - 0.09, half + 0.09}) {
        mesh.addBox(hinge, inLanes(track, {-0.2, -0.2, side - 0.06}, {0.2, 0.2, side + 0.06}), kStartGreen);
    }
}

} // namespace trackyard::ui
