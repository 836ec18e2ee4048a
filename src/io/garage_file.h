#pragma once

#include "io/json_file.h"
#include "world/garage.h"

namespace trackyard {

/// Reads a trackyard-garage file. Throws an InputError that gives the place of a fault.
Garage readGarage(const JsonFile& file);
std::string garageText(const Garage& garage);

/// The list of entries at `key`, as a garage file and a scene both hold one.
Garage readEntries(const JsonNode& object, std::string_view key);
std::string entriesText(const Garage& garage);

} // namespace trackyard
