#include "kinds/bridge/piers.h"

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

} // namespace trackyard::bridge
