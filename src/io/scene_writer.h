#pragma once

#include "world/scene.h"

#include <string>

namespace trackyard {

/// A trackyard-scene file that reads back to the same bits, with one line for each piece and each rider. It
/// carries the garage entries that its riders use.
std::string sceneText(Scene scene);

} // namespace trackyard
