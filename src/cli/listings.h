#pragma once

#include "cli/table.h"
#include "io/library.h"

namespace trackyard::cli {

/// What `trackyard-cli list` prints for "garage" or "scenes".
std::string listing(const Library& library, const Garage& own, std::string_view what, Format format);

} // namespace trackyard::cli
