#include "cli/run_command.h"

#include "cli/report.h"
#include "core/input_error.h"
#include "core/quantity.h"
#include "io/csv_writer.h"
#include "io/library.h"

#include <ostream>

namespace trackyard::cli {
namespace {

BatchResult runWithCsv(const Model& model, std::optional<Tick> until, const RunOptions& options) {
    const double every =
        options.every ? numberIn(*options.every, "--every", Unit::Second, {kStep, kLongestRun}) : kStep;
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

ExitStatus runScene(const RunOptions& options, const Garage& own, std::ostream& out, std::ostream& errors) {
    std::optional<Tick> until;
    if (options.until) {
        until = nearestTick(numberIn(*options.until, "--until", Unit::Second, {0, kLongestRun}));
    }
    const Library library;
    const Model model = library.load(options.scene, options.settings, own);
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
