#pragma once

#include "kinds/toy_car/spec.h"
#include "ui/render/solids.h"

#include <QColor>

#include <cstdint>
#include <vector>

namespace trackyard::ui {

/// A die-cast car in its own axes, in metres: x forward, y up from the track, z to the right.
struct CarMesh {
    CarMesh(const toy_car::Spec& spec, const QColor& paint);

    /// Makes it a ghost: see-through, with its outline left to show its shape.
    void fade();

    Mesh body;
    std::array<Mesh, 2> wheels; ///< a left and a right one, about the middle of their axle
    double wheelRadius = 0;
    double halfWheelbase = 0;
    double height = 0;
    double halfLength = 0;
};

} // namespace trackyard::ui
