#include "core/quantity.h"
#include "experiment/data_table.h"
#include "survey/centre_line.h"
#include <fmt/format.h>

namespace trackyard::survey {
namespace {

using experiment::DataTable;

enum Column : std::uint8_t { Right, Left, Width, Longitude, Latitude, Height, East, North };
constexpr std::size_t kColumns = 8;

/// The words by which each is known, between bars. The first that suits a heading counts.
constexpr std::array<std::string_view, kColumns> kColumnWords{
    "right|wr",       "left|wl",
    "width|w",        "lon|lng|long|longitude",
    "lat|latitude",   "z|h|height|ele|elev|elevation|alt|altitude",
    "x|east|easting", "y|north|northing"};

struct Source {
    std::size_t index = 0;
    Measure measure;
};

using Sources = std::array<std::optional<Source>, kColumns>;

std::string_view cellOf(const Cells& cells, std::size_t index) {
    return index < cells.size() ? trimmed(cells[index]) : "";
}

/// Such as "w tr right m", from "w_tr_right_m".
std::string wordsOf(std::string heading) {
    std::ranges::replace_if(
        heading, [](char c) { return std::string_view("#_-()[]/.,:").find(c) != std::string_view::npos; },
        ' ');
    return heading;
}

Sources sourcesByName(const DataTable& table) {
    Sources sources;
    for (std::size_t index = 0; index < table.header.cells.size(); ++index) {
        const std::string heading =
            wordsOf(table.header.cells[index] + ' ' + std::string(cellOf(table.units, index)));
        const std::vector<std::string_view> words = split(heading, ' ');
        const auto* const known = std::ranges::find_if(kColumnWords, [&](std::string_view names) {
            return std::ranges::any_of(
                words, [&](std::string_view word) { return findWord(word, split(names, '|')).has_value(); });
        });
        if (known == kColumnWords.end()) {
            continue;
        }
        std::optional<Source>& source = sources.at(static_cast<std::size_t>(known - kColumnWords.begin()));
        if (source) {
            throw table.faultAt(table.header,
                                fmt::format("the columns {} and {} stand for the same thing; keep one",
                                            inQuotes(table.header.cells[source->index]),
                                            inQuotes(table.header.cells[index])));
        }
        source = Source{index};
        for (const std::string_view word : words) { // the last one, as in "x in m"
            source->measure =
                (word.empty() ? std::nullopt : findMeasure(word, Unit::Metre)).value_or(source->measure);
        }
    }
    return sources;
}

Sources sourcesOf(const DataTable& table) {
    const auto isEmpty = [](const std::string& cell) { return cell.empty(); };
    Sources sources = sourcesByName(table);
    if (std::ranges::all_of(table.header.cells, isEmpty)) {
        if (table.header.cells.size() > 2) {
            throw table.faultAt(table.header, "a header must come before this and say what the columns are, "
                                              "such as x,y,height or x,y,right,left");
        }
        sources[East] = {0};
        sources[North] = {1};
    } else if (sources[East] && sources[Height] && !sources[North] &&
               lowerCase(table.header.cells[sources[Height]->index]).starts_with('z')) {
        throw table.faultAt(table.header,
                            "there is no column y; name the two that are seen from above x and y");
    }
    if (!(sources[East] && sources[North]) && !(sources[Longitude] && sources[Latitude])) {
        throw table.faultAt(table.header, "expected columns named x and y, or latitude and longitude");
    }
    if (sources[Right].has_value() != sources[Left].has_value()) {
        throw table.faultAt(
            table.header, "there is a width to one side only; give both right and left, or one named width");
    }
    if (sources[East] && sources[North]) {
        sources[Longitude] = sources[Latitude] = std::nullopt;
    }
    return sources;
}

class RowReader {
public:
    explicit RowReader(const DataTable& table) : table_(table), sources_(sourcesOf(table)) {
        std::vector<std::string_view> cells;
        for (const std::optional<Source>& source : sources_) {
            for (const DataTable::Row& row : std::span(table.rows).first(source ? table.rows.size() : 0)) {
                cells.push_back(cellOf(row.cells, source->index));
            }
        }
        grouping_ = groupingOf(cells, table.separator);
    }

    bool has(Column column) const { return sources_.at(column).has_value(); }
    bool isOnGlobe() const { return has(Longitude) && has(Latitude); }

    /// 0 for a column that the table lacks.
    double at(const DataTable::Row& row, Column column) const {
        constexpr double kLargest = 1e8; // m, which is enough for the coordinates of any map
        if (!has(column)) {
            return 0;
        }
        const auto& [index, measure] = *sources_.at(column);
        const std::string_view cell = cellOf(row.cells, index);
        const std::optional<double> number = column == Longitude || column == Latitude
                                                 ? parseQuantity(cell, Unit::Degree, {}, Grouping::Spaces)
                                                 : parseQuantity(cell, Unit::Metre, measure, grouping_);
        const std::string_view heading = table_.header.cells[index];
        if (!number || std::abs(*number) > kLargest) {
            throw InputError(
                cell.empty() ? fmt::format("column {} is empty",
                                           heading.empty() ? std::to_string(index + 1) : inQuotes(heading))
                             : fmt::format("{} is not a number that suits a road", inQuotes(cell)));
        }
        if (column <= Width && (*number < 0 || *number > 60)) {
            throw InputError(fmt::format("a width must be from 0 to 60 m, not {:g} m", *number));
        }
        return *number;
    }

private:
    const DataTable& table_;
    Sources sources_;
    Grouping grouping_ = Grouping::Unknown;
};

/// Moves each mark so far (m) to its right.
void moveAside(std::vector<Mark>& marks, const std::vector<double>& distances) {
    const std::vector<Mark> given = marks;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Vec2 along =
            given[std::min(i + 1, given.size() - 1)].at - given[std::max<std::size_t>(i, 1) - 1].at;
        marks[i].at = marks[i].at - distances[i] / (norm(along) + 1e-9) * leftOf(along);
    }
}

} // namespace

CentreLine readTable(std::string_view bytes, const std::string& name) {
    const DataTable table = experiment::readDataTable(bytes, name);
    const RowReader reader(table);
    CentreLine road{.hasHeights = reader.has(Height), .hasWidths = reader.has(Width) || reader.has(Right)};
    std::vector<double> toMiddle;
    for (const DataTable::Row& row : table.rows) {
        try {
            const Vec2 at{reader.at(row, reader.isOnGlobe() ? Longitude : East),
                          reader.at(row, reader.isOnGlobe() ? Latitude : North)};
            requireOnEarth(reader.isOnGlobe() ? at : Vec2());
            const Vec2 sides{reader.at(row, Left), reader.at(row, Right)};
            road.marks.push_back({at, reader.at(row, Height),
                                  reader.has(Right) ? sides.x + sides.y : reader.at(row, Width), row.line});
            toMiddle.push_back((sides.y - sides.x) / 2);
        } catch (const InputError& error) {
            throw table.faultAt(row, error.what());
        }
    }
    if (reader.isOnGlobe()) {
        flatten(road.marks);
    }
    moveAside(road.marks, toMiddle);
    return road;
}

} // namespace trackyard::survey
