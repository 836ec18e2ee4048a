#pragma once

#include <vector>

namespace trackyard::test {

/// A stretch of track in the vertical plane.
struct PlaneArc {
    double length = 0;    ///< m
    double curvature = 0; ///< 1/m; positive pitches up
};

struct Arrival {
    double time = 0;
    double speed = 0;
};

/// An independent solution for a car that starts from rest and stays on a plane track: classical Runge-Kutta
/// with 10 µs steps, on the exact angle of each arc. It shares no code with the engine.
Arrival solvePlaneTrack(double startPitch, const std::vector<PlaneArc>& arcs, double rolling, double drag);

} // namespace trackyard::test
