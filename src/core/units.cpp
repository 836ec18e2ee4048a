#include "core/units.h"

#include <array>

namespace trackyard {

std::string_view symbol(Unit unit) {
    switch (unit) {
    case Unit::None:
    case Unit::Count:
    case Unit::Slip:
    case Unit::Lock: return "";
    case Unit::Metre: return "m";
    case Unit::SquareMetre: return "m²";
    case Unit::Second: return "s";
    case Unit::Kilogram: return "kg";
    case Unit::Degree: return "°";
    case Unit::MetrePerSecond: return "m/s";
    case Unit::MetrePerSecondSquared: return "m/s²";
    case Unit::KilogramPerCubicMetre: return "kg/m³";
    case Unit::Newton: return "N";
    case Unit::Joule: return "J";
    case Unit::Rpm: return "rpm";
    case Unit::NewtonPerMetre: return "N/m";
    case Unit::NewtonSecondPerMetre: return "N·s/m";
    case Unit::NewtonMetre: return "N·m";
    case Unit::KilogramSquareMetre: return "kg·m²";
    case Unit::DegreePerSecond: return "°/s";
    case Unit::Hertz: return "Hz";
    case Unit::Kilonewton: return "kN";
    case Unit::Pascal: return "Pa";
    case Unit::MetreToTheFourth: return "m⁴";
    case Unit::Watt: return "W";
    }
    return "";
}

std::string timesSeconds(std::string_view symbol, int power) {
    constexpr std::array<std::string_view, 3> kPowers{"", "²", "³"};
    for (int i = 0; i < 2; ++i) {
        if (const std::string ending = "/s" + std::string(kPowers.at(static_cast<std::size_t>(i)));
            symbol.ends_with(ending)) {
            symbol.remove_suffix(ending.size());
            power -= i + 1;
        }
    }
    if (symbol.empty() || power == 0) {
        return std::string(symbol);
    }
    const auto size = static_cast<std::size_t>(std::abs(power));
    return std::string(symbol) + (power > 0 ? "·s" : "/s") +
           (size <= kPowers.size() ? std::string(kPowers.at(size - 1)) : '^' + std::to_string(size));
}

} // namespace trackyard
