#pragma once

#include "experiment/measurable.h"

namespace trackyard::experiment {

/// What can be made of a column's heading.
struct Heading {
    const Measurable* what = nullptr; ///< null if its name is not known
    std::string name;                 ///< in lower case, without its unit and its run
    std::string unit;                 ///< as it was typed
};

/// From such as "t", "x [cm]", "s/m", "distance in ft", "Time 2 (s)", "Latest: Position (m)" or "Speed (m/s)
/// Run #1". The rules are these: brackets hold the unit; a run's name stands before a colon, after the unit
/// or after a comma, or it ends in a number.
Heading readHeading(std::string_view cell, const Measurables& among);

/// Without the brackets or the slash around it.
std::string_view bareUnit(std::string_view text);

} // namespace trackyard::experiment
