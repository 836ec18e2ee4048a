#include "io/csv_writer.h"

#include "core/input_error.h"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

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
    appendCsvRow(row_, channels_, model_, state);
    stream_ << row_;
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
