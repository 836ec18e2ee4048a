#pragma once

#include "core/parameter.h"

namespace trackyard {

/// What all bodies share. A scene calls it `world`.
struct Environment {
    double gravity = 9.81;   ///< m/s², downwards
    double airDensity = 1.2; ///< kg/m³
    double floor = 0;        ///< m, its height

    friend bool operator==(const Environment&, const Environment&) = default;
};

Fields fields(Environment& environment);

} // namespace trackyard
