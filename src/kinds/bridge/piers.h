#pragma once

#include "kinds/bridge/structure.h"
#include "physics/context.h"

namespace trackyard::bridge {

/// How far (m) each truss stands from the road's middle. One without a width is shown on both sides
/// of its road, and has 0 if no track crosses it.
double trussOffset(const Spec& spec, const Deck& deck, const Surfaces& surfaces);

/// The half size (m) of the bearings on its piers.
inline double bearingSize(const Structure& structure) {
    return structure.size() / 55;
}

/// The one under a support. It goes down to the floor, if that is near.
Pier pierUnder(const Structure& structure, std::size_t node, const Deck& deck, const Surfaces& surfaces,
               double floor);

/// A wall on each side of each road member, as high as the bridge is over it.
std::vector<Pier> sidesOf(const Structure& structure, const Deck& deck, const Surfaces& surfaces);

} // namespace trackyard::bridge
