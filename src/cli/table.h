#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace trackyard::cli {

enum class Format : std::uint8_t { Table, Json };

using Row = std::vector<std::string>;

/// Rows of equal length as lines of text, with their columns aligned.
std::string alignedTable(const std::vector<Row>& rows);

} // namespace trackyard::cli
