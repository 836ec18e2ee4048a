#pragma once

#include "track/layout.h"

#include <span>

namespace trackyard {

/// Tells whether added pieces would run through a track that has been laid.
class Clearance {
public:
    Clearance(const TrackSpec& track, std::span<const PlacedPiece> laid);

    /// Whether these, which go on from the track's end, keep clear of it and of each other.
    bool admits(std::span<const PlacedPiece> added) const;

private:
    /// A part of a piece. All of it is within half its length of its middle.
    struct Reach {
        const PlacedPiece* piece = nullptr;
        double from = 0; ///< m along the piece
        double to = 0;
        Vec3 middle;
    };

    static Reach reachOf(const PlacedPiece& piece, double from, double to);
    /// `ring` is the length (m) of a circuit, whose two ends are meant to meet.
    bool meet(const Reach& earlier, const Reach& later, double ring) const;

    double width_;    ///< m
    double headroom_; ///< m
    bool closed_;
    std::vector<Reach> laid_;
};

} // namespace trackyard
