// What riders submit to the surfaces that move. They last for one step.
#pragma once

#include "physics/collision.h"
#include "physics/deck.h"

#include <cstdint>
#include <vector>

namespace trackyard {

/// A force on a deck that is held through the step. It suits a wheel, whose own springs are soft enough to be
/// stepped apart from the deck.
struct ContactLoad {
    ContactPoint contactPoint;
    Vec3 force; ///< N
};

enum class Parting : std::uint8_t {
    None,
    Lifted,  ///< clear of the face
    FellOff, ///< at a break or an end, or because its own plank broke
};

/// A point mass on a deck. It has no springs of its own, and may outweigh the deck's joints many times, so
/// the deck carries it through its own sub-steps. All vectors are in the deck's plane.
struct ImplicitContact {
    std::size_t body = 0;
    ContactPoint contactPoint;
    Vec2 position;
    Vec2 velocity;
    double mass = 0;      ///< kg
    Vec2 force;           ///< N: all that acts on it but the deck and `drag`
    double drag = 0;      ///< N·s/m
    double friction = 0;  ///< the most resistance to rolling, over the deck's push
    bool captive = false; ///< the deck may pull as well as push
    double waiting = 0;   ///< s from the start of the step until it comes aboard
    Vec2 lastForce; ///< N from the deck, along the plank and out of its face; the first guess of the next

    // What the deck found.
    Vec2 impulse;        ///< N·s on it, along the plank and out of its face
    double dragLoss = 0; ///< J
    bool slid = false;   ///< friction did not hold it all the time
    Parting parting = Parting::None;

    /// The deck's notes on the present sub-step.
    struct Solving {
        double duration = 0; ///< s for which it is aboard
        Vec2 free;           ///< its next velocity, but for the deck
        Vec2 tangent;
        double height = 0; ///< m over the plank
        Vec2 impulse;
    } solving;
};

/// The directions in which the rails push on one of a vehicle's anchors, and where.
struct RailContact {
    Vec3 arm;
    Vec3 up;
    Vec3 right;
    Frame rail;
    double laid = 0; ///< the share of its wheelsets that have rails under them
};

struct Contacts {
    std::vector<ContactLoad> loads;
    std::vector<ImplicitContact> implicit;
    std::vector<Collider> colliders;
    std::vector<RailContact> rails; ///< of the vehicle that is being stepped
    BroadPhase broadPhase;          ///< of those colliders
    bool lanesChanged = false;      ///< a rider with a bumper has left a lane or joined one
};

} // namespace trackyard
