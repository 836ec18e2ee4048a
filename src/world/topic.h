#pragma once

#include "world/scene.h"

#include <cstdint>

namespace trackyard {

/// What a scene is mainly about, which decides where it is listed and how the window first shows it.
enum class Topic : std::uint8_t { ToyCars, Coasters, PoweredCars, Bridges, Trains, Mixed };

/// Mixed if it has riders of three kinds or more. Otherwise trains count before bridges, and bridges before
/// the rest.
Topic topicOf(const Scene& scene);

} // namespace trackyard
