#pragma once

#include "core/parameter.h"

#include <array>

namespace trackyard {

/// What all bodies share. A scene calls it `world`.
struct Environment {
    double gravity = 9.81;   ///< m/s², downwards
    double airDensity = 1.2; ///< kg/m³
    double floor = 0;        ///< m, its height
    bool valleys = false; ///< the land stands as high as the roads and railways, and comes down to the floor
                          ///< under their bridges

    friend bool operator==(const Environment&, const Environment&) = default;
};

Fields fields(Environment& environment);

/// These may be given in place of a gravity. Jupiter's is that at its equator, without its spin.
inline constexpr std::array<std::string_view, 4> kPlanets{"earth", "moon", "mars", "jupiter"};
inline constexpr std::array kPlanetGravities{9.81, 1.62, 3.71, 24.79}; ///< m/s²
/// In kg/m³, as ideal gases: on Mars carbon dioxide at 700 Pa and 210 K, and on Jupiter, which has no ground,
/// hydrogen and helium at 1 bar and 165 K.
inline constexpr std::array kPlanetAirs{1.2, 0.0, 0.02, 0.16};

enum class Planet : std::uint8_t { Earth, Moon, Mars, Jupiter };

/// The one that has this gravity, if any has.
std::optional<Planet> planetOf(const Environment& environment);
/// Takes its gravity and its air.
void moveTo(Environment& environment, Planet planet);

} // namespace trackyard
