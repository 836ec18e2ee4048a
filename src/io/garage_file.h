#pragma once

#include "io/json_file.h"
#include "world/garage.h"

namespace trackyard {

/// Reads a trackyard-garage file. Throws an InputError that gives the place of a fault.
Garage readGarage(const JsonFile& file);

} // namespace trackyard
