#pragma once

#include "cli/cli.h"
#include "cli/table.h"
#include "world/garage.h"

namespace trackyard::cli {

struct LoadTestOptions {
    std::string scene;
    std::vector<std::string> settings;
    std::string bridge; ///< may be empty if the scene has one
    std::string node;
    Format format = Format::Table;
};

ExitStatus runLoadTest(const LoadTestOptions& options, const Garage& own, std::ostream& out);

} // namespace trackyard::cli
