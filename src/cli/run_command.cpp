#include "cli/run_command.h"

#include "cli/report.h"
#include "core/input_error.h"
#include "io/csv_writer.h"
#include "io/library.h"

#include <ostream>

namespace trackyard::cli {
namespace {

double seconds(std::string_view option, const std::string& text, double least) {
    double value = 0;
    numberField(value, {.key = option, .unit = Unit::Second, .limits = {least, kLongestRun}}).set(text);
    return value;
}

BatchResult runWithCsv(const Model& model, std::optional<Tick> until, const RunOptions& options) {
    const double every = options.every ? seconds("--every", *options.every, kStep) : kStep;
    CsvWriter writer(*options.csv, model, options.channels);
    double rows = 0;
    BatchResult run = runBatch(model, until, [&](const State& state) {
        if (state.tick >= nearestTick(rows * every)) {
            writer.writeRow(state);
            ++rows;
        }
    });
    writer.close();
    return run;
}

} // namespace

ExitStatus runScene(const RunOptions& options, std::ostream& out, std::ostream& errors) {
    std::optional<Tick> until;
    if (options.until) {
        until = nearestTick(seconds("--until", *options.until, 0));
    }
    const Library library;
    const Model model = library.load(options.scene, options.settings);
    if (std::error_code error;
        options.csv && std::filesystem::equivalent(*options.csv, library.locate(options.scene), error)) {
        throw InputError("--csv names the scene's own file; choose another");
    }
    const BatchResult run = options.csv ? runWithCsv(model, until, options) : runBatch(model, until);
    if (run.divergence) {
        errors << "trackyard-cli: " << describe(model, *run.divergence) << '\n';
        return ExitStatus::Diverged;
    }
    out << report(model, run, options.format);
    return ExitStatus::Ran;
}

} // namespace trackyard::cli
