#pragma once

// What the headings of a collector's spreadsheet mean.

#include "core/quantity.h"
#include "world/garage.h"

namespace trackyard {

struct Column {
    enum class Holds : std::uint8_t { Datum, Origin };

    std::string_view key; ///< of a garage entry's parameter, or "kind"
    Holds holds = Holds::Datum;
    std::optional<Measure> measure; ///< if the heading names one, as "Weight (oz)" does
    bool isFigure = false;          ///< a number that may have decimals
};

/// Nothing for a heading that is not known.
std::optional<Column> columnOf(std::string_view heading);

/// The columns that an export has: each parameter of each kind, and the sources of those that people measure.
std::vector<Column> exportedColumns(const Garage& cars);
std::string headingOf(const Column& column);

} // namespace trackyard
