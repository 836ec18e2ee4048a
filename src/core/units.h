#pragma once

#include <cstdint>
#include <numbers>
#include <string>
#include <string_view>

namespace trackyard {

/// The unit of a parameter or a channel: SI, with angles in degrees.
enum class Unit : std::uint8_t {
    None,
    Metre,
    SquareMetre,
    Second,
    Kilogram,
    Degree,
    MetrePerSecond,
    MetrePerSecondSquared,
    KilogramPerCubicMetre,
    Newton,
    Joule,
    Rpm,
    NewtonPerMetre,
    NewtonSecondPerMetre,
    NewtonMetre,
    KilogramSquareMetre,
    DegreePerSecond,
    Hertz,
    Kilonewton, ///< for figures in sentences
    Pascal,
    MetreToTheFourth,
    Watt,
    Count, ///< a whole number
    Lock,  ///< of a differential: a share, which may be typed as a ratio
    Slip,  ///< a share, which people see in percent
};

std::string_view symbol(Unit unit);
/// Whether a space goes between a number and this symbol.
constexpr bool isSpaced(std::string_view symbol) {
    return !symbol.empty() && !symbol.starts_with("°") && symbol != "%";
}

/// A unit's symbol times seconds to a power, which is negative for a derivative: m/s and −1 give m/s².
std::string timesSeconds(std::string_view symbol, int power);

inline constexpr double kPi = std::numbers::pi;

constexpr double radians(double inDegrees) {
    return inDegrees * (kPi / 180);
}

constexpr double degrees(double inRadians) {
    return inRadians * (180 / kPi);
}

} // namespace trackyard
