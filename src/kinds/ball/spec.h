#pragma once

#include "core/parameter.h"
#include "world/rider_kind.h"

namespace trackyard::ball {

struct Spring {
    Vec3 anchor;           ///< m
    double stiffness = 5;  ///< N/m
    double restLength = 1; ///< m
    double damping = 0;    ///< N·s/m, on the rate at which it stretches

    friend bool operator==(const Spring&, const Spring&) = default;
};

enum class Rolls : std::uint8_t { No, Solid, Hollow };

/// What a ball's motion depends on.
struct Properties {
    double mass = 0.5;   ///< kg
    double damping = 0;  ///< N·s/m, on its velocity
    bool captive = true; ///< the wire can pull as well as push
    std::optional<Spring> spring;
    Rolls rolls = Rolls::No;
    double restitution = 0.8;

    /// k in I = k m r², or 0 if it slides.
    double spinShare() const { return std::array{0.0, 2.0 / 5, 2.0 / 3}[static_cast<std::size_t>(rolls)]; }
    /// The mass (kg) that a push along the track meets.
    double inertia() const { return mass * (1 + spinShare()); }

    friend bool operator==(const Properties&, const Properties&) = default;
};

/// A ball as a scene describes it.
struct Spec {
    static const RiderKind& kind();

    Properties properties;
    std::optional<double> radius; ///< m

    friend bool operator==(const Spec&, const Spec&) = default;
};

/// Setting any of a spring's values gives the ball a spring.
Fields fields(Spec& spec);

/// The radius (m) of one that has none of its own.
double usualRadius(const Track& track);

/// The longest sub-step (s) that follows its spring and its damping closely. Throws an InputError, under the
/// key at fault, if that would be too short to be of use.
double longestSubStep(const Properties& ball);

} // namespace trackyard::ball
