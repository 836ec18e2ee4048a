#pragma once

#include "experiment/fit.h"
#include "experiment/least_squares.h"

namespace trackyard::experiment {

/// One run of the model.
struct Course {
    std::vector<double> times;               ///< s; at least one
    std::vector<std::vector<double>> values; ///< for each series of the data, at those times
    double rollOut = 0;                      ///< m
    bool stops = false;

    /// Before the release it stands at its start. A car that has been caught at the finish goes on as it was
    /// going, so that one that is too early still shows it.
    double at(double time, std::size_t series) const;
};

/// The misses of the model for any values of the unknowns, which are the plan's parameters and then a delay
/// for each run.
class FitProblem {
public:
    /// Throws an InputError if the data do not suit the scene.
    FitProblem(const Scene& scene, const FitPlan& plan);

    std::size_t delayCount() const { return origins_.size(); }
    /// Slides each run of the data along the model with these values, and returns the delays that fit best.
    /// Each then counts from an origin of its own, so that it is small however late the clock starts.
    Numbers alignClocks(const Numbers& values, const ParallelJob& job);
    /// The time (s) on a run's own clock at which it starts.
    double releaseOf(std::size_t run, const Numbers& values) const;

    std::variant<Course, Mishap> run(const Numbers& values, const ParallelJob& job) const;
    /// Each is in its own unit.
    Numbers missesOf(const Course& course, const Numbers& values) const;
    /// The same, all in the plan's unit.
    Numbers weighted(Numbers misses) const;

private:
    std::variant<Course, Mishap> runUntil(double until, const Numbers& values, const ParallelJob& job) const;
    double lastTime(const Numbers& values) const;
    double bestRelease(std::size_t run, const Course& course) const;
    double weightOf(const MeasuredSeries& series) const;

    const Scene& scene_;
    const FitPlan& plan_;
    std::size_t body_;
    std::vector<double> origins_;  ///< s
    double longest_ = kLongestRun; ///< s that any trial needs to run
};

/// From the least to the greatest of one coordinate.
Interval extentOf(const MeasuredSeries& series, double Vec2::* coordinate);

} // namespace trackyard::experiment
