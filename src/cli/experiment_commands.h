#pragma once

#include "cli/cli.h"
#include "cli/table.h"
#include "world/garage.h"

#include <optional>

namespace trackyard::cli {

/// Those of all five commands. Numbers stay text until they are used, so that they may be typed as in a file.
struct ExperimentOptions {
    std::string scene;
    std::vector<std::string> settings;
    Format format = Format::Table;
    std::optional<std::string> threads;
    bool progress = false;

    std::vector<std::string> vary;
    std::string event;

    std::string csv;
    std::vector<std::string> peaks;
    std::string shard = "1/1";

    std::optional<std::string> runs;
    std::vector<std::string> scatter;
    std::string seed = "1";
    std::vector<std::string> cars;
    bool knockout = false;

    std::string body;
    std::optional<std::string> data;
    std::optional<std::string> columns;
    std::vector<std::string> rollOuts;
    bool delay = false;
    std::optional<std::string> save;
};

/// What a command is given.
struct Invocation {
    const ExperimentOptions& options;
    const Garage& own;
    std::ostream& out;
    std::ostream& errors;
};

ExitStatus runLimit(const Invocation& call);
ExitStatus runSweep(const Invocation& call);
ExitStatus runOdds(const Invocation& call);
ExitStatus runTournament(const Invocation& call);
ExitStatus runFit(const Invocation& call);

} // namespace trackyard::cli
