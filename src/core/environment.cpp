#include "core/environment.h"

#include <algorithm>

namespace trackyard {

namespace {

Field gravityField(double& gravity) {
    Field field = numberField(
        gravity, {"gravity", "Gravity", "Acceleration of free fall.", Unit::MetrePerSecondSquared, {0, 300}});
    field.keywords = kPlanets;
    field.put = [&gravity](const Value& value) {
        const auto planet = findWord(toText(value), kPlanets);
        gravity = planet ? kPlanetGravities.at(*planet) : std::get<double>(value);
    };
    return field;
}

} // namespace

Fields fields(Environment& environment) {
    return {
        gravityField(environment.gravity),
        numberField(environment.airDensity,
                    {"air_density", "Air density", "0 is a vacuum.", Unit::KilogramPerCubicMetre, {0, 100}}),
        numberField(environment.floor, {"floor", "Floor", "Height of the floor, which ends any flight.",
                                        Unit::Metre, kCoordinateLimits}),
        switchField(environment.valleys, {"valleys", "Valleys",
                                          "The land rises to the lowest road or railway, and their bridges "
                                          "cross valleys that reach down to the floor."}),
    };
}

std::optional<Planet> planetOf(const Environment& environment) {
    const auto* found = std::ranges::find(kPlanetGravities, environment.gravity);
    return found == kPlanetGravities.end()
               ? std::nullopt
               : std::optional(static_cast<Planet>(found - kPlanetGravities.begin()));
}

void moveTo(Environment& environment, Planet planet) {
    environment.gravity = kPlanetGravities.at(static_cast<std::size_t>(planet));
    environment.airDensity = kPlanetAirs.at(static_cast<std::size_t>(planet));
}

} // namespace trackyard
