#pragma once

// What people measure of a real car, and what the columns of their tables mean.

#include "experiment/data_table.h"

namespace trackyard::experiment {

/// What one column of a table is taken for.
struct ColumnRole {
    std::optional<Measurable> what; ///< nothing for a column that is left out
    std::string unit;               ///< as it was typed, or empty for the SI unit
    std::string name;               ///< that it was recognised by. It is empty if someone chose the role
};

using ColumnRoles = std::vector<ColumnRole>;

/// One quantity through one run of the real thing.
struct MeasuredSeries {
    Measurable what;
    std::vector<Vec2> points; ///< the time, or what else it was measured against, and the value, in SI units
    std::size_t run = 0;      ///< counted from 0, among the table's series of this quantity
};

/// Someone must say what the columns are.
struct UnclearColumns : InputError {
    explicit UnclearColumns(const InputError& error) : InputError(error) {}
};

/// From the headings. A column in seconds is the time, if none is named so.
ColumnRoles guessRoles(const DataTable& table, const Measurables& among);
/// Instruments work out speeds and accelerations from positions, so where there is a position the rest is
/// left out, and so are x and y where there is an s.
void preferPositions(ColumnRoles& roles);
/// From a list such as "time,-,y:cm", in the order of the columns. Throws an InputError.
ColumnRoles chosenRoles(const DataTable& table, std::string_view list, const Measurables& among);

/// Each column of values goes with the nearest column of the `abscissa` on the side where the table has its
/// first. A lone one goes with each of them, as the marks of several timed trials do. Throws an InputError
/// that names the line of anything that is wrong or ambiguous.
std::vector<MeasuredSeries> seriesOf(const DataTable& table, const ColumnRoles& roles,
                                     const Measurable& abscissa = measurableTime());

/// All of that, for a fit. `columns` is a list for `chosenRoles`.
std::vector<MeasuredSeries> readMeasurements(std::string_view bytes, const std::string& name,
                                             const Measurables& among = usualMeasurables(),
                                             const std::optional<std::string>& columns = std::nullopt);

} // namespace trackyard::experiment
