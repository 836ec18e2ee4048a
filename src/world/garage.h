#pragma once

#include "world/scene.h"

#include <string>
#include <vector>

namespace trackyard {

struct GarageEntry {
    std::string id;
    Vehicle vehicle;
};

/// Ready-made vehicles, which a rider names as its `model`.
using Garage = std::vector<GarageEntry>;

/// Fills the rider's vehicle from its model's entry, and keeps the values of its own keys.
void applyModel(Rider& rider, const Garage& garage);

} // namespace trackyard
