#include "core/units.h"

namespace trackyard {

std::string_view symbol(Unit unit) {
    switch (unit) {
    case Unit::None: return "";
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
    }
    return "";
}

} // namespace trackyard
