#include "cli/table.h"

#include "core/text.h"

#include <algorithm>

namespace trackyard::cli {

std::string alignedTable(const std::vector<Row>& rows) {
    const auto widthOf = [](const std::string& cell) {
        return cell.size() - static_cast<std::size_t>(std::ranges::count_if(cell, continuesCharacter));
    };
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], widthOf(row[i]));
        }
    }
    std::string text;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i] + std::string(widths[i] - widthOf(row[i]) + 2, ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace trackyard::cli
