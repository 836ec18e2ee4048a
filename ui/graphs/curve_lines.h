#pragma once

// From what a signal has recorded to the points of its line.

#include "ui/graphs/curves.h"
#include "ui/graphs/picture.h"

namespace trackyard::ui {

/// The slices of time in which an X-Y graph of so many ticks is drawn.
int pathColumns(TickRange ticks);

/// These fill in a line's points, its breaks and how many of the points are of the race.
void traceAgainstTime(Line& line, const Signal& y, TickRange ticks, int columns);
void tracePath(Line& line, const Signal& x, const Signal& y, TickRange ticks);

/// The tick is moved to where the value is known exactly, which is less than a pixel away.
struct Sample {
    Tick tick = 0;
    double value = 0; ///< as it is shown
};
std::optional<Sample> sampleOf(const Signal& signal, TickRange shown, Tick tick);

} // namespace trackyard::ui
