#include "kinds/bridge/piers.h"
#include "kinds/bridge/topology.h"

namespace trackyard::bridge {

double trussOffset(const Spec& spec, const Deck& deck, const Surfaces& surfaces) {
    if (spec.width || deck.planks() == 0) {
        return spec.width.value_or(0) / 2;
    }
    const Track& track = surfaces.tracks()[deck.start.track];
    return track.halfWidth() + 0.06 * track.laneWidth();
}

Pier pierUnder(const Structure& structure, std::size_t node, const Deck& deck, const Surfaces& surfaces,
               double floor) {
    const Vec3 seat = deck.point(structure.spec.nodes[node].at);
    const double size = bearingSize(structure);
    const double top = -1.3 * size;
    const double foot =
        seat.y - floor < 1.5 * structure.size() ? std::min(top, floor - seat.y) : top - 0.5 * size;
    const double half = trussOffset(structure.spec, deck, surfaces) + 0.5 * size;
    return {{seat, deck.frame.tangent, kUp, deck.frame.binormal},
            {{-1.2 * size, foot, -half}, {1.2 * size, top, half}}};
}

std::vector<Pier> sidesOf(const Structure& structure, const Deck& deck, const Surfaces& surfaces) {
    constexpr double kLowest = 0.5;    // m
    constexpr double kThickness = 0.4; // m
    const Spec& spec = structure.spec;
    const Track& track = surfaces.tracks()[deck.start.track];
    const double offset = std::max(trussOffset(spec, deck, surfaces), track.halfWidth());
    const std::vector<Ends> members = endsOf(spec);
    std::vector<Pier> sides;
    for (std::size_t i = 0; track.isFullSize() && i < deck.planks(); ++i) {
        const Plank plank = deck.plank(i);
        const Vec2 middle = plank.pointAt(0.5);
        double height = 0;
        for (const auto& [from, to] : members) {
            const Vec2 a = spec.nodes[from].at;
            const Vec2 b = spec.nodes[to].at;
            if (a.x != b.x && (a.x - middle.x) * (b.x - middle.x) <= 0) {
                height = std::max(height, mix(a.y, b.y, (middle.x - a.x) / (b.x - a.x)) - middle.y);
            }
        }
        const Frame axes = frameAlong(deck.point(middle), deck.direction(plank.tangent()), kUp);
        for (const double near :
             height > kLowest ? std::vector{offset, -offset - kThickness} : std::vector<double>()) {
            sides.push_back(
                {axes,
                 {{-plank.length() / 2, 0, near}, {plank.length() / 2, height, near + kThickness}},
                 Pier::Footing{deck.index, i}});
        }
    }
    return sides;
}

} // namespace trackyard::bridge
