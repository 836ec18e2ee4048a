#include "experiment/fit_problem.h"

#include "run/formula.h"

#include <algorithm>
#include <fmt/format.h>

namespace trackyard::experiment {
namespace {

constexpr double kMostSamples = 20'000;
constexpr double kLongestRollOut = 600; ///< s
constexpr double kLatestFirstReading =
    60; ///< s after the release, as far as the search for a clock's start goes

/// Follows one run, and notes what was measured of it.
class CourseWatcher {
public:
    CourseWatcher(const FitPlan& plan, std::size_t body, double until)
        : plan_(plan), body_(body), until_(until),
          stride_(static_cast<Tick>(1 + std::max(0.0, until) / kStep / kMostSamples)) {}

    Course course;

    /// Returns whether the run must go on.
    bool see(const Model& model, const State& state) {
        if (state.tick == 0) {
            for (const MeasuredSeries& series : plan_.data) {
                channels_.push_back(compileFormula(model, withBodyRenamed(series.what.formula, kEachRider,
                                                                          bodyIds(model.scene)[body_]))
                                        .channel);
            }
            course.values.resize(channels_.size());
        }
        const bool isRider = body_ < model.scene.riders.size();
        const Kinematics motion = isRider ? kinematicsOf(model, state, body_) : Kinematics();
        const Outcome outcome = isRider ? resultOf(state, body_).outcome : Outcome::Running;
        if (outcome == Outcome::Finished && norm(motion.velocity) == 0 &&
            model.surfaces.endsAtFinish(motion.location) && state.tick > 0) {
            return false;
        }
        sample({model, state});
        const bool rolling =
            !plan_.rollOuts.empty() && rollsOn(model, motion, outcome) && state.time() < kLongestRollOut;
        return rolling || course.times.back() <= until_;
    }

private:
    /// A derivative must be read at every step, whether or not it is kept.
    void sample(const Instant& now) {
        const bool kept = now.state().tick % stride_ == 0;
        course.times.resize(course.times.size() + (kept ? 1 : 0), now.state().time());
        for (std::size_t i = 0; i < channels_.size(); ++i) {
            const double value = channels_[i].read(now);
            course.values[i].resize(course.times.size(), std::isfinite(value) ? value : 0);
        }
    }

    bool rollsOn(const Model& model, const Kinematics& motion, Outcome outcome) {
        const double s = model.surfaces.progress(motion.location);
        const double speed = norm(motion.velocity);
        start_ = start_.value_or(s);
        fastest_ = std::max(fastest_, speed);
        course.stops =
            outcome == Outcome::Stopped || (speed < 1e-3 * fastest_ && outcome == Outcome::Running &&
                                            model.scene.riders[body_].vehicle.can(Ability::Driven));
        // One that leaves the track would have gone further by about this much, which leads the search the
        // right way.
        if (!motion.airborne && outcome != Outcome::Floor) {
            course.rollOut = std::abs(s - *start_) + (course.stops ? 0 : speed * speed / 0.4);
        }
        return !course.stops && (outcome == Outcome::Running || speed > 0);
    }

    const FitPlan& plan_;
    std::size_t body_;
    double until_;
    Tick stride_;
    std::vector<Channel> channels_;
    std::optional<double> start_; ///< m
    double fastest_ = 0;          ///< m/s
};

} // namespace

Interval extentOf(const MeasuredSeries& series, double Vec2::* coordinate) {
    const auto [least, most] = std::ranges::minmax(series.points, {}, coordinate);
    return {least.*coordinate, most.*coordinate};
}

double Course::at(double time, std::size_t series) const {
    const std::vector<double>& own = values[series];
    if (times.size() < 2 || time <= 0) {
        return own.front();
    }
    const auto next =
        static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin());
    return mix(own[next - 1], own[next], (time - times[next - 1]) / (times[next] - times[next - 1]));
}

FitProblem::FitProblem(const Scene& scene, const FitPlan& plan)
    : scene_(scene), plan_(plan),
      body_(plan.rollOuts.empty() ? findId(plan.body, bodyIds(scene), "body")
                                  : findId(plan.body, idsOf(scene.riders), "rider")) {
    for (const MeasuredSeries& series : plan.data) {
        const Interval times = extentOf(series, &Vec2::x);
        if (times.most - (plan.fitsDelay ? times.least : 0) > kLongestRun) {
            throw InputError(
                plan.fitsDelay
                    ? fmt::format("the measurements last longer than the longest run, of {} s", kLongestRun)
                    : fmt::format("the table's clock reaches {:g} s, so it did not start with the run; fit "
                                  "the clock's start too (--delay)",
                                  times.most));
        }
        origins_.resize(plan.fitsDelay ? std::max(origins_.size(), series.run + 1) : 0);
    }
}

double FitProblem::releaseOf(std::size_t run, const Numbers& values) const {
    return origins_.empty() ? 0 : origins_[run] + values[plan_.paths.size() + run];
}

