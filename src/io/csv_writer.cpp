#include "io/csv_writer.h"

#include <fmt/format.h>

namespace trackyard {

void appendCsvRow(std::string& text, const std::vector<Channel>& channels, const Model& model,
                  const State& state, CsvFormat format) {
    const auto start = std::ssize(text);
    fmt::format_to(std::back_inserter(text), "{}", state.time());
    const Instant now(model, state);
    for (const Channel& channel : channels) {
        text += format.separator;
        const double value = channel.read(now) + 0.0; // −0 + 0 is 0
        if (std::isfinite(value)) {                   // a formula may divide by 0
            format.digits ? fmt::format_to(std::back_inserter(text), "{:.{}g}", value, *format.digits)
                          : fmt::format_to(std::back_inserter(text), "{}", value);
        }
    }
    std::replace(text.begin() + start, text.end(), '.', format.decimalMark);
    text += '\n';
}

} // namespace trackyard
