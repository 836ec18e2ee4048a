#pragma once

#include "cli/cli.h"
#include "world/garage.h"

namespace trackyard::cli {

struct ScriptOptions {
    std::string scene;
    std::string file; ///< - for standard input
    std::vector<std::string> settings;
};

/// Carries out a file of the console's commands, and stops at the first that is wrong.
ExitStatus runScript(const ScriptOptions& options, const Garage& own, std::ostream& out,
                     std::ostream& errors);

} // namespace trackyard::cli
