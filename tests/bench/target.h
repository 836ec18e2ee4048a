#pragma once

#include <benchmark/benchmark.h>

#include <string>

namespace trackyard::bench {

/// Reports a figure, and the most that it may be, for the table that main.cpp prints.
inline void reportFigure(benchmark::State& state, double measured, double target, const std::string& unit) {
    state.counters["measured"] = measured;
    state.counters["target"] = target;
    state.SetLabel(unit);
}

} // namespace trackyard::bench
