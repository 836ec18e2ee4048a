#pragma once

#include "track/track_spec.h"

#include <vector>

namespace trackyard::edit {

/// What the palette offers. All but a bend leave the track at the pitch that they found it at.
enum class Block : std::uint8_t {
    Ramp,
    Straight,
    Loop,
    Jump,
    Hill,
    Dip,
    Bend,
    Booster,
    Bridge,
    LeftTurn,
    RightTurn,
    BankedLeft,
    BankedRight,
    Hairpin,
    Chicane,
    Grade,
    Siding,
    PassingLoop,
    BufferStop
};
inline constexpr std::size_t kBlockCount = 19;

/// A railway has grades, switches and buffer stops in place of loops, jumps and boosters. Only a road has
/// hairpins and chicanes.
bool suits(Block block, SurfaceKind surface);

/// Where a block is to go.
struct Site {
    SurfaceKind surface = SurfaceKind::Toy;
    bool atStart = false; ///< a ramp may be steep there, because nothing arrives at speed to fly off its lip
    double pitch = 0;     ///< degrees
    int lanes = 1;
};

/// On toy track, a car from the starting ramp gets through any one of the others. A bridge's piece names no
/// bridge yet.
std::vector<Piece> piecesOf(Block block, const Site& site);

/// The offset (m) with which a loop's exit just passes its entry.
double usualSideStep(SurfaceKind surface, int lanes);

/// The bend that leads from level track onto a ramp of this pitch (degrees).
Piece lipOf(double pitch, SurfaceKind surface);

/// Makes pieces for one surface into ones of the same shape for another.
void rescale(std::vector<Piece>& pieces, SurfaceKind from, SurfaceKind to);

} // namespace trackyard::edit
