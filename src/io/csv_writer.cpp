#include "io/csv_writer.h"

#include "core/input_error.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

namespace trackyard {

CsvWriter::CsvWriter(std::filesystem::path file, const Model& model, const std::vector<std::string>& names)
    : file_(std::move(file)), model_(model) {
    std::string header = "time";
    for (const std::string& name : names) {
        channels_.push_back(findChannel(model, name));
        header += ',';
        header += trimmed(name);
    }
    stream_.open(file_, std::ios::binary);
    stream_ << header << '\n';
    checkStream();
}

void CsvWriter::writeRow(const State& state) {
    row_.clear();
    fmt::format_to(std::back_inserter(row_), "{}", state.time());
    for (const Channel& channel : channels_) {
        fmt::format_to(std::back_inserter(row_), ",{}", channel.read(model_, state) + 0.0); // −0 + 0 is 0
    }
    stream_ << row_ << '\n';
    checkStream();
}

void CsvWriter::close() {
    stream_.close();
    checkStream();
}

void CsvWriter::checkStream() const {
    if (!stream_) {
        throw InputError(
            fmt::format("cannot write {}: {}", file_.string(), std::generic_category().message(errno)));
    }
}

} // namespace trackyard
