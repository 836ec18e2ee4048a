#pragma once

#include "bodies/toy_car/spec.h"

#include <QColor>

#include <cstdint>
#include <vector>

namespace trackyard::ui {

struct CarFace {
    std::vector<Vec3> corners;
    Vec3 normal; ///< outwards
    QRgb colour = 0;
    QRgb outline = 0;
};

/// A nearly convex solid, so that its faces need no sorting once those that look away are dropped.
struct CarPart {
    std::vector<CarFace> faces;
    Vec3 centre;
    double base = 0; ///< m, the height at which it sits on the part before it
};

/// A die-cast car in its own axes, in metres: x forward, y up from the track, z to the right.
struct CarMesh {
    CarMesh(const toy_car::Spec& spec, const QColor& paint);

    /// Makes it a ghost: see-through, with its outline left to show its shape.
    void fade();

    std::vector<CarPart> stack;  ///< the body and what stands on it, from the bottom up
    std::vector<CarPart> wheels; ///< their centres are on their outer faces
    std::vector<CarFace> decals; ///< on the body's sides; too small to matter from afar
    double wheelRadius = 0;
    double halfWidth = 0;
    double height = 0;
};

} // namespace trackyard::ui
