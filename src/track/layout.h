#pragma once

#include "track/track_spec.h"

#include <span>
#include <vector>

namespace trackyard {

/// Where a track is and how it points. Angles are in radians, with the signs of TrackStart.
struct TrackPose {
    Vec3 position;
    double pitch = 0;
    double heading = 0;
    double bank = 0;
};

/// The exact geometry of a curve at one point. With ′ for d/ds, the frame turns as
///     T′ = κN N + κB B      N′ = −κN T − twist B      B′ = −κB T + twist N
struct CurvePoint {
    Frame frame;
    double normalCurvature = 0; ///< κN, 1/m; positive in a dip or a loop
    double sideCurvature = 0;   ///< κB, 1/m; positive in a flat right turn
    double twist = 0;           ///< rad/m; positive while the right side rises
};

/// A piece put in its place. Pitch, heading and bank each change at a constant rate along it.
struct PlacedPiece {
    PieceShape shape;
    double s = 0;      ///< m, at its start
    double length = 0; ///< m, which it adds to s
    TrackPose start;
    double pitchRate = 0;   ///< rad/m
    double headingRate = 0; ///< rad/m
    double bankRate = 0;    ///< rad/m
    Vec2 grip{1, 1};
    double speedLimit = kInfinity; ///< m/s
    Vec3 sideStep;                 ///< m by which a loop moves over. Its frames stay those of a plane circle

    /// At `along` metres from the piece's start. Across a gap, the frame stays level on a straight line.
    TrackPose poseAt(double along) const;
    CurvePoint pointAt(double along) const;
    /// Where the next piece starts.
    TrackPose exit() const;
    /// A crossing's road members as they were drawn, each as a straight.
    std::vector<PlacedPiece> planks() const;
    /// An upper bound on the angle that the frame turns through, in radians.
    double turning() const;
};

/// The share of its side step that a loop has made, a share of the way round: 3u² − 2u³, which leaves no kink
/// at either end.
double sideStepShare(double round);

TrackPose poseOf(const TrackStart& start);
/// The level unit vector with this heading (rad).
Vec3 forwardAt(double heading);

PlacedPiece place(const Piece& piece, const TrackPose& start, double s = 0);
/// End to end.
std::vector<PlacedPiece> placeAll(std::span<const Piece> pieces, TrackPose start, double s);

struct Layout {
    std::vector<PlacedPiece> pieces;
    bool clear = true; ///< false if every way home that was tried runs through the track
};

/// Joins a track's pieces end to end, in closed form. The result has one entry for each piece, and after them
/// those of the way home, to a circuit's start or to a switch.
Layout layOut(const TrackSpec& track);

} // namespace trackyard
