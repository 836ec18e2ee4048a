#pragma once

#include "core/parameter.h"

namespace trackyard {

struct Tape {
    Vec3 from; ///< m
    Vec3 to;

    friend bool operator==(const Tape&, const Tape&) = default;
};

/// It goes by the run's clock, so slow motion does not fool it.
struct Stopwatch {
    std::optional<double> started; ///< s
    std::optional<double> stopped; ///< s

    /// What it shows (s) at a time of the run.
    double reading(double time) const;

    friend bool operator==(const Stopwatch&, const Stopwatch&) = default;
};

/// A light gate across all lanes of a track.
struct Gate {
    std::string id;
    std::string track;
    double s = 0; ///< m

    friend bool operator==(const Gate&, const Gate&) = default;
};

/// Those that lie in a scene. None has any effect on a run.
struct MeasuringTools {
    std::optional<Tape> tape;
    std::optional<double> referenceHeight; ///< m: the y from which heights and gravitational energy are shown
    std::optional<Stopwatch> stopwatch;
    std::vector<Gate> gates;

    friend bool operator==(const MeasuringTools&, const MeasuringTools&) = default;
};

inline constexpr std::size_t kMostGates = 26;

Fields fields(Tape& tape);
Fields fields(Stopwatch& stopwatch);
Fields fields(Gate& gate);
Fields fields(MeasuringTools& tools);

/// Under the first letter that is free. Throws an InputError if there are too many.
void addGate(MeasuringTools& tools, const std::string& track, double s);

} // namespace trackyard
