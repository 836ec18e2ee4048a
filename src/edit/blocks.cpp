#include "edit/blocks.h"

#include "core/quantity.h"
#include "core/variant.h"

#include <cmath>

namespace trackyard::edit {
namespace {

/// The factor on toy track's slopes and banks: a road's ramp falls at 9°, and a railway's at about 2°.
double steepnessOf(SurfaceKind surface) {
    switch (surface) {
    case SurfaceKind::Road: return 0.2;
    case SurfaceKind::Rail: return 0.05;
    case SurfaceKind::Toy:
    case SurfaceKind::Wire: break;
    }
    return 1;
}

std::vector<Piece> toyPiecesOf(Block block, const Site& site) {
    const double steepness = steepnessOf(site.surface);
    const auto bend = [&](double radius, double angle) {
        return Piece{Bend{radius / steepness, tidied(angle * steepness)}};
    };
    const auto bankedTurn = [&](double side) {
        return std::vector<Piece>{
            {Straight{0.25}, side * 50 * steepness}, {Turn{0.35, side * 180}}, {Straight{0.25}, 0}};
    };
    switch (block) {
    case Block::Ramp:
        if (site.atStart) {
            return {bend(0.6, -45), {Straight{0.75}}, bend(0.3, 45)};
        }
        return {bend(1.5, -20), {Straight{0.3}}, bend(0.4, 20)};
    case Block::Straight:
    case Block::BufferStop: break;
    case Block::Grade: return {bend(0.2, 20), {Straight{0.6}}, bend(0.2, -20)};
    case Block::Siding: return {{Straight{0.4}}};
    case Block::PassingLoop: return {{Straight{0.6}}, {Straight{0.1}}};
    case Block::Loop:
        return {{Straight{0.15}}, {Loop{tidied(0.12 * std::min(1.0, 1.5 * steepness))}}, {Straight{0.15}}};
    case Block::Jump:
        return {bend(0.25, 25),
                {Straight{0.06}},
                {Gap{0.35, tidied(0.05 * steepness), site.pitch}},
                {Straight{0.7}}};
    case Block::Hill: return {bend(0.4, 15), bend(1.2, -30), bend(0.4, 15)};
    case Block::Dip: return {bend(1.2, -15), bend(0.4, 30), bend(1.2, -15)};
    case Block::Bend: return {bend(0.4, 30)};
    case Block::Booster: return {{Booster{}}};
    case Block::Bridge: return {{Crossing{}}, {Straight{0.2}}};
    case Block::LeftTurn: return {{Turn{0.3, 90}}};
    case Block::RightTurn: return {{Turn{0.3, -90}}};
    case Block::BankedLeft: return bankedTurn(1);
    case Block::BankedRight: return bankedTurn(-1);
    case Block::Hairpin: return {{Turn{0.16, 180}}};
    case Block::Chicane: return {{Turn{0.25, 45}}, {Turn{0.25, -90}}, {Turn{0.25, 45}}};
    }
    return {{Straight{0.3}}};
}

} // namespace

bool suits(Block block, SurfaceKind surface) {
    if (block == Block::Hairpin || block == Block::Chicane) {
        return surface == SurfaceKind::Road;
    }
    if (surface == SurfaceKind::Rail) {
        return block != Block::Loop && block != Block::Jump && block != Block::Booster;
    }
    return block < Block::Grade;
}

std::vector<Piece> piecesOf(Block block, const Site& site) {
    std::vector<Piece> pieces = toyPiecesOf(block, site);
    rescale(pieces, SurfaceKind::Toy, site.surface);
    if (block == Block::Loop) {
        std::get<Loop>(pieces[1].shape).offset = usualSideStep(site.surface, site.lanes);
    }
    return pieces;
}

double usualSideStep(SurfaceKind surface, int lanes) {
    return tidied((lanes + 0.25) * scaleOf(surface).laneWidth);
}

Piece lipOf(double pitch, SurfaceKind surface) {
    Piece lip = piecesOf(Block::Ramp, {surface, true}).front();
    std::get<Bend>(lip.shape).angle = pitch;
    return lip;
}

void rescale(std::vector<Piece>& pieces, SurfaceKind from, SurfaceKind to) {
    const Measure scale{.size = scaleOf(to).pieceScale / scaleOf(from).pieceScale};
    const auto grow = [&](double& length) { length = scale.toUnit(length); };
    for (Piece& piece : pieces) {
        std::visit(Overloaded{[&](Straight& straight) { grow(straight.length); },
                              [&](Gap& gap) {
                                  grow(gap.length);
                                  grow(gap.drop);
                              },
                              [&](Booster& booster) {
                                  grow(booster.length);
                                  // Motion under gravity looks the same when speed grows as the root of size.
                                  booster.speed = std::min(
                                      Measure{.size = std::sqrt(scale.size)}.toUnit(booster.speed), 100.0);
                              },
                              [&](Loop& loop) {
                                  grow(loop.radius);
                                  loop.offset =
                                      tidied(loop.offset * scaleOf(to).laneWidth / scaleOf(from).laneWidth);
                              },
                              [](Crossing&) {}, // its bridge sets its size
                              [&](auto& arc) { grow(arc.radius); }},
                   piece.shape);
    }
}

} // namespace trackyard::edit
