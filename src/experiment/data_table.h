#pragma once

#include "core/input_error.h"
#include "experiment/measurable.h"
#include "io/spreadsheet.h"

namespace trackyard::experiment {

/// A table of measurements as cells of text, before anything is made of its columns.
struct DataTable {
    struct Row {
        std::size_t line = 0; ///< counted from 1
        Cells cells;
    };

    std::string name; ///< for messages
    Row header;       ///< It has a cell for each column. They are empty if the table has no headings
    Cells units;      ///< from a row of their own, if there is one
    std::vector<Row> rows;
    char separator = ',';
    bool turned = false; ///< it was written with a row for each quantity, so its lines are the file's columns

    /// With the name and the line before it.
    InputError faultAt(const Row& row, std::string_view fault) const;
};

/// Finds the headings and the numbers in a table as people and instruments save or paste one. Throws an
/// InputError if it has neither.
DataTable readDataTable(std::string_view bytes, const std::string& name,
                        const Measurables& among = usualMeasurables());

/// Whether an instrument or a person left this cell without a reading.
bool isMissing(std::string_view cell);

} // namespace trackyard::experiment
