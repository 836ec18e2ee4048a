#pragma once

#include "world/channel.h"

#include <optional>
#include <string>
#include <vector>

namespace trackyard {

struct CsvFormat {
    char separator = ',';
    char decimalMark = '.';
    std::optional<int> digits; ///< unset for as many as it takes to read back the same value
};

/// The state's time and each channel's value, and the line's end.
void appendCsvRow(std::string& text, const std::vector<Channel>& channels, const Model& model,
                  const State& state, CsvFormat format = {});

} // namespace trackyard
