#pragma once

// What an energy graph shows.

#include "ui/graphs/composition.h"

namespace trackyard::ui {

/// The shares as bands, with gains stacked upwards and what is negative downwards, and lines for the total
/// and the rest.
void addEnergyLines(Picture& picture, const Composition& graph, int columns);
/// At a tick. Those that stay at zero through the run are left out.
std::vector<EnergyBar> energyBarsAt(const Composition& graph, Tick tick);

} // namespace trackyard::ui
