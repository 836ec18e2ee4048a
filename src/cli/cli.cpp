#include "cli/cli.h"

#include "cli/listings.h"
#include "cli/run_command.h"
#include "cli/script_command.h"
#include "core/input_error.h"
#include "io/own_cars.h"
#include "io/reference.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <array>

namespace trackyard::cli {
namespace {

constexpr std::array<std::string_view, 4> kCommands{"run", "script", "list", "reference"};

void addFormatFlag(CLI::App& command, Format& format) {
    command.add_flag_callback(
        "--json", [&format] { format = Format::Json; }, "Print JSON in place of a table");
}

void addSceneOptions(CLI::App& command, std::string& scene, std::vector<std::string>& settings) {
    command.add_option("SCENE", scene, "A file, or the id of a shipped scene")->required();
    command.add_option("--set", settings, "Change a parameter, such as red.mass=0.05; may be repeated")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
}

CLI::App* addRunCommand(CLI::App& app, RunOptions& options) {
    CLI::App* run = app.add_subcommand("run", "Run a scene and print its results");
    addSceneOptions(*run, options.scene, options.settings);
    run->add_option("--until", options.until, "Run exactly this long, not until every rider is done")
        ->type_name("SECONDS");
    addFormatFlag(*run, options.format);
    CLI::Option* csv =
        run->add_option("--csv", options.csv, "Write channels to this file")->type_name("FILE");
    CLI::Option* channels =
        run->add_option("--channels", options.channels, "What to write, such as red.speed,energy.error")
            ->type_name("A,B,...")
            ->delimiter(',')
            ->allow_extra_args(false);
    csv->needs(channels);
    channels->needs(csv);
    run->add_option("--every", options.every, "Time between rows; every step by default")
        ->type_name("SECONDS")
        ->needs(csv);
    return run;
}

/// A damaged garage must not stop scenes that do not need it.
Garage ownCars(std::ostream& errors) {
    try {
        return readOwnGarage(userFolder());
    } catch (const InputError& error) {
        errors << "trackyard-cli: going on without your own cars: " << error.what() << '\n';
        return {};
    }
}

ExitStatus dispatch(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    CLI::App app("Runs Trackyard scenes without a display.", "trackyard-cli");
    app.set_version_flag("--version", "trackyard-cli " TRACKYARD_VERSION);
    app.footer("Exit status: 0 ran, 2 bad input, 3 the simulation diverged.\n"
               "A toy car's coefficients are estimates, unless the scene gives measured ones.");
    app.require_subcommand(1);

    RunOptions runOptions;
    const CLI::App* run = addRunCommand(app, runOptions);
    ScriptOptions scriptOptions;
    CLI::App* script = app.add_subcommand("script", "Carry out a file of the console's commands on a scene");
    addSceneOptions(*script, scriptOptions.scene, scriptOptions.settings);
    script
        ->add_option("FILE", scriptOptions.file,
                     "One command to a line, or - for standard input; help lists them")
        ->required();

    std::string listed;
    Format listFormat = Format::Table;
    CLI::App* list = app.add_subcommand("list", "List the garage or the shipped scenes");
    list->add_option("WHAT", listed, "garage or scenes")->required();
    addFormatFlag(*list, listFormat);
    app.add_subcommand("reference", "Print every parameter and channel, in Markdown");

    if (!arguments.empty() && !arguments[0].starts_with('-')) {
        arguments[0] = kCommands.at(findId(arguments[0], kCommands, "command"));
    }
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back
        app.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion, out, errors);
        return ExitStatus::Ran;
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see --help");
    }

    if (run->parsed()) {
        return runScene(runOptions, ownCars(errors), out, errors);
    }
    if (script->parsed()) {
        return runScript(scriptOptions, ownCars(errors), out, errors);
    }
    out << (list->parsed() ? listing(Library(), ownCars(errors), listed, listFormat) : referenceText());
    return ExitStatus::Ran;
}

} // namespace

ExitStatus execute(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    try {
        const ExitStatus status = dispatch(std::move(arguments), out, errors);
        if (!out.flush()) {
            throw InputError("cannot write to standard output");
        }
        return status;
    } catch (const InputError& error) {
        errors << "trackyard-cli: " << error.what() << '\n';
        return ExitStatus::BadInput;
    }
}

} // namespace trackyard::cli
