#include "core/input_error.h"
#include "core/units.h"
#include "survey/centre_line.h"
#include <fmt/format.h>

namespace trackyard::survey {

// Onto the plane that touches the WGS 84 ellipsoid at the first place. Within 50 km of that, lengths shrink
// by less than one part in 30,000.
void flatten(std::vector<Mark>& marks) {
    constexpr double kEquator = 6'378'137;       // m
    constexpr double kEccentricity = 0.00669438; // squared
    const auto upAt = [](Vec2 place) {
        const double across = std::cos(radians(place.y));
        return Vec3{across * std::cos(radians(place.x)), across * std::sin(radians(place.x)),
                    std::sin(radians(place.y))};
    };
    const auto pointAt = [&](Vec2 place) {
        const Vec3 up = upAt(place);
        return kEquator / std::sqrt(1 - kEccentricity * up.z * up.z) *
               Vec3{up.x, up.y, (1 - kEccentricity) * up.z};
    };
    const Vec2 origin = marks.empty() ? Vec2() : marks.front().at;
    const Vec3 east{-std::sin(radians(origin.x)), std::cos(radians(origin.x)), 0};
    const Vec3 north = cross(upAt(origin), east);
    for (Mark& mark : marks) {
        const Vec3 away = pointAt(mark.at) - pointAt(origin);
        mark.at = {dot(away, east), dot(away, north)};
    }
}

void requireOnEarth(Vec2 degrees) {
    if (std::abs(degrees.y) > 90 || std::abs(degrees.x) > 360) {
        throw InputError(
            fmt::format("there is no place at latitude {:g} and longitude {:g}", degrees.y, degrees.x));
    }
}

} // namespace trackyard::survey
