#include "core/environment.h"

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
    };
}

} // namespace trackyard
