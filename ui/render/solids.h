#pragma once

// Flat-faced solids for vehicles, made from side profiles that are drawn in millimetres.

#include "ui/render/mesh.h"

namespace trackyard::ui {

inline constexpr double kMillimetre = 1e-3;
inline constexpr QRgb kRubber = 0xff1d2026;
inline constexpr QRgb kChrome = 0xffe3e8ee;
inline constexpr QRgb kTrim = 0xff353b46;

/// In metres, in its vehicle's axes: x forward, y up from the track, z to the right.
struct CarFace {
    std::vector<Vec3> corners;
    Vec3 normal; ///< outwards
    QRgb colour = 0;
    QRgb outline = 0;
};

/// A convex solid, and after its own faces whatever is painted on them.
struct CarPart {
    std::vector<CarFace> faces;
};

/// Clockwise as seen from the right, from the bottom of its tail.
using Profile = std::vector<Vec2>;

Profile circle(Vec2 centre, double radius, int sides);
/// The profile laid flat at `z`, facing right if `side` is 1 and left if it is −1.
CarFace flank(const Profile& profile, double z, double side, QRgb colour);
/// The profile drawn out from `left` to `right`: one face for each edge, and then the left and right flanks.
CarPart extruded(const Profile& profile, double left, double right, QRgb colour);
CarPart outlined(CarPart part, QRgb edge);
/// With windows. Its profile has four corners: the rear screen's foot and top, and the windscreen's top and
/// foot.
CarPart cabinOf(const Profile& profile, double halfWidth, QRgb paint, QRgb edge);

/// The same axes at another place, with their nose raised by an angle (rad).
Frame pitched(const Frame& axes, Vec3 position, double angle);

Mesh meshOf(std::span<const CarPart> parts);
/// The shadow under a vehicle that stands on the origin, with this half length and half width (m).
void addContactShadow(Mesh& mesh, const Frame& ground, Vec2 halfSize);

} // namespace trackyard::ui
