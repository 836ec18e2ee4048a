#pragma once

#include "core/parameter.h"
#include "world/rider_kind.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace trackyard::toy_car {

/// What a toy car's motion depends on. The defaults are estimates for a mainline die-cast car.
struct Properties {
    double mass = 0.032;    ///< kg
    double rolling = 0.020; ///< rolling resistance over the track's push
    double axleLuck = 1;    ///< factor on `rolling` for how true this one car's axles run
    double dragCoefficient = 0.5;
    double frontalArea = 3.6e-4; ///< m²
    double wheelRadius = 0.0055; ///< m
    double wheelInertia = 0;     ///< kg·m², of each of four
    double wheelbase = 0;        ///< m; with none it is a point mass
    double frontShare = 0.5;     ///< of its weight, on the level
    double comHeight = 0;        ///< m over the track
    double restitution = 0.3;
    std::optional<double> length; ///< m

    bool hasAxles() const { return wheelbase > 0; }
    /// 4 I / r², in kg.
    double wheelMass() const { return 4 * wheelInertia / (wheelRadius * wheelRadius); }
    /// From nose to tail, in metres.
    double overallLength() const { return length.value_or(hasAxles() ? 1.6 * wheelbase : 0.07); }
    /// The square (m²) of its radius of gyration in pitch, as that of an even box 2 cm high.
    double gyration() const { return (overallLength() * overallLength() + 0.02 * 0.02) / 12; }

    friend bool operator==(const Properties&, const Properties&) = default;
};

enum class BodyShape : std::uint8_t { Coupe, Muscle, Wedge, Racer, Hatchback, Pickup, Van, Buggy, Derby };
inline constexpr std::size_t kBodyShapeCount = 9;

enum class Wheels : std::uint8_t { Plastic, Rubber };

/// A toy car as a scene or the garage describes it.
struct Spec {
    static const RiderKind& kind();

    Properties properties;
    BodyShape shape = BodyShape::Coupe;
    int number = 0; ///< painted on its sides; 0 for none
    Wheels wheels = Wheels::Plastic;
    std::optional<Colour> stripe;

    friend bool operator==(const Spec&, const Spec&) = default;
};

Fields fields(Spec& spec);
std::string_view keyword(BodyShape shape);

/// An estimate of `rolling`, for a car that has not been measured.
double typicalRolling(Wheels wheels);

/// Sets what follows from a garage entry's id alone: its axle luck, from 0.85 to 1.15.
void seedFromId(Spec& spec, std::string_view id);

} // namespace trackyard::toy_car
