#include "experiment/fit.h"

#include "core/input_error.h"
#include "experiment/fit_problem.h"
#include "experiment/least_squares.h"
#include "experiment/statistics.h"
#include "io/own_cars.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace trackyard::experiment {
namespace {

constexpr Parameter kDelay{
    "delay", "Delay", "When the run starts, on the data's clock.", Unit::Second, {-kLongestRun, kLongestRun}};

/// With their starting values.
std::vector<Estimate> unknownsOf(const Scene& scene, const FitPlan& plan) {
    if (plan.paths.empty() || (plan.data.empty() && plan.rollOuts.empty())) {
        throw InputError(plan.paths.empty() ? "there is no parameter to fit"
                                            : "there are no measurements to fit to");
    }
    requireAtMost(plan.paths.size(), kMostFitted, "parameters");
    std::vector<Estimate> unknowns;
    for (const std::string& path : plan.paths) {
        const Variable variable = variableAt(scene, path);
        if (variable.whole || std::ranges::count(plan.paths, lowerCase(path), lowerCase) > 1) {
            throw InputError(fmt::format("{} cannot be fitted: {}", path,
                                         variable.whole ? "it is a whole number" : "it is named twice"));
        }
        const auto [least, most] = variable.parameter.limits;
        unknowns.push_back({path, variable.parameter, variable.value.value_or(std::clamp(0.0, least, most))});
    }
    return unknowns;
}

void addWarnings(Fit& result, const Solution& solution) {
    const std::vector<Estimate>& estimates = result.estimates;
    for (const std::size_t index : solution.idle) {
        result.warnings.push_back(fmt::format(
            "{} has no effect on what was measured, so it was left as it was", estimates[index].path));
    }
    for (const std::vector<std::size_t>& group : solution.tangled) {
        std::vector<std::string> names(group.size());
        std::ranges::transform(group, names.begin(),
                               [&](std::size_t index) { return estimates[index].path; });
        result.warnings.push_back(
            fmt::format("the data cannot tell {} apart: a change in one is made up for by another. Fit only "
                        "one of them, or measure over a wider range of speeds",
                        fmt::join(names, " and ")));
    }
    if (!solution.converged) {
        result.warnings.emplace_back("the search had not settled when it was ended");
    }
    for (const Estimate& estimate : estimates) {
        const auto [least, most] = estimate.parameter.limits;
        if (std::isfinite(estimate.error) && (estimate.value == least || estimate.value == most)) {
            result.warnings.push_back(fmt::format(
                "{} ended at its limit, so the track or the start may not be as they were measured",
                estimate.path));
        }
    }
    result.trustworthy = result.warnings.empty();
}

/// Where the misses are a large share of how far the first series went, no value of the parameters explains
/// the data.
void judge(Fit& result, const FitPlan& plan, const Course& course) {
    double travel = plan.rollOuts.empty() ? 1e-9 : std::ranges::max(plan.rollOuts);
    for (std::size_t k = 0; k < plan.data.size(); ++k) {
        if (plan.data[k].what.unit == plan.unit()) {
            const auto [least, most] = extentOf(plan.data[k], &Vec2::y);
            travel = std::max({travel, most - least, std::abs(most - course.at(0, k))});
        }
    }
    if (result.rms > 0.1 * travel) {
        result.warnings.emplace_back(
            "the model is a poor match; check the units, the track, and where the car and the clock start");
        result.trustworthy = false;
    }
}

std::size_t countOf(const FitPlan& plan) {
    std::size_t count = plan.rollOuts.size();
    for (const MeasuredSeries& series : plan.data) {
        count += series.points.size();
    }
    return count;
}

void addCurves(Fit& result, const FitPlan& plan, const Course& course) {
    constexpr std::size_t kMostPoints = 1000;
    for (std::size_t k = 0; k < plan.data.size(); ++k) {

        std::vector<Vec2>& curve = result.curves.emplace_back();
        for (std::size_t i = 0; i < course.times.size(); i += 1 + course.times.size() / kMostPoints) {
            curve.push_back({course.times[i], course.values[k][i]});
        }
    }
}

/// If it is cancelled, this is the best that had been tried, which has not converged.
std::optional<Solution> solveOrStop(const FitProblem& problem, const Numbers& start,
                                    const std::vector<Interval>& limits, const ParallelJob& job) {
    std::mutex mutex;
    std::optional<Solution> best;
    const auto costOf = [](const Numbers& misses) {
        return std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0);
    };
    const auto residualsAt = [&](const Numbers& values) {
        const std::variant<Course, Mishap> run = problem.run(values, job);
        const auto* course = std::get_if<Course>(&run);
        std::optional<Numbers> misses =
            course != nullptr ? std::optional(problem.weighted(problem.missesOf(*course, values)))
                              : std::nullopt;
        const std::scoped_lock lock(mutex);
        if (misses && (!best || costOf(*misses) < costOf(best->residuals))) {
            best = {values, *misses, Numbers(values.size(), kInfinity)};
        }
        return misses;
    };
    try {
        return leastSquares(residualsAt, start, limits, job);
    } catch (const Cancelled&) {
        return best ? best : throw Cancelled();
    }
}

/// It has the series of the rider's model, and that one's sources for the values that are the same.
GarageEntry newEntryFor(Rider rider, const Scene& scene, const std::string& name) {
    const GarageEntry* model = findEntry(scene.garage, rider.model);
    GarageEntry entry = model != nullptr ? *model : GarageEntry();
    if (&entry.vehicle.spec.kind() == &rider.vehicle.spec.kind()) {
        const Fields now = fields(rider.vehicle);
        for (const Field& old : fields(entry.vehicle)) {
            if (old.get() != findField(now, old.parameter.key).get()) {
                entry.setSource(old.parameter.key, Source::Estimated);
            }
        }
    }
    entry.id = ownId(name);
    entry.vehicle = rider.vehicle;
    entry.vehicle.name = name;
    const RiderKind& kind = entry.vehicle.spec.kind();
    kind.keepLists(entry.vehicle.spec, kind.blank()); // a script stays with the scene
    return entry;
}

} // namespace

