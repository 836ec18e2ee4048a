#pragma once

#include "io/json_writer.h"
#include "world/scene.h"

#include <string>

namespace trackyard {

/// A trackyard-scene file that reads back to the same bits, with one line for each piece and each rider. It
/// carries the garage entries that its riders use.
/// `work` has the members of the object by that name, which only the app reads.
std::string sceneText(Scene scene, const JsonParts& work = {});
/// Without its words and its graphs, for a part of that work.
std::string innerSceneText(Scene scene);

} // namespace trackyard
