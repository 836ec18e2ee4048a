#pragma once

// CSV as spreadsheets save it and open it.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace trackyard {

using Cells = std::vector<std::string>;

/// UTF-8 from any Unicode encoding, or else from Windows-1252, in which Excel saves plain CSV.
std::string spreadsheetText(std::string_view bytes);

struct Sheet {
    /// Empty rows are kept, so that a row's index is one less than the number that a spreadsheet gives it.
    std::vector<Cells> rows;
    bool endsInOpenQuote = false; ///< its last row then holds all that followed the quote
};

Sheet readSheet(std::string_view text, char separator);

enum class CsvDialect : std::uint8_t {
    Comma,     ///< with decimal points
    Semicolon, ///< with decimal commas
};

/// Writes UTF-8 with a byte-order mark and CRLF, which Excel needs to show accents.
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
    std::string bytes_ = "\xef\xbb\xbf";
    bool rowBegun_ = false;
};

/// Text as `addText` writes it, and such a cell as the text that it stands for.
std::string textCell(std::string_view text);
std::string_view cellText(std::string_view cell);

} // namespace trackyard
