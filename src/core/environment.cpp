#include "core/environment.h"

namespace trackyard {

Fields fields(Environment& environment) {
    return {
        numberField(
            environment.gravity,
            {"gravity", "Gravity", "Acceleration of free fall.", Unit::MetrePerSecondSquared, {0, 300}}),
        numberField(environment.airDensity,
                    {"air_density", "Air density", "0 is a vacuum.", Unit::KilogramPerCubicMetre, {0, 100}}),
        numberField(environment.floor, {"floor", "Floor", "Height of the floor, which ends any flight.",
                                        Unit::Metre, kCoordinateLimits}),
    };
}

} // namespace trackyard
