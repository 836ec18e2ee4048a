#include "experiment/measurements.h"

#include "core/quantity.h"
#include "experiment/heading.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace trackyard::experiment {
namespace {

constexpr std::size_t kMostMeasurements = 100'000;

std::string_view cellAt(const Cells& cells, std::size_t column) {
    return column < cells.size() ? trimmed(cells[column]) : "";
}

/// With the unit from the row of units, if there is one.
Heading headingOf(const DataTable& table, std::size_t column, const Measurables& among) {
    Heading heading = readHeading(table.header.cells[column], among);
    const std::string_view unit = bareUnit(cellAt(table.units, column));
    heading.unit = unit.empty() ? heading.unit : unit;
    return heading;
}

/// Such as 01:02.5 or 14:03:22, as a stopwatch or a clock shows it.
std::optional<double> clockTime(std::string_view cell) {
    const bool early = cell.starts_with('-');
    const std::vector<std::string_view> parts = split(cell.substr(early ? 1 : 0), ':');
    double seconds = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<double> part = parseNumber(parts[i], Grouping::Spaces);
        if (!part || *part < 0 || parts.size() > 3 || (i > 0 && *part >= 60) ||
            (i + 1 < parts.size() && *part != std::floor(*part))) {
            return std::nullopt;
        }
        seconds = 60 * seconds + *part;
    }
    return early ? -seconds : seconds;
}

std::string_view nounFor(Unit unit) {
    if (unit == Unit::Second) {
        return "time";
    }
    return unit == Unit::Metre ? "length" : "number";
}

/// The numbers of the columns that are used.
class ColumnReader {
public:
    ColumnReader(const DataTable& table, const ColumnRoles& roles)
        : table_(table), roles_(roles), measures_(roles.size()) {
        std::vector<std::string_view> cells;
        for (std::size_t column = 0; column < roles.size(); ++column) {
            if (roles[column].what) {
                measures_[column] = measureOf(column);
                std::ranges::transform(table.rows, std::back_inserter(cells),
                                       [&](const DataTable::Row& row) { return cellAt(row.cells, column); });
            }
        }
        std::erase_if(cells, [](std::string_view cell) { return cell.find(':') != std::string_view::npos; });
        grouping_ = groupingOf(cells, table.separator);
    }

    std::optional<double> at(const DataTable::Row& row, std::size_t column) const {
        constexpr double kLargest = 1e12;
        const std::string_view cell = cellAt(row.cells, column);
        const Unit unit = roles_[column].what->unit;
        if (isMissing(cell)) {
            return std::nullopt;
        }
        try {
            const bool onClock = unit == Unit::Second && cell.find(':') != std::string_view::npos;
            const std::optional<double> number =
                onClock ? clockTime(cell) : parseQuantity(cell, unit, measures_[column], grouping_);
            if (!number || std::abs(*number) > kLargest) {
                throw InputError(fmt::format("{} is not a {}", inQuotes(cell), nounFor(unit)));
            }
            return number;
        } catch (const InputError& error) {
            throw table_.faultAt(row, error.what());
        }
    }

private:
    Measure measureOf(std::size_t column) const {
        const auto& [what, unit, name] = roles_[column];
        const bool onClock =
            what->unit == Unit::Second && unit.find(':') != std::string::npos; // such as mm:ss
        const std::optional<Measure> measure =
            unit.empty() || onClock ? Measure{} : findMeasure(unit, what->unit);
        if (!measure) {
            throw UnclearColumns(table_.faultAt(
                table_.header,
                fmt::format("the unit of {} is {}, which does not suit {}; {}",
                            inQuotes(table_.header.cells[column]), inQuotes(unit), lowerCase(what->label),
                            symbol(what->unit).empty()
                                ? "expected none"
                                : fmt::format("expected one such as {}", symbol(what->unit)))));
        }
        return *measure;
    }

    const DataTable& table_;
    const ColumnRoles& roles_;
    std::vector<Measure> measures_;
    Grouping grouping_ = Grouping::Unknown;
};

/// Two columns of one name are two runs. Two names for one thing may be anything.
void requireOneNameEach(const DataTable& table, const ColumnRoles& roles) {
    std::map<std::string, std::size_t> firsts;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (const ColumnRole& role = roles[column]; role.what && !role.name.empty()) {
            if (const std::size_t first = firsts.emplace(role.what->key, column).first->second;
                roles[first].name != role.name) {
                throw UnclearColumns(
                    table.faultAt(table.header, fmt::format("the columns {} and {} stand for the same thing",
                                                            inQuotes(table.header.cells[first]),
                                                            inQuotes(table.header.cells[column]))));
            }
        }
    }
}

struct ColumnPair {
    std::size_t across = 0;
    std::size_t value = 0;
};

