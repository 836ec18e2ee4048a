#pragma once

// What stands on a track, under it or at its ends.

#include "ui/scenery/chunk.h"

namespace trackyard::ui {

/// Each is a mesh of its own, in the world's coordinates.
Mesh supportOf(const Track& track, Vec3 top, Vec3 foot, Vec3 across);
/// With its chequered line.
Mesh finishGateOf(const Track& track, const Frame& line);
/// Across the end of a toy track's run-out.
Mesh catcherOf(const Track& track, const Frame& end);
Mesh bufferStopAt(const Frame& stop);

/// A row of pegs that holds toy cars until the start.
struct StartGate {
    const Track* track = nullptr;
    Frame hinge;
};

/// It folds forwards into the track as the run begins. `time` is in seconds.
void addStartGate(Mesh& mesh, const StartGate& gate, double time);

} // namespace trackyard::ui
