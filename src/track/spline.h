#pragma once

#include "core/vec3.h"

#include <cstdint>
#include <span>
#include <vector>

namespace trackyard {

enum class Ends : std::uint8_t { Free, Joined };

/// The cubic spline through points, whose curvature has no jumps. Its knots are spaced by
/// the root of the distance between the points, which keeps it from overshooting where they are uneven.
class Spline {
public:
    static constexpr double kLeastDistance = 1e-4; ///< m between neighbouring points

    /// Throws an InputError if two points that follow each other are in the same place.
    Spline(std::span<const Vec3> points, Ends ends);

    std::size_t segments() const { return widths_.size(); }
    /// It passes through point i, counted from 0, at t = i.
    Vec3 at(double t) const;
    /// Its y by a cubic that never passes the heights of the two points around it, as a road's must not.
    double heightAt(double t) const;

private:
    std::vector<Vec3> points_;
    std::vector<double> widths_; ///< between knots
    std::vector<Vec3> bends_;    ///< the second derivative at each point
};

} // namespace trackyard
