#pragma once

#include "track/curve.h"

namespace trackyard {

/// A point of a curve, in a chain whose chords each turn by at most about 0.005 rad from the last.
struct OutlineNode {
    double t = 0;
    Vec3 at;
    double s = 0;         ///< m
    double curvature = 0; ///< 1/m, roughly
};

/// A curve that has been found fit to ride.
struct Outline {
    CurveFunction function;
    std::vector<OutlineNode> nodes;

    double length() const { return nodes.back().s; }
    /// The s (m) of a value of t.
    double distanceAt(double t) const;
};

/// Follows a curve by its positions alone, so that it does not matter how fast t runs along it: a cycloid may
/// start at its cusp, and a root at its vertical tangent. `finest` (m) is the smallest detail that it looks
/// at. Throws an InputError that says where the curve is not finite, jumps, stands still, has a corner or
/// does not close.
Outline outlineOf(const CurveSpec& curve, double finest);

} // namespace trackyard