double FitProblem::lastTime(const Numbers& values) const {
    double last = 0;
    for (const MeasuredSeries& series : plan_.data) {
        last = std::max(last, extentOf(series, &Vec2::x).most - releaseOf(series.run, values));
    }
    return last;
}

double FitProblem::weightOf(const MeasuredSeries& series) const {
    const auto rangeOf = [](const MeasuredSeries& own) {
        const auto [least, most] = extentOf(own, &Vec2::y);
        return most > least ? most - least : 1;
    };
    return series.what.unit == plan_.unit() ? 1 : rangeOf(plan_.data.front()) / rangeOf(series);
}

double FitProblem::bestRelease(std::size_t run, const Course& course) const {
    constexpr int kTries = 1000;
    constexpr std::size_t kPointsTried = 200;
    std::vector<double> weights;
    Interval times{kInfinity, -kInfinity};
    for (const MeasuredSeries& series : plan_.data) {
        weights.push_back(series.run == run ? weightOf(series) : 0);
        const Interval own = series.run == run ? extentOf(series, &Vec2::x) : times;
        times = {std::min(times.least, own.least), std::max(times.most, own.most)};
    }
    const auto costOf = [&](double release) {
        double cost = 0;
        for (std::size_t k = 0; k < plan_.data.size(); ++k) {
            const std::vector<Vec2>& points = plan_.data[k].points;
            for (std::size_t i = 0; i < points.size() && weights[k] > 0;
                 i += 1 + points.size() / kPointsTried) {
                cost += std::pow(weights[k] * (points[i].y - course.at(points[i].x - release, k)), 2);
            }
        }
        return cost;
    };
    std::vector<double> releases;
    for (const double earliest :
         {2 * times.least - times.most, times.least - course.times.back()}) { // finely, and then widely
        for (int i = 0; i < kTries; ++i) {
            releases.push_back(mix(earliest, times.most, 1.0 * i / kTries));
        }
    }
    std::vector<double> costs(releases.size());
    std::ranges::transform(releases, costs.begin(), costOf);
    return releases[static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin())];
}

Numbers FitProblem::alignClocks(const Numbers& values, const ParallelJob& job) {
    constexpr double kStart = 1; // s, which gives the search a scale for its steps
    if (origins_.empty()) {
        return {};
    }
    double span = 0;
    for (const MeasuredSeries& series : plan_.data) {
        span = std::max(span, extentOf(series, &Vec2::x).most - extentOf(series, &Vec2::x).least);
    }
    const std::variant<Course, Mishap> first =
        runUntil(span + std::min(scene_.duration, kLatestFirstReading), values, job);
    if (const auto* mishap = std::get_if<Mishap>(&first)) {
        throw InputError("the model cannot be run: " + mishap->message);
    }
    for (std::size_t run = 0; run < origins_.size(); ++run) {
        origins_[run] = bestRelease(run, std::get<Course>(first)) - kStart;
    }
    Numbers all = values;
    all.resize(values.size() + origins_.size(), kStart);
    longest_ = 2 * lastTime(all) + 1;
    return {all.end() - std::ssize(origins_), all.end()};
}

std::variant<Course, Mishap> FitProblem::run(const Numbers& values, const ParallelJob& job) const {
    return runUntil(std::min(lastTime(values), longest_), values, job);
}

std::variant<Course, Mishap> FitProblem::runUntil(double until, const Numbers& values,
                                                  const ParallelJob& job) const {
    std::vector<Setting> settings;
    settings.reserve(plan_.paths.size());
    for (const std::string& path : plan_.paths) {
        settings.push_back({path, values[settings.size()]});
    }
    CourseWatcher watcher(plan_, body_, until);
    const Watcher watch = [&](const Model& model, const State& state, std::span<const Event>) {
        return watcher.see(model, state);
    };
    const Trial trial = runTrial([&] { return withSettings(scene_, settings); }, job, watch, Until::Told);
    return trial.mishap ? std::variant<Course, Mishap>(*trial.mishap) : std::move(watcher.course);
}

Numbers FitProblem::missesOf(const Course& course, const Numbers& values) const {
    Numbers misses;
    for (std::size_t k = 0; k < plan_.data.size(); ++k) {
        const double release = releaseOf(plan_.data[k].run, values);
        for (const auto& [time, value] : plan_.data[k].points) {
            misses.push_back(value - course.at(time - release, k));
        }
    }
    for (const double distance : plan_.rollOuts) {
        misses.push_back(distance - course.rollOut);
    }
    return misses;
}

Numbers FitProblem::weighted(Numbers misses) const {
    auto miss = misses.begin();
    for (const MeasuredSeries& series : plan_.data) {
        miss = std::transform(miss, miss + std::ssize(series.points), miss,
                              [weight = weightOf(series)](double own) { return weight * own; });
    }
    return misses;
}

} // namespace trackyard::experiment
