#pragma once

#include "world/scene.h"

#include <string_view>

namespace trackyard {

/// Sets the parameter at a path: an id followed by keys, with list positions counted from 0. For example
/// red.mass, run.pieces.2.radius, run.start.at.1, world.gravity, or the scene's own duration. Throws an
/// InputError for a bad path or value, and then leaves the scene as it was.
void setParameter(Scene& scene, std::string_view path, const Value& value, const Garage& garage);

} // namespace trackyard
