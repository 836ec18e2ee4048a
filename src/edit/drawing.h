#pragma once

#include "track/layout.h"

#include <functional>
#include <span>
#include <vector>

namespace trackyard::edit {

enum class View : std::uint8_t {
    Profile, ///< from the side, with the turns unrolled, as a surveyor draws a road; up is y
    Plan,    ///< from above; up is −z, which is to the left of +x
    Camera,  ///< through a Lens
};

/// How a camera puts the world on paper.
struct Lens {
    std::function<Vec2(Vec3)> flatten; ///< to metres at the distance of what it looks at
    bool fromAbove = false;            ///< so steeply that heights do not show
};

struct DrawnPoint {
    Vec2 at;            ///< m
    double s = 0;       ///< m
    double lowEdge = 0; ///< m, the height of the track's lower edge
};

struct DrawnPlace {
    std::size_t piece = 0;
    double s = 0;
    double distance = kInfinity; ///< m, from the point that was asked about
};

inline double distanceBetween(Vec2 a, Vec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// A track as a line on paper. It needs only the layout, so it takes a fraction of the time that compiling
/// does.
class Drawing {
public:
    /// Throws an InputError if the track cannot be laid out.
    Drawing(const TrackSpec& track, View view, Lens lens = {});

    /// Another track, seen in the same way.
    Drawing alike(const TrackSpec& track) const { return {track, view_, lens_}; }
    /// Whether it is a plan, or much like one.
    bool fromAbove() const { return view_ == View::Plan || lens_.fromAbove; }

    View view() const { return view_; }
    /// With a circuit's way home, which comes after the track's own pieces. A curve has none of its own, and
    /// one straight that stands for its length.
    const std::vector<PlacedPiece>& layout() const { return layout_; }
    std::span<const PlacedPiece> ownLayout() const { return std::span(layout_).first(ownPieces_); }
    /// From one end of a piece to the other.
    std::span<const DrawnPoint> points(std::size_t piece) const;

    double length() const { return layout_.empty() ? 0 : layout_.back().s + layout_.back().length; }
    /// How much lower (m) the track's own pieces end than they start.
    double drop() const { return curveDrop_.value_or(joint(0).position.y - joint(ownPieces_).position.y); }
    /// The s of each point of a plan.
    const std::vector<double>& knots() const { return knots_; }
    double lowest() const { return lowest_; }
    /// Its z is 0.
    const Box& bounds() const { return bounds_; }

    /// The bearing before the piece with this index, or after the last. In a profile it is the unrolled
    /// track's.
    TrackPose joint(std::size_t index) const { return index == 0 ? start_ : drawn_[index - 1].exit(); }
    Vec2 jointAt(std::size_t index) const { return flattened(joint(index).position); }
    Vec2 at(double s) const;
    /// Where a point in space is drawn, if it is reached by going straight on from the track at `s`.
    Vec2 project(Vec3 point, double s) const;
    DrawnPlace nearest(Vec2 point) const;
    /// The joint of the track's own pieces that something dropped at `s` snaps to. Most blocks are wanted on
    /// level track.
    std::size_t jointNear(double s) const;

private:
    Vec2 flattened(Vec3 point) const;
    std::size_t pieceAt(double s) const;
    void unroll();
    void drawCurve(const TrackSpec& track);
    void addArc(const PlacedPiece& piece, int lines, double halfWidth);
    void addPoint(const DrawnPoint& point);

    View view_;
    Lens lens_;
    std::size_t ownPieces_;
    TrackPose start_;
    std::vector<PlacedPiece> layout_;
    std::vector<PlacedPiece> drawn_;
    std::vector<DrawnPoint> points_;
    std::vector<std::size_t> firstPoints_; ///< of each piece, and then the count of all
    std::vector<double> knots_;
    double lowest_;
    std::optional<double> curveDrop_; ///< set for a curve, which a profile unrolls only if it has a plan
    Box bounds_;
};

} // namespace trackyard::edit
