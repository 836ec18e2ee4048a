#pragma once

#include "cli/cli.h"
#include "cli/table.h"
#include "world/garage.h"

#include <optional>

namespace trackyard::cli {

/// Times stay text until they are used, so that they may be typed as in a file, with a decimal comma.
struct RunOptions {
    std::string scene;
    std::optional<std::string> until;
    std::vector<std::string> settings;
    Format format = Format::Table;
    std::optional<std::string> csv;
    std::vector<std::string> channels;
    std::optional<std::string> every;
};

ExitStatus runScene(const RunOptions& options, const Garage& own, std::ostream& out, std::ostream& errors);

} // namespace trackyard::cli
