#include "run/csv_export.h"

#include "io/spreadsheet.h"
#include "run/replay.h"

#include <utility>

namespace trackyard {

bool writeCsv(const CsvRequest& request, History history,
              const std::function<bool(std::string_view, double)>& take) {
    constexpr std::size_t kPieceSize = 1U << 18U; // bytes
    std::string text = "time";
    std::vector<Channel> channels;
    for (const std::string& formula : request.formulas) {
        channels.push_back(compileFormula(*history.eras().back().model, formula).channel);
        text += request.format.separator + textCell(formula);
    }
    text += '\n';
    bool wanted = true;
    const Tick ticks = history.end() + 1;
    replay(std::move(history), {0, ticks}, [&](const Model& model, const State& state) {
        appendCsvRow(text, channels, model, state, request.format);
        if (text.size() >= kPieceSize) {
            wanted =
                take(std::exchange(text, {}), static_cast<double>(state.tick) / static_cast<double>(ticks));
        }
        return wanted;
    });
    return wanted && take(text, 1);
}

} // namespace trackyard
