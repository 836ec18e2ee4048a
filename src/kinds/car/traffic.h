#pragma once

#include "kinds/car/state.h"
#include "world/state.h"

namespace trackyard::car {

/// Something on a driver's road, in that road's own measures.
struct Rival {
    double ahead = 0;           ///< m of s, from the driver's middle to its own
    double gap = 0;             ///< m between their ends. It is negative while they are side by side
    double offset = 0;          ///< m to the right of the centre line
    double abreast = 0;         ///< m between their middles, side by side, at which they touch
    double speed = 0;           ///< m/s along the road
    double drift = 0;           ///< m/s to the right
    double braking = 1;         ///< m/s², the hardest that it can
    const State* car = nullptr; ///< if it is one

    /// Why a driver would wait behind it.
    Wait wait() const;
};

/// How a driver follows.
struct Following {
    double braking = 1;  ///< m/s²
    double reaction = 0; ///< s
    double spare = 0;    ///< m, at rest

    /// The fastest (m/s) from which it could stop within a distance (m).
    double speedWithin(double distance) const;
    /// The same behind a rival that brakes as hard as it can.
    double speedBehind(const Rival& rival) const;
};

/// What one driver sees of the others.
class Traffic {
public:
    /// It looks `horizon` (m) ahead. One that keeps to its lane sees only what is in that.
    Traffic(const State& car, const trackyard::State& world, std::span<const Collider> colliders,
            const Surroundings& around, double horizon);

    /// The nearest few.
    std::span<const Rival> rivals() const { return std::span(rivals_).first(count_); }
    /// Lowers a plan's speed, to stop before any level crossing that someone else will be on.
    void giveWay(Plan& plan, const Following& following) const;
    /// Whether a car that is still running may need the place where this one is.
    bool isPursued() const { return pursued_; }

private:
    void see(const Collider& collider, const Foothold& hold, const State* other);
    void seeWreck(const Collider& collider);
    /// In m, the short way round a circuit.
    double aheadOf(double s) const;
    Wait claimOn(const LevelCrossing& crossing, const Collider& collider, Interval passage) const;

    const State& car_;
    const trackyard::State& world_;
    std::span<const Collider> colliders_;
    const Surroundings& around_;
    const Track& track_;
    double horizon_;
    std::array<Rival, 12> rivals_;
    std::size_t count_ = 0;
    bool pursued_ = false;
};

} // namespace trackyard::car
