#include "core/number.h"

#include "core/input_error.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace trackyard {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// With a plain minus, and a plain space for any space or apostrophe.
std::string plainly(std::string_view text) {
    std::string plain(trimmed(text));
    for (const std::string_view mark : {"\u2212", "\u00a0", "\u202f", "\u2009", "\u2019", "'"}) {
        for (std::size_t at = plain.find(mark); at != std::string::npos; at = plain.find(mark, at)) {
            plain.replace(at, mark.size(), 1, mark == "\u2212" ? '-' : ' ');
        }
    }
    return plain.starts_with('+') && !plain.starts_with("+-") ? plain.substr(1) : plain;
}

/// Whether this is a whole number in groups, such as 1,200,000. India writes 12,00,000.
bool isGrouped(std::string_view whole, char mark) {
    whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
    const std::vector<std::string_view> groups = split(whole, mark);
    const auto fits = [](std::string_view group, std::size_t least) {
        return group.size() >= least && group.size() <= 3 &&
               group.find_first_not_of(kDigits) == std::string_view::npos;
    };
    return groups.size() > 1 && fits(groups.front(), 1) && !whole.starts_with('0') &&
           fits(groups.back(), 3) &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [&](std::string_view group) { return fits(group, mark == ',' ? 2 : 3); });
}

/// Its last point or comma is its only one, and could part the thousands.
bool isOpen(std::string_view plain, std::size_t last) {
    return plain.find_first_of(".,") == last && isGrouped(plain, plain[last]);
}

/// The decimal mark that it must have, or 0 if it does not show one.
char decimalMarkOf(std::string_view plain) {
    const std::size_t last = plain.find_last_of(".,");
    if (last == std::string_view::npos || isOpen(plain, last)) {
        return 0;
    }
    const bool repeated = plain.find(plain[last]) != last;
    return (plain[last] == '.') != repeated ? '.' : ',';
}

std::optional<double> read(std::string plain, char decimalMark) {
    const std::size_t end = std::min(plain.find(decimalMark), plain.size());
    std::string whole = plain.substr(0, end);
    for (const char mark : {decimalMark == '.' ? ',' : '.', ' '}) {
        if (whole.find(mark) != std::string::npos) {
            if (!isGrouped(whole, mark)) {
                return std::nullopt;
            }
            std::erase(whole, mark);
        }
    }
    plain = whole + (end < plain.size() ? '.' + plain.substr(end + 1) : "");
    double number = 0;
    const char* const last = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), last, number);
    return error == std::errc() && stop == last && std::isfinite(number) ? std::optional(number)
                                                                         : std::nullopt;
}

} // namespace

std::optional<double> parseNumber(std::string_view text, Grouping grouping) {
    const std::string plain = plainly(text);
    if (const char shown = decimalMarkOf(plain); shown != 0) {
        return read(plain, shown);
    }
    if (plain.find(',') == std::string::npos) {
        return read(plain, grouping == Grouping::Points ? ',' : '.');
    }
    if (grouping == Grouping::Unknown) {
        throw InputError(fmt::format("{} may be {} or {}; write it as one of those", inQuotes(trimmed(text)),
                                     *read(plain, ','), *read(plain, '.')));
    }
    return read(plain, grouping == Grouping::Commas ? '.' : ',');
}

Grouping groupingOf(std::span<const std::string_view> cells, char separator) {
    bool points = false;
    bool commas = false;
    for (const std::string_view cell : cells) {
        const std::string plain = plainly(cell);
        const std::string_view number =
            trimmed(std::string_view(plain).substr(0, plain.find_first_not_of("-0123456789., ")));
        const char mark = decimalMarkOf(number);
        const bool counts = mark != 0 && read(std::string(number), mark);
        points = points || (counts && mark == '.');
        commas = commas || (counts && mark == ',');
    }
    if (points || commas) {
        if (commas ? points : separator == ';') { // they contradict each other
            return Grouping::Unknown;
        }
        return points ? Grouping::Commas : Grouping::Points;
    }
    if (separator == ',' || separator == ';') {
        return separator == ',' ? Grouping::Commas : Grouping::Spaces;
    }
    return Grouping::Unknown;
}

} // namespace trackyard
