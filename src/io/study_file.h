#pragma once

// The parts of a scene's file that have no effect on a run: its graphs, its measuring tools and its lesson.

#include "io/json_file.h"
#include "io/json_writer.h"
#include "world/scene.h"

namespace trackyard {

/// Once the rest of the scene has been read.
void readStudy(const JsonNode& root, Scene& scene);
void addStudy(JsonParts& members, Scene& scene);

} // namespace trackyard
