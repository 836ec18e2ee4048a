#pragma once

#include "core/environment.h"
#include "core/event.h"
#include "core/ledger.h"
#include "physics/contacts.h"
#include "physics/deck.h"
#include "physics/surfaces.h"

#include <cstddef>
#include <span>
#include <vector>

namespace trackyard {

/// What a rider can see of the world.
struct Surroundings {
    const Surfaces& surfaces;
    const Environment& environment;
    std::span<const Deck> decks;    ///< one for each of the scene's bridges
    std::span<const Points> points; ///< one for each switch
};

/// What a rider is given for one step: what it can see, and where it reports.
struct StepContext {
    Surroundings around;
    std::span<Ledger> ledgers; ///< one for each body
    std::vector<Event>& events;
    Contacts& contacts;
    std::size_t body = 0; ///< the rider's own index, for its events
    double time = 0;      ///< s, at the start of the step

    Ledger& ledger() const { return ledgers[body]; }
    /// What two bodies lose between them is booked half to each.
    void bookBetween(std::size_t first, std::size_t second, Loss cause, double joules) const {
        ledgers[first].book(cause, joules / 2);
        ledgers[second].book(cause, joules / 2);
    }
};

/// Where and how fast a rider starts.
struct StartingPoint {
    Surroundings around;
    Location location;
    double offset = 0;    ///< m to the right of the centre line
    double velocity = 0;  ///< m/s along the track
    std::size_t body = 0; ///< the rider's own index
};

/// What every kind of rider can tell of its motion.
struct Kinematics {
    Frame pose;    ///< its position is the point that follows the track
    Vec3 velocity; ///< m/s
    Location location;
    double alongTrack = 0; ///< m/s, signed
    bool airborne = false;
};

/// A piece of the mark that a sliding tire leaves.
struct Skid {
    Vec3 from;
    Vec3 to;
    Vec3 normal;
};

enum class StepHealth : std::uint8_t { Sound, Diverged };

} // namespace trackyard
