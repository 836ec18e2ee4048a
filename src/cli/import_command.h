#pragma once

#include "cli/cli.h"

namespace trackyard::cli {

struct ImportOptions {
    std::string file;
    std::string save;
};

ExitStatus runImport(const ImportOptions& options, std::ostream& out, std::ostream& errors);

} // namespace trackyard::cli
