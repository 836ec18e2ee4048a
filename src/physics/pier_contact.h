#pragma once

#include "physics/context.h"

namespace trackyard {

inline bool hasFallen(const Pier& pier, const Surroundings& around) {
    constexpr double kMostSag = 1; // m
    if (!pier.footing) {
        return false;
    }
    const Deck& deck = around.decks[pier.footing->deck];
    return !deck.intact[pier.footing->plank] ||
           norm(deck.point(deck.plank(pier.footing->plank).pointAt(0.5)) - pier.axes.position) > kMostSag;
}

/// Calls `work` with each collision of a free collider with a pier that still stands, and with that pier's
/// own collider.
template <class Work>
void forEachPierHit(const Surroundings& around, const Collider& own, const Work& work) {
    around.surfaces.roadside().forEachPierNear(boundOf(own), [&](const Pier& pier) {
        constexpr double kImmovable = 1e15; // kg
        if (hasFallen(pier, around)) {
            return;
        }
        RigidBody still{pier.axes};
        const Collider fixed{own.body,   &still,   {kImmovable, {kImmovable, kImmovable, kImmovable}},
                             kImmovable, pier.box, Collider::Role::Fixed};
        if (const std::optional<Collision> collision = collisionOf(own, fixed)) {
            work(*collision, fixed);
        }
    });
}

} // namespace trackyard
