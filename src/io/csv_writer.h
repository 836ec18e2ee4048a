#pragma once

#include "world/channel.h"

#include <filesystem>
#include <fstream>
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

/// Writes channels as CSV: the header time,A,B, and then numbers with as many digits as it takes to read back
/// the same value, in any locale. A failure to write throws an InputError that names the file and the cause.
class CsvWriter {
public:
    /// Every name is looked up before the file is touched.
    CsvWriter(std::filesystem::path file, const Model& model, const std::vector<std::string>& names);

    void writeRow(const State& state);
    void close();

private:
    void checkStream() const;

    std::filesystem::path file_;
    const Model& model_;
    std::vector<Channel> channels_;
    std::ofstream stream_;
    std::string row_;
};

} // namespace trackyard
