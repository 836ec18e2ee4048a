#pragma once

#include "kinds/car/state.h"

namespace trackyard::car {

/// The controls for a car that spins, points the wrong way or is wedged against something. Nothing if it can
/// drive on as usual. It is called once for each of the driver's reactions.
std::optional<Controls> recover(State& car);

} // namespace trackyard::car
