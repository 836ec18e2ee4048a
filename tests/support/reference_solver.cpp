#include "support/reference_solver.h"

#include <cmath>

namespace trackyard::test {

Arrival solvePlaneTrack(double startPitch, const std::vector<PlaneArc>& arcs, double rolling, double drag) {
    Arrival now;
    double pitch = startPitch;
    for (const PlaneArc& arc : arcs) {
        const auto acceleration = [&](double s, double v) {
            const double angle = pitch + arc.curvature * s;
            return -9.81 * std::sin(angle) - rolling * (9.81 * std::cos(angle) + v * v * arc.curvature) -
                   drag * v * v;
        };
        for (double s = 0; arc.length - s > 1e-12;) {
            const double v1 = now.speed;
            const double h = v1 * 1e-5 > arc.length - s ? (arc.length - s) / v1 : 1e-5;
            const double a1 = acceleration(s, v1);
            const double v2 = v1 + h / 2 * a1;
            const double a2 = acceleration(s + h / 2 * v1, v2);
            const double v3 = v1 + h / 2 * a2;
            const double a3 = acceleration(s + h / 2 * v2, v3);
            const double v4 = v1 + h * a3;
            const double a4 = acceleration(s + h * v3, v4);
            s += h / 6 * (v1 + 2 * v2 + 2 * v3 + v4);
            now.speed += h / 6 * (a1 + 2 * a2 + 2 * a3 + a4);
            now.time += h;
        }
        pitch += arc.curvature * arc.length;
    }
    return now;
}

} // namespace trackyard::test
