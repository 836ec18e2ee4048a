// The values of some parameters that bring the model nearest to what was measured.
#pragma once

#include "experiment/measurements.h"
#include "experiment/trial.h"

namespace trackyard::experiment {

struct FitPlan {
    std::string body;
    std::vector<std::string> paths;
    std::vector<MeasuredSeries> data; ///< against time
    bool fitsDelay = false;           ///< each run's clock may have started before or after its release
    std::vector<double> rollOuts;     ///< m along the track from its start, to where it stopped
    double precision =
        0.01; ///< in `unit`: a measurement's standard error, where there are too few to show it

    /// That of the first series. The misses of a series in another count as the same share of its range.
    Unit unit() const { return data.empty() ? Unit::Metre : data.front().what.unit; }
};

struct Estimate {
    std::string path;
    Parameter parameter;
    double value = 0;
    double error = 0;  ///< its standard error; infinite if the data do not settle it
    Interval interval; ///< of 95% confidence
};

struct Fit {
    std::vector<Estimate> estimates; ///< one for each path
    std::vector<Estimate> delays;    ///< for each run of the data, the s on its clock at which it starts
    std::vector<double>
        residuals;  ///< each measurement less the model, series by series, and then the roll-outs
    double rms = 0; ///< in the plan's unit
    Unit unit = Unit::Metre;
    std::vector<std::vector<Vec2>>
        curves; ///< the fitted model for each series, against the time since its release
    std::vector<std::string> warnings;
    bool trustworthy = true; ///< it has converged, and the data settle every value

    std::vector<Setting> settings() const;
};

inline constexpr std::size_t kMostFitted = 8;

/// Throws an InputError for a bad plan, or if the model cannot be run.
Fit fit(const Scene& scene, const FitPlan& plan, const ParallelJob& job);

/// Puts the fitted values, marked as measured, into the user's car of this name, and returns that car. One
/// that is there already keeps all else that it has. A new one is the fitted rider's vehicle. Throws an
/// InputError if none of the values is the rider's own, or if the car that is there is of another kind.
GarageEntry keepFitted(Garage& own, const std::string& name, const Scene& scene, const FitPlan& plan,
                       const Fit& result);

} // namespace trackyard::experiment
