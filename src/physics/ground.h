#pragma once

// What a wheel or a body stands on, wherever it is in space.

#include "physics/context.h"
#include "physics/foothold.h"

namespace trackyard {

enum class Paving : std::uint8_t { Road, Verge, Floor };

/// The surface under a point, as a plane.
struct Ground {
    Paving paving = Paving::Floor;
    double height = 0; ///< m, of the point over it
    Vec3 normal = kUp;
    double grip = 1;                          ///< the factor on a tire's friction
    std::optional<ContactPoint> contactPoint; ///< set on a deck, which must be told of the forces on it
    Vec3 velocity;                            ///< m/s
    double inverseMass = 0;                   ///< 1/kg: the speed that it gains for each N·s
};

/// Beside each edge of a road, a verge curves down to a slope of 1 in 2. From there an embankment falls at
/// 45°, unless the road stands on piers.
inline constexpr double kVergeWidth = 3.5; ///< m
inline constexpr double kVergeDrop = kVergeWidth / 4;
/// An open road goes straight on before its start, and past a finish at its end.
inline constexpr double kApronBefore = 5;  ///< m
inline constexpr double kApronAfter = 200; ///< m
inline constexpr double kGrassGrip = 0.55;

/// The road, its verge or a deck where there is one, unless the point is more than `reach` (m) under it, and
/// otherwise the floor. `hold` is moved abreast of the point. A place on another track that is close by, or
/// on another part of the same one, may be given as `neighbour`. Then the higher of the two counts.
Ground groundUnder(const Surroundings& around, Foothold& hold, Vec3 point, double reach,
                   const std::optional<Location>& neighbour = std::nullopt);

/// The same for a wheel's centre. Over a gap, the wheel rests on whichever edge is nearer, and the plane is
/// its tangent there.
Ground groundUnderWheel(const Surroundings& around, Foothold& hold, Vec3 centre, double radius,
                        const std::optional<Location>& neighbour);

} // namespace trackyard
