#include "track/spline.h"

#include "core/input_error.h"

#include <fmt/format.h>

namespace trackyard {

Spline::Spline(std::span<const Vec3> points, Ends ends)
    : points_(points.begin(), points.end()), bends_(points.size()) {
    const std::size_t count = points.size();
    for (std::size_t i = 0; i < (ends == Ends::Joined ? count : count - 1); ++i) {
        const double distance = norm(points_[(i + 1) % count] - points_[i]);
        if (distance < kLeastDistance) {
            throw InputError(
                fmt::format("points {} and {} are in the same place", i + 1, (i + 1) % count + 1));
        }
        widths_.push_back(std::sqrt(distance));
    }
    // Slopes match at a knot if h₀M₋ + 2(h₀ + h₁)M + h₁M₊ = 6 × (the change in the chords' slope). The
    // diagonal is twice the rest, so each Gauss-Seidel sweep at least halves the error, for a ring as for a
    // chain.
    const std::size_t fixed = ends == Ends::Joined ? 0 : 1; // a free end is straight
    for (int sweep = 0; sweep < 55; ++sweep) {
        for (std::size_t i = fixed; i + fixed < count; ++i) {
            const std::size_t last = (i + count - 1) % count;
            const std::size_t next = (i + 1) % count;
            const double before = widths_[last];
            const double after = widths_[i];
            const Vec3 change =
                (1 / after) * (points_[next] - points_[i]) - (1 / before) * (points_[i] - points_[last]);
            bends_[i] =
                (0.5 / (before + after)) * (6 * change - before * bends_[last] - after * bends_[next]);
        }
    }
}

Vec3 Spline::at(double t) const {
    const std::size_t i = std::min(static_cast<std::size_t>(std::max(0.0, t)), segments() - 1);
    const std::size_t next = (i + 1) % points_.size();
    const double u = t - static_cast<double>(i);
    return mix(points_[i], points_[next], u) -
           (widths_[i] * widths_[i] * u * (1 - u) / 6) * ((2 - u) * bends_[i] + (1 + u) * bends_[next]);
}

// Hermite's cubic, with the harmonic mean of the two chords' slopes at each point. That is 0 at a top, at a
// bottom and beside a level stretch.
double Spline::heightAt(double t) const {
    const std::size_t i = std::min(static_cast<std::size_t>(std::max(0.0, t)), segments() - 1);
    const auto chordSlope = [&](std::size_t segment) {
        return (points_[(segment + 1) % points_.size()].y - points_[segment].y) / widths_[segment];
    };
    const double own = chordSlope(i);
    const auto excessBeside = [&](bool exists, std::size_t segment) {
        const double other = exists ? chordSlope(segment % segments()) : own;
        return (own * other > 0 ? 2 * own * other / (own + other) : 0) - own;
    };
    const bool ring = segments() == points_.size();
    const double u = t - static_cast<double>(i);
    return points_[i].y + widths_[i] * u *
                              (own + (1 - u) * ((1 - u) * excessBeside(ring || i > 0, i + segments() - 1) -
                                                u * excessBeside(ring || i + 1 < segments(), i + 1)));
}

} // namespace trackyard
