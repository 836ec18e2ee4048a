#pragma once

#include "track/track.h"

namespace trackyard::car {

/// A way along a road: a blend of its racing line with a line that keeps the same place between its edges.
struct Path {
    double share = 1; ///< of the racing line's offset
    double side = 0;  ///< of the room to the right. Its size is at most 1 − share

    friend bool operator==(Path, Path) = default;
};

/// The line of least curvature within a road's width, with all that a driver needs to know along it.
class RacingLine {
public:
    struct Node {
        double offset = 0;   ///< m to the right of the centre line
        double room = 0;     ///< m to either side that a car's middle may go
        double widening = 0; ///< the change in that for each metre
        double bend = 0;     ///< 1/m that the line adds to the centre line's curvature
        Vec3 course;         ///< the line's direction
        Grade grade;
        double grip = 1;
        double speedLimit = kInfinity; ///< m/s
        bool solid = true;

        double offsetOf(Path path) const { return path.share * offset + path.side * room; }
        /// A path's length for each metre of s.
        double stretchOf(Path path) const { return std::max(0.2, 1 - offsetOf(path) * grade.sideCurvature); }
        /// In 1/m, to the right.
        double curvatureOf(Path path) const {
            return (grade.sideCurvature + path.share * bend) / stretchOf(path);
        }
    };

    /// `margin` (m) is how far a car's middle keeps from the edges.
    RacingLine(const Track& track, double margin);

    double margin() const { return margin_; }
    bool closed() const { return closed_; }
    /// In m of s.
    double spacing() const { return spacing_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    double leastGrip() const { return leastGrip_; }

    /// Round a circuit, or else no further than an end.
    const Node& operator[](std::ptrdiff_t index) const {
        const std::ptrdiff_t count = std::ssize(nodes_);
        if (index < 0 || index >= count) {
            index =
                closed_ ? (index % count + count) % count : std::clamp<std::ptrdiff_t>(index, 0, count - 1);
        }
        return nodes_[static_cast<std::size_t>(index)];
    }
    /// Of the last node that is not after `s`.
    std::ptrdiff_t indexAt(double s) const { return static_cast<std::ptrdiff_t>(std::floor(s / spacing_)); }
    /// How fast (1/m²) a path's curvature changes about a node.
    double swingAt(std::ptrdiff_t index, Path path) const {
        return std::abs((*this)[index + 2].curvatureOf(path) - (*this)[index - 2].curvatureOf(path)) /
               (4 * spacing_);
    }
    /// Something of the nodes, between the two that `s` lies between.
    template <class Part>
    auto at(double s, const Part& partOf) const {
        const std::ptrdiff_t index = indexAt(s);
        return mix(partOf((*this)[index]), partOf((*this)[index + 1]),
                   s / spacing_ - static_cast<double>(index));
    }

private:
    void survey(const Track& track);
    void finish(const Track& track);

    double margin_;
    bool closed_;
    double spacing_ = 0;
    double leastGrip_ = 1;
    std::vector<Node> nodes_;
};

} // namespace trackyard::car
