#pragma once

// Numbers as people type them, with either decimal mark and with or without marks between the thousands.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace trackyard {

/// What stands between the thousands where a number comes from. It decides only what the number itself does
/// not: whether 1,200 and 1.200 are 1.2 or 1200.
enum class Grouping : std::uint8_t {
    Unknown, ///< 1.200 is 1.2, and 1,200 is refused
    Commas,
    Points,
    Spaces, ///< both are 1.2
};

/// A finite number such as "0.5", "0,5", " +5e-1 ", "1,200.5" or "1 200". Throws an InputError that gives
/// both readings of one that is ambiguous.
std::optional<double> parseNumber(std::string_view text, Grouping grouping = Grouping::Unknown);

/// What a table's numbers, which may have units after them, show of its grouping. Where they show nothing,
/// its separator decides: commas between cells go with decimal points, and semicolons with decimal commas.
/// Signs that contradict each other decide nothing.
Grouping groupingOf(std::span<const std::string_view> cells, char separator);

} // namespace trackyard
