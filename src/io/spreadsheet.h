#pragma once

// CSV as spreadsheets save it and open it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace trackyard {

using Cells = std::vector<std::string>;

/// Excel needs it at the start of a file, to show accents.
inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

struct Sheet {
    /// Empty rows are kept, so that a row's index is one less than the number that a spreadsheet gives it.
    std::vector<Cells> rows;
    /// The first row in which a cell opens a quotation and does not close it, and so swallows the rows after
    /// it.
    std::optional<std::size_t> openQuote;
};

inline constexpr std::string_view kOpenQuoteFault =
    "a cell starts with a quotation mark, but does not end with one; put quotes around all of it, and double "
    "those inside";

Sheet readSheet(std::string_view text, char separator);

enum class CsvDialect : std::uint8_t {
    Comma,     ///< with decimal points
    Semicolon, ///< with decimal commas
};

/// Writes UTF-8 with a byte-order mark and CRLF.
class SheetWriter {
public:
    explicit SheetWriter(CsvDialect dialect) : dialect_(dialect) {}

    /// Text that a spreadsheet would run as a formula gets an apostrophe in front, which `cellText` takes
    /// off.
    void addText(std::string_view text);
    void addNumber(double number);
    void endRow();
    const std::string& bytes() const { return bytes_; }

private:
    void addCell(std::string_view cell);

    CsvDialect dialect_;
    std::string bytes_{kByteOrderMark};
    bool rowBegun_ = false;
};

/// Text as `addText` writes it, and such a cell as the text that it stands for.
std::string textCell(std::string_view text);
std::string_view cellText(std::string_view cell);

} // namespace trackyard
