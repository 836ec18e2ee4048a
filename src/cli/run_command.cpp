#include "cli/run_command.h"

#include "cli/report.h"
#include "cli/table_output.h"
#include "cli/terminal_job.h"
#include "core/quantity.h"
#include "io/library.h"
#include "run/csv_export.h"
#include "world/cautions.h"

#include <ostream>

namespace trackyard::cli {
namespace {

/// Writes channels as CSV: the header time,A,B, and then a row every so often.
class ChannelTable {
public:
    ChannelTable(const Model& model, const RunOptions& options, std::ostream& out)
        : model_(model),
          every_(options.every ? numberIn(*options.every, "--every", Unit::Second, {kStep, kLongestRun})
                               : kStep),
          output_(*options.csv, out) {
        table_.addText("time");
        for (const std::string& name : options.channels) {
            channels_.push_back(findChannel(model, name));
            table_.addText(trimmed(name));
        }
        table_.endRow();
    }

    void observe(const State& state) {
        if (state.tick >= nearestTick(rows_ * every_)) {
            addRow(table_, channels_, {model_, state});
            output_.write(table_.take());
            ++rows_;
        }
    }

    void commit() { output_.commit(); }

private:
    const Model& model_;
    double every_; ///< s
    TableOutput output_;
    std::vector<Channel> channels_;
    double rows_ = 0;
    CsvWriter table_;
};

BatchResult runOnTerminal(const Model& model, std::optional<Tick> until, std::optional<ChannelTable>& table,
                          Instruments& instruments, std::ostream& errors) {
    constexpr Tick kTicksPerLook = 32;
    const TerminalJob terminal(1, TerminalJob::Progress::IfSlow, errors);
    const experiment::ParallelJob& job = terminal.job();
    const auto longest =
        static_cast<double>(std::max<Tick>(1, until.value_or(nearestTick(model.scene.duration))));
    const auto observe = [&](const State& state) {
        instruments.observe(model, state);
        if (table) {
            table->observe(state);
        }
        if (state.tick % kTicksPerLook == 0) {
            job.check();
            if (job.progress) {
                job.progress(static_cast<double>(state.tick) / longest);
            }
        }
    };
    return runBatch(model, until, observe, table || !instruments.isIdle() ? 1 : kTicksPerLook);
}

} // namespace

ExitStatus runScene(const RunOptions& options, const Garage& own, std::ostream& out, std::ostream& errors) {
    std::optional<Tick> until;
    if (options.until) {
        until = nearestTick(numberIn(*options.until, "--until", Unit::Second, {0, kLongestRun}));
    }
    const Model model = Library().load(options.scene, options.settings, own);
    for (const std::string& caution : cautionsOf(model)) {
        errors << "trackyard-cli: " << caution << '\n';
    }
    std::optional<ChannelTable> table;
    if (options.csv) {
        table.emplace(model, options, out);
    }
    Instruments instruments(model);
    const BatchResult run = runOnTerminal(model, until, table, instruments, errors);
    instruments.goal.note(run.events);
    if (table) {
        table->commit();
    }
    if (run.divergence) {
        errors << "trackyard-cli: " << describe(model, *run.divergence) << '\n';
        return ExitStatus::Diverged;
    }
    (options.csv == "-" ? errors : out) << report(model, run, instruments, options.format);
    return ExitStatus::Ran;
}

} // namespace trackyard::cli