std::vector<Setting> Fit::settings() const {
    std::vector<Setting> all;
    std::ranges::transform(estimates, std::back_inserter(all),
                           [](const Estimate& own) { return Setting{own.path, own.value}; });
    return all;
}

Fit fit(const Scene& scene, const FitPlan& plan, const ParallelJob& job) {
    Fit result{.estimates = unknownsOf(scene, plan), .unit = plan.unit()};
    FitProblem problem(scene, plan);
    const std::size_t count = countOf(plan);
    if (const std::size_t unknowns = plan.paths.size() + problem.delayCount(); count < unknowns) {
        throw InputError(
            fmt::format("{} values cannot be found from {} measurement{}; measure more, or fit fewer",
                        unknowns, count, count == 1 ? "" : "s"));
    }
    Numbers start(plan.paths.size());
    std::ranges::transform(result.estimates, start.begin(), &Estimate::value);
    for (const double delay : problem.alignClocks(start, job)) {
        const std::size_t run = start.size() - plan.paths.size();
        result.estimates.push_back(
            {run == 0 ? "delay" : fmt::format("delay of run {}", run + 1), kDelay, delay});
        start.push_back(delay);
    }
    std::vector<Interval> limits(start.size());
    std::ranges::transform(result.estimates, limits.begin(),
                           [](const Estimate& own) { return own.parameter.limits; });
    const std::optional<Solution> solution = solveOrStop(problem, start, limits, job);
    if (!solution) {
        throw InputError("the model cannot be run: " + std::get<Mishap>(problem.run(start, job)).message);
    }
    const ParallelJob unstoppable;
    const Course course = std::get<Course>(problem.run(solution->values, unstoppable));
    if (!plan.rollOuts.empty() && !course.stops) {
        throw InputError("the car does not stop on this track, whatever the values; make the track longer "
                         "than the roll-out");
    }

    const double squares = std::inner_product(solution->residuals.begin(), solution->residuals.end(),
                                              solution->residuals.begin(), 0.0);
    const auto freedom = static_cast<double>(count - start.size());
    const double noise = freedom > 0 ? std::sqrt(squares / freedom) : plan.precision;
    const double factor = studentFactor(freedom > 0 ? freedom : 1e6);
    for (std::size_t i = 0; i < start.size(); ++i) {
        Estimate& own = result.estimates[i];
        own.value = i < plan.paths.size() ? solution->values[i]
                                          : problem.releaseOf(i - plan.paths.size(), solution->values);
        own.error = std::isinf(solution->unitErrors[i]) ? kInfinity : noise * solution->unitErrors[i];
        own.interval = {own.value - factor * own.error, own.value + factor * own.error};
    }
    result.residuals = problem.missesOf(course, solution->values);
    result.rms = std::sqrt(squares / static_cast<double>(count));
    addWarnings(result, *solution);
    judge(result, plan, course);
    if (freedom == 0) {
        result.warnings.push_back(fmt::format(
            "there are no spare measurements, so the uncertainty assumes that each is good to {}",
            result.unit == Unit::Metre ? fmt::format("{:g} cm", 100 * plan.precision)
                                       : fmt::format("{:g} {}", plan.precision, symbol(result.unit))));
    }
    result.delays.assign(result.estimates.begin() + std::ssize(plan.paths), result.estimates.end());
    result.estimates.resize(plan.paths.size());
    addCurves(result, plan, course);
    return result;
}

GarageEntry keepFitted(Garage& own, const std::string& name, const Scene& scene, const FitPlan& plan,
                       const Fit& result) {
    Scene fitted = withSettings(scene, result.settings());
    Rider& rider = fitted.riders[findId(plan.body, idsOf(fitted.riders), "rider")];
    auto old = std::ranges::find(own, name, [](const GarageEntry& entry) { return entry.vehicle.name; });
    old = old != own.end() ? old : std::ranges::find(own, ownId(name), &GarageEntry::id);
    GarageEntry entry = old != own.end() ? *old : newEntryFor(rider, scene, name);
    if (kindOf(entry.vehicle) != kindOf(rider.vehicle)) {
        throw InputError(fmt::format("your {} is a {}, and the fitted one a {}; choose another name",
                                     inQuotes(name), kindOf(entry.vehicle), kindOf(rider.vehicle)));
    }
    const Fields table = fields(entry.vehicle);
    bool any = false;
    for (const Estimate& estimate : result.estimates) {
        if (lowerCase(estimate.path).starts_with(lowerCase(rider.id) + '.') &&
            findWord(estimate.parameter.key, keysOf(table))) {
            findField(table, estimate.parameter.key)
                .set(findField(fields(rider.vehicle), estimate.parameter.key).get());
            entry.setSource(estimate.parameter.key, Source::Measured);
            any = true;
        }
    }
    if (!any) {
        throw InputError("none of the fitted values belongs to the car itself");
    }
    for (const Estimate& estimate :
         old != own.end() ? std::span(result.estimates) : std::span<const Estimate>()) {
        entry.vehicle.spec.kind().keepFitted(entry.vehicle.spec, rider.vehicle.spec, estimate.parameter.key);
    }
    validate(fields(entry));
    putEntry(own, entry);
    return entry;
}

} // namespace trackyard::experiment
