// How a point mass gets onto a deck, is carried by it, and gets off again. Toy cars and balls share it.
#pragma once

#include "physics/bumper.h"
#include "physics/context.h"

namespace trackyard {

/// A point mass that is on a deck, in the world's axes.
struct DeckRide {
    Vec3 position;
    Vec3 velocity;
    double normalForce = 0; ///< N out of the face, as a mean over the last step
    double friction = 0;    ///< N along the plank, likewise
};

/// The start of a ride for a rider that is at a location, `offset` to the right, and moves at `velocity`
/// along the track. Nothing if there is no deck there, or if it has broken or moved away.
std::optional<DeckRide> rideFrom(const Surroundings& around, const Location& at, double offset,
                                 double velocity, double mass);

Kinematics kinematics(const DeckRide& ride, const Surroundings& around, const Location& at);
/// Its velocity over the plank at `at`: along it, and out of its face.
Vec2 overDeck(const DeckRide& ride, const Surroundings& around, const Location& at);

void knock(DeckRide& ride, const Knock& given, const Surroundings& around, const Location& at);

/// Submits it for the rest of the step from `time`, with `force` (N) on it beside its weight. The caller may
/// set the other terms.
ImplicitContact& submit(const DeckRide& ride, const Location& at, double mass, Vec3 force,
                        StepContext& context, double time);

enum class RideEnd : std::uint8_t {
    None,
    Arrived, ///< at one of the deck's ends
    Left,    ///< it is in the air
    Floor,
};

struct Carried {
    RideEnd end = RideEnd::None;
    double velocity = 0;              ///< m/s along the track
    double past = 0;                  ///< m beyond the end that it arrived at
    Cause cause;                      ///< why it left
    std::optional<double> finishTime; ///< s, if it passed a finish line short of the deck's end
};

/// What has to be spun up for a body to roll: its wheels, or a ball itself.
struct Spin {
    double mass = 0;  ///< kg: its inertia over the square of its radius
    double speed = 0; ///< m/s, of its rim

    double energy() const { return mass / 2 * speed * speed; }
    /// The speed (m/s) at which it rolls without slipping, once it grips under a body that had `speedOfBody`.
    double rollingSpeed(double massOfBody, double speedOfBody) const {
        return speedOfBody + mass / (mass + massOfBody) * (speed - speedOfBody);
    }
};

/// Takes up what the deck has done with a point mass. One that has arrived is put at the deck's end, and what
/// it had across the track is booked as an impact. Its `nose` is so many metres ahead of it.
Carried takeUp(const ImplicitContact& contact, DeckRide& ride, Location& at, const Spin& spin, double nose,
               StepContext& context);
/// Where it is once it is past the end that it arrived at, if the track goes on there.
std::optional<Location> pastTheDeck(const Surfaces& surfaces, const Location& at, const Carried& carried);

Cause foundNoDeck(double velocity);
Cause wentDownWithTheDeck(const DeckRide& ride);

/// The first riding face, deck, obstacle or floor that the chord passes into. The span of `ignored` is left
/// out. An open end that it meets less than `lip` (m) under the face counts as that face.
std::optional<Touch> firstTouch(const Surroundings& around, const Chord& chord,
                                const std::optional<Location>& ignored, double lip = 0);

/// How far (m) a body is set back from an obstacle that it has hit, so that it slides along one in small
/// hops.
inline constexpr double kStandOff = 2e-5;
/// Its velocity once it has paid for any height that this gives it.
Vec3 afterStandOff(Vec3 velocity, Vec3 normal, double gravity);
/// Whether a blow of so many m/s against an obstacle is worth an event.
inline bool isBump(double into) {
    return into > 0.1;
}
Cause hitAnObstacle(double into, double kept);

} // namespace trackyard
