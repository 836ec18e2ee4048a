#pragma once

#include "cli/table.h"
#include "run/batch.h"

namespace trackyard::cli {

/// The results of a run, as `trackyard-cli run` prints them.
std::string report(const Model& model, const BatchResult& run, Format format);

} // namespace trackyard::cli
