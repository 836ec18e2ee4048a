#include "experiment/data_table.h"

#include "core/quantity.h"
#include "experiment/heading.h"
#include "platform/text_file.h"

#include <algorithm>
#include <fmt/format.h>

namespace trackyard::experiment {
namespace {

constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kLongestPreamble = 500; ///< rows before the headings

bool startsLikeNumber(std::string_view cell) {
    cell = trimmed(cell);
    cell.remove_prefix(cell.starts_with("\u2212") ? 3 : 0);
    const std::size_t first = cell.find_first_not_of("+-.,");
    return first <= 2 && cell[first] >= '0' && cell[first] <= '9';
}

/// A spreadsheet's error, such as #DIV/0! or #N/A, starts like one and is not.
bool isComment(std::string_view cell) {
    return cell.starts_with("```") ||
           (cell.starts_with('#') && cell != "#N/A" &&
            (cell.find(' ') != std::string_view::npos || (!cell.ends_with('!') && !cell.ends_with('?'))));
}

std::ptrdiff_t filledIn(const Cells& row) {
    return std::ranges::count_if(row, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

bool isBlank(const Cells& row) {
    return filledIn(row) == 0 || isComment(trimmed(row.front()));
}

bool holdsNumbers(const Cells& row) {
    const std::ptrdiff_t numbers = std::ranges::count_if(row, startsLikeNumber);
    return !isBlank(row) && numbers > 0 && row.size() > 1 &&
           2 * (numbers + std::ranges::count_if(row, isMissing)) > std::ssize(row);
}

bool holdsUnits(const Cells& row) {
    const auto isUnit = [](const std::string& cell) {
        return std::ranges::any_of(usualMeasurables(), [&](const Measurable& what) {
            return findMeasure(bareUnit(cell), what.unit).has_value();
        });
    };
    return std::ranges::none_of(row, startsLikeNumber) && std::ranges::any_of(row, isUnit);
}

/// Columns that are lined up with spaces get a tab in place of each run of them. A unit stays with its name.
std::string withTabs(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t next = std::min(text.find_first_not_of(' ', i), text.size());
        const bool parts = next > i && next < text.size() && !result.empty() && result.back() != '\n' &&
                           text[next] != '(' && text[next] != '[';
        result += parts ? '\t' : text[i];
        i = std::max(i + 1, next) - 1;
    }
    return result;
}

/// The rows that have a name and then numbers, as columns.
Sheet turnedOver(const Sheet& sheet) {
    constexpr std::size_t kMostRows = 20;
    Sheet turned;
    std::size_t width = 0;
    for (const Cells& row : sheet.rows) {
        if (holdsNumbers(row) && (startsLikeNumber(row.front()) || width == kMostRows)) {
            return {};
        }
        if (holdsNumbers(row)) {
            turned.rows.resize(std::max(turned.rows.size(), row.size()));
            for (std::size_t i = 0; i < row.size(); ++i) {
                turned.rows[i].resize(width);
                turned.rows[i].push_back(row[i]);
            }
            ++width;
        }
    }
    return turned;
}

/// The last row before the numbers that names two things that are known. A row of units may seem to: "s, s,
/// m".
std::optional<std::size_t> knownHeader(const Sheet& sheet, const Measurables& among) {
    constexpr std::size_t kCellsTried = 50;
    const auto isKnown = [&](const std::string& cell) {
        return !startsLikeNumber(cell) && readHeading(cell, among).what != nullptr;
    };
    std::optional<std::size_t> found;
    for (std::size_t i = 0;
         i < std::min(sheet.rows.size(), kLongestPreamble) && !(found && holdsNumbers(sheet.rows[i])); ++i) {
        const Cells& row = sheet.rows[i];
        const bool isUnits = i > 0 && found == i - 1 && std::ranges::all_of(row, [](const std::string& cell) {
                                 return cell.empty() || holdsUnits({cell});
                             });
        if (!isUnits &&
            std::ranges::count_if(std::span(row).first(std::min(row.size(), kCellsTried)), isKnown) > 1) {
            found = i;
        }
    }
    return found;
}

/// The first row of numbers that has another after it, or else the only one. Past the end if there is none.
std::size_t firstNumbers(const Sheet& sheet) {
    const auto& rows = sheet.rows;
    const auto first = std::ranges::adjacent_find(
        rows, [](const Cells& row, const Cells& next) { return holdsNumbers(row) && holdsNumbers(next); });
    return static_cast<std::size_t>((first == rows.end() ? std::ranges::find_if(rows, holdsNumbers) : first) -
                                    rows.begin());
}

/// Of any language: the row of words over the numbers, or over their units.
std::optional<std::size_t> headerOver(const Sheet& sheet, std::size_t numbers) {
    std::optional<std::size_t> found;
    for (std::size_t i = numbers; i-- > 0;) {
        if (filledIn(sheet.rows[i]) > 1 && (!found || (*found == i + 1 && holdsUnits(sheet.rows[*found])))) {
            found = i;
        }
    }
    return found;
}

/// Where the table is in a sheet.
struct Layout {
    std::optional<std::size_t> header;
    std::size_t numbers = 0; ///< the first row after it
};

enum class Clue : std::uint8_t { KnownNames, AnyWords, NumbersAlone };

std::optional<Layout> layoutBy(Clue clue, const Sheet& sheet, const Measurables& among) {
    const std::size_t numbers = clue == Clue::KnownNames ? 0 : firstNumbers(sheet);
    if (numbers == sheet.rows.size()) {
        return std::nullopt;
    }
    if (clue == Clue::NumbersAlone) {
        return Layout{std::nullopt, numbers};
    }
    const std::optional<std::size_t> header =
        clue == Clue::KnownNames ? knownHeader(sheet, among) : headerOver(sheet, numbers);
    return header ? std::optional(Layout{header, *header + 1}) : std::nullopt;
}

/// Runs that stand one under another repeat the header, perhaps with a title before it.
void fill(DataTable& table, const Sheet& sheet, const Layout& layout) {
    const auto& [header, from] = layout;
    table.header = header ? DataTable::Row{*header + 1, sheet.rows[*header]}
                          : DataTable::Row{from + 1, Cells(sheet.rows[from].size())};
    if (table.header.cells.size() > kMostColumns) {
        throw table.faultAt(table.header, fmt::format("there are more than {} columns", kMostColumns));
    }
    for (std::size_t i = from; i < sheet.rows.size(); ++i) {
        const DataTable::Row row{i + 1, sheet.rows[i]};
        const bool isTitle = filledIn(row.cells) == 1 && !startsLikeNumber(row.cells.front()) &&
                             i + 1 < sheet.rows.size() && sheet.rows[i + 1] == table.header.cells;
        const auto width = std::min(std::ssize(row.cells), std::ssize(table.header.cells));
        if (sheet.openQuote == i) {
            throw table.faultAt(row, kOpenQuoteFault);
        }
        if (isBlank(row.cells) || isTitle || row.cells == table.header.cells || row.cells == table.units) {
            continue;
        }
        if (table.rows.empty() && table.units.empty() && holdsUnits(row.cells)) {
            table.units = row.cells;
        } else if (isBlank({row.cells.begin() + width, row.cells.end()})) {
            table.rows.push_back(row);
        } else {
            throw table.faultAt(row, table.separator == ','
                                         ? "there are more cells than the header has. If commas are decimal "
                                           "marks here, part the cells with semicolons or tabs"
                                         : "there are more cells than the header has");
        }
    }
    if (table.rows.empty()) {
        throw table.faultAt(table.header, "there are no numbers under this header");
    }
}

} // namespace

InputError DataTable::faultAt(const Row& row, std::string_view fault) const {
    return InputError(fmt::format("{}, {} {}: {}", name, turned ? "column" : "line", row.line, fault));
}

bool isMissing(std::string_view cell) {
    constexpr std::array<std::string_view, 12> kWords{"",     "nan", "na", "n/a", "#n/a", "null",
                                                      "none", "?",   "-",  "--",  "–",    "—"};
    return findWord(trimmed(cell), kWords).has_value();
}

DataTable readDataTable(std::string_view bytes, const std::string& name, const Measurables& among) {
    const std::string text = decode(bytes, name).utf8;
    for (const Clue clue : {Clue::KnownNames, Clue::AnyWords, Clue::NumbersAlone}) {
        for (const char separator : {'\t', ';', ',', ' '}) {
            Sheet sheet = separator == ' ' ? readSheet(withTabs(text), '\t') : readSheet(text, separator);
            for (const bool turned : {false, true}) {
                if (const std::optional<Layout> layout = layoutBy(clue, sheet, among)) {
                    DataTable table{.name = name, .separator = separator, .turned = turned};
                    fill(table, sheet, *layout);
                    return table;
                }
                sheet = turnedOver(sheet);
            }
        }
    }
    throw InputError(fmt::format("{} has no table in it; expected at least two columns of numbers, such as "
                                 "time and distance, or x and y",
                                 name));
}

} // namespace trackyard::experiment
