#pragma once

// Going through a run again, on any thread, for what was not kept.

#include "run/formula.h"
#include "run/history.h"
#include "run/series.h"

#include <stop_token>

namespace trackyard {

/// Calls `visit` at each tick of the range that the history has reached, for as long as it returns true.
void replay(History history, TickRange range, const std::function<bool(const Model&, const State&)>& visit);

/// A series of each formula over the range. They are cut short if a stop is requested.
std::vector<Series> sample(const History& history, const std::vector<Formula>& formulas, TickRange range,
                           const std::stop_token& stop = {});

} // namespace trackyard