std::vector<ColumnPair> pairsOf(const DataTable& table, const ColumnRoles& roles,
                                const Measurable& abscissa) {
    std::vector<std::size_t> across;
    std::vector<std::size_t> values;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (const std::optional<Measurable>& what = roles[column].what; what == abscissa) {
            across.push_back(column);
        } else if (what && what != measurableTime()) {
            values.push_back(column);
        }
    }
    if (across.empty() || values.empty()) {
        const bool headed =
            std::ranges::any_of(table.header.cells, [](const std::string& cell) { return !cell.empty(); });
        const std::string missing =
            across.empty() ? lowerCase(abscissa.label) : "what was measured, such as s, y or speed";
        throw UnclearColumns(
            table.faultAt(table.header, headed ? "no heading here is known for " + missing
                                               : "a header must come before this, such as time,s"));
    }
    std::vector<ColumnPair> pairs;
    if (values.size() == 1) {
        std::ranges::transform(across, std::back_inserter(pairs),
                               [&](std::size_t column) { return ColumnPair{column, values[0]}; });
        return pairs;
    }
    for (const std::size_t value : values) {
        const auto next = std::ranges::upper_bound(across, value);
        pairs.push_back({across[0] < values[0] || next == across.end() ? *(next - 1) : *next, value});
    }
    return pairs;
}

} // namespace

ColumnRoles guessRoles(const DataTable& table, const Measurables& among) {
    std::vector<Heading> headings;
    headings.reserve(table.header.cells.size());
    for (std::size_t column = 0; column < table.header.cells.size(); ++column) {
        headings.push_back(headingOf(table, column, among));
    }
    const bool namesTime = std::ranges::any_of(
        headings, [](const Heading& own) { return own.what != nullptr && *own.what == measurableTime(); });
    ColumnRoles roles;
    for (const auto& [what, name, unit] : headings) {
        const Measurable* own =
            what == nullptr && !namesTime && findMeasure(unit, Unit::Second) ? &measurableTime() : what;
        roles.push_back({own != nullptr ? std::optional(*own) : std::nullopt, unit, name});
    }
    return roles;
}

void preferPositions(ColumnRoles& roles) {
    const auto keepOnly = [&](const auto& wanted) {
        const auto isWanted = [&](const ColumnRole& role) { return role.what && wanted(*role.what); };
        for (ColumnRole& role :
             std::ranges::any_of(roles, isWanted) ? std::span(roles) : std::span<ColumnRole>()) {
            role.what = isWanted(role) || role.what == measurableTime() ? role.what : std::nullopt;
        }
    };
    keepOnly(isPosition);
    keepOnly([](const Measurable& what) { return what.key == "s"; });
}

ColumnRoles chosenRoles(const DataTable& table, std::string_view list, const Measurables& among) {
    const std::vector<std::string_view> items = split(list, ',');
    if (items.size() > table.header.cells.size()) {
        throw InputError(fmt::format("--columns names {} columns, and {} has {}", items.size(), table.name,
                                     table.header.cells.size()));
    }
    ColumnRoles roles(table.header.cells.size());
    for (std::size_t column = 0; column < items.size(); ++column) {
        const std::vector<std::string_view> parts = split(items[column], ':');
        if (const std::string_view key = trimmed(parts.front()); key != "-" && !key.empty()) {
            const Measurable* what = findMeasurable(key, among);
            if (what == nullptr) {
                std::vector<std::string_view> keys(among.size());
                std::ranges::transform(among, keys.begin(),
                                       [](const Measurable& own) -> std::string_view { return own.key; });
                throw InputError(fmt::format("--columns: there is no channel {}; {}", inQuotes(key),
                                             suggestion(key, keys)));
            }
            roles[column] = {*what, parts.size() > 1 ? std::string(trimmed(parts[1]))
                                                     : headingOf(table, column, among).unit};
        }
    }
    return roles;
}

std::vector<MeasuredSeries> seriesOf(const DataTable& table, const ColumnRoles& roles,
                                     const Measurable& abscissa) {
    requireOneNameEach(table, roles);
    const std::vector<ColumnPair> pairs = pairsOf(table, roles, abscissa);
    const ColumnReader reader(table, roles);
    std::vector<MeasuredSeries> all;
    std::size_t count = 0;
    for (const auto& [across, value] : pairs) {
        const Measurable& what = *roles[value].what;
        MeasuredSeries series{
            what, {}, static_cast<std::size_t>(std::ranges::count(all, what, &MeasuredSeries::what))};
        const bool sharesValues =
            std::ranges::count(pairs, value, &ColumnPair::value) > 1; // so a trial may miss a mark
        for (const DataTable::Row& row : table.rows) {
            const std::optional<double> x = reader.at(row, across);
            const std::optional<double> y = reader.at(row, value);
            if (x && y) {
                series.points.push_back({*x, *y});
            } else if (y && !sharesValues && abscissa == measurableTime() &&
                       cellAt(row.cells, across).empty()) {
                throw table.faultAt(row, "this measurement has no time");
            }
        }
        requireAtMost(count += series.points.size(), kMostMeasurements, "measurements");
        if (!series.points.empty()) {
            all.push_back(std::move(series));
        }
    }
    if (all.empty()) {
        throw table.faultAt(table.header, "there are no numbers under this header");
    }
    return all;
}

std::vector<MeasuredSeries> readMeasurements(std::string_view bytes, const std::string& name,
                                             const Measurables& among,
                                             const std::optional<std::string>& columns) {
    const DataTable table = readDataTable(bytes, name, among);
    ColumnRoles roles = columns ? chosenRoles(table, *columns, among) : guessRoles(table, among);
    if (!columns) {
        preferPositions(roles);
    }
    return seriesOf(table, roles);
}

} // namespace trackyard::experiment
