#pragma once

#include "cli/table.h"
#include "run/batch.h"
#include "run/instruments.h"

namespace trackyard::cli {

/// The results of a run, as `trackyard-cli run` prints them.
std::string report(const Model& model, const BatchResult& run, const Instruments& instruments, Format format);

} // namespace trackyard::cli
