#pragma once

#include "core/vec3.h"
#include <string>
#include <vector>

namespace trackyard::survey {

/// One point of a road, as a file gives it.
struct Mark {
    Vec2 at;              ///< m east and north
    double height = 0;    ///< m
    double width = 0;     ///< m
    std::size_t line = 0; ///< of the file, counted from 1
};

struct CentreLine {
    std::vector<Mark> marks;
    bool hasHeights = false;
    bool hasWidths = false;
};

/// A table of x and y, or of latitude and longitude, which may have heights and widths. Throws an InputError
/// that names the line of a fault.
CentreLine readTable(std::string_view bytes, const std::string& name);
/// The first track or route of a GPX file, likewise.
CentreLine readGpx(std::string_view text, const std::string& name);

/// Turns places that are given as longitude and latitude, in degrees, into metres from the first.
void flatten(std::vector<Mark>& marks);
/// Throws an InputError unless there is such a place on Earth.
void requireOnEarth(Vec2 degrees);

} // namespace trackyard::survey
