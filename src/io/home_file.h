#pragma once

#include "io/json_file.h"
#include "io/json_writer.h"
#include "world/scene.h"

namespace trackyard {

/// Reads a scene's `room` and its `inventory`.
void readHome(const JsonNode& root, Scene& scene);
void addHome(JsonParts& members, Scene& scene);

Inventory readInventory(const JsonNode& node);
std::string inventoryText(Inventory inventory);

} // namespace trackyard
