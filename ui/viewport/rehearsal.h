#pragma once

#include "world/model.h"

namespace trackyard::ui {

/// What a view should leave room for. Riders that are cheap to run are run for a few seconds to find out.
struct Rehearsal {
    explicit Rehearsal(const Model& model);

    std::vector<Vec3> places;          ///< their anchors, and where they fly to
    std::vector<double> largestForces; ///< N, on each rider
    double topSpeed = 0;               ///< m/s
};

} // namespace trackyard::ui
