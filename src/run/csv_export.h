#pragma once

#include "io/csv_writer.h"
#include "run/history.h"

#include <functional>

namespace trackyard {

struct CsvRequest {
    std::vector<std::string> formulas;
    CsvFormat format;
    std::vector<std::string> headings; ///< of the time and each formula, if not their own names
    Tick every = 1;                    ///< steps between rows
};

/// A run, in SI units, as `trackyard-cli run --csv` writes it. It is made by a replay, and
/// `take` gets it a piece at a time, with the share that is done. Returns false if `take` did.
bool writeCsv(const CsvRequest& request, History history,
              const std::function<bool(std::string_view, double)>& take);

} // namespace trackyard
