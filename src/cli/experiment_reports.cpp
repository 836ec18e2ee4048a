#include "cli/experiment_reports.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <ranges>

namespace trackyard::cli {
namespace {

using Json = nlohmann::ordered_json;
using namespace experiment;

std::string textOf(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string withUnit(double value, Unit unit, int digits = 6) {
    return fmt::format("{:.{}g}{}{}", value, digits, isSpaced(symbol(unit)) ? " " : "", symbol(unit));
}

Json toJson(const Chance& chance) {
    return {{"value", chance.value}, {"low", chance.interval.least}, {"high", chance.interval.most}};
}

std::string chanceText(const Chance& chance) {
    return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * chance.value, 100 * chance.interval.least,
                       100 * chance.interval.most);
}

std::string timeText(std::optional<double> time) {
    return time ? fmt::format("{:.4f} s", *time) : "";
}

void addProspect(Json& json, const Prospect& prospect) {
    json["win"] = toJson(prospect.winning);
    json["finish"] = toJson(prospect.finishing);
    json["mean_time"] = prospect.meanTime ? Json(*prospect.meanTime) : Json();
}

Json toJson(const Luck& luck, int runs, std::size_t failed) {
    Json json{{"runs", runs}, {"failed", failed}, {"seed", luck.seed}, {"scatter", Json::object()}};
    for (const auto& [key, spread] : luck.scatter) {
        json["scatter"][key] = spread;
    }
    return json;
}

std::string luckText(const Luck& luck) {
    std::string text;
    for (const auto& [key, spread] : luck.scatter) {
        text += fmt::format("{}{} by {:g}%", text.empty() ? "Scatter: " : ", ", oneLine(key), 100 * spread);
    }
    return fmt::format("{}. Seed {}.", text.empty() ? "No scatter" : text, luck.seed);
}

Json toJson(const Heat& heat, const TournamentPlan& plan) {
    Json json{{"round", heat.round}, {"standings", Json::array()}};
    for (const Standing& standing : heat.trial.standings) {
        const std::size_t entrant = heat.entrantOf(standing);
        json["standings"].push_back(
            {{"id", plan.entrants[entrant].id},
             {"lane", std::ranges::find(heat.lanes, entrant) - heat.lanes.begin() + 1},
             {"place", standing.place},
             {"outcome", keyword(standing.result.outcome)},
             {"time", standing.result.time}});
    }
    return json;
}

/// One that is not finite becomes null.
Json toJson(const Estimate& estimate) {
    return {{"value", estimate.value},
            {"error", estimate.error},
            {"low", estimate.interval.least},
            {"high", estimate.interval.most}};
}

/// As a table has them: run by run and row by row, and then the roll-outs.
std::vector<double> residualsByRow(const Fit& fit, const FitPlan& plan) {
    std::multimap<std::pair<std::size_t, double>, double> ordered;
    auto next = fit.residuals.begin();
    for (const MeasuredSeries& series : plan.data) {
        for (const Vec2 point : series.points) {
            ordered.emplace(std::pair(series.run, point.x), *next++);
        }
    }
    std::vector<double> residuals;
    std::ranges::copy(std::views::values(ordered), std::back_inserter(residuals));
    residuals.insert(residuals.end(), next, fit.residuals.end());
    return residuals;
}

} // namespace

std::string report(const Limit& limit, const Range& range, Unit unit, const Trigger& trigger, Format format) {
    const std::string event = fmt::format("{}:{}", oneLine(trigger.body), trigger.word());
    std::string note;
    if (limit.changes.empty()) {
        note = fmt::format(
            "The outcome never changes: {} happens in {} run{} from {} to {}.", event,
            std::ranges::any_of(limit.probes, &Probe::happens) ? "every" : "no",
            std::ranges::any_of(limit.probes, [](const Probe& probe) { return probe.mishap.has_value(); })
                ? " that gave a result"
                : "",
            withUnit(range.from, unit), withUnit(range.to, unit));
    } else if (limit.changes.size() > 1) {
        note =
            fmt::format("The outcome changes more than once in this range: {} times.", limit.changes.size());
    }
    Json json{{"path", range.path},
              {"event", event},
              {"value", limit.changes.empty() ? Json() : Json(limit.changes.front().value())},
              {"changes", Json::array()},
              {"runs", limit.probes.size()}};
    std::string text = note.empty() ? "" : note + '\n';
    for (const Change& change : limit.changes) {
        json["changes"].push_back({{"value", change.value()},
                                   {"below", change.below},
                                   {"above", change.above},
                                   {"happens", change.happensAbove ? "above" : "below"}});
        text +=
            fmt::format("{} happens {}{} {} = {}: at {:.10g}, and not at {:.10g}.\n", event,
                        change.whole ? "at and " : "", change.happensAbove ? "above" : "below", range.path,
                        withUnit(change.value(), unit), change.happensAbove ? change.above : change.below,
                        change.happensAbove ? change.below : change.above);
    }
    if (!note.empty()) {
        json["note"] = note;
    }
    return format == Format::Json ? textOf(json) : text;
}

std::string report(const Odds& odds, const Scene& scene, const Luck& luck, int runs, Format format) {
    Json json = toJson(luck, runs, odds.failed.size());
    std::vector<Row> rows{{"Rider", "Name", "Wins", "Finishes", "Mean time"}};
    for (std::size_t i = 0; i < scene.riders.size(); ++i) {
        const Prospect& own = odds.prospects[i];
        json["odds"].push_back({{"body", scene.riders[i].id}});
        addProspect(json["odds"].back(), own);
        rows.push_back({scene.riders[i].id, oneLine(scene.riders[i].vehicle.name), chanceText(own.winning),
                        chanceText(own.finishing), timeText(own.meanTime)});
    }
    return format == Format::Json ? textOf(json)
                                  : fmt::format("{}\n{} runs, with 95% confidence intervals. {}\n",
                                                alignedTable(rows), runs, luckText(luck));
}

std::string report(const Tournament& result, const TournamentPlan& plan, Format format) {
    Json json = toJson(plan.luck, plan.repeats, result.failed.size());
    json["format"] = kFormatWords.at(static_cast<std::size_t>(plan.format));
    std::vector<Row> rows{
        {"Place", "Car", "Name", "Round", "Points", "Finished", "Mean time", "Title", "Finishes"}};
    for (const auto& [entrant, round, points, heats, finishes, time, place] : result.table) {
        const GarageEntry& entry = plan.entrants[entrant];
        json["table"].push_back({{"id", entry.id},
                                 {"place", place},
                                 {"round", round},
                                 {"points", points},
                                 {"heats", heats},
                                 {"finishes", finishes},
                                 {"time", time}});
        addProspect(json["table"].back(), result.prospects[entrant]);
        rows.push_back({std::to_string(place), entry.id, oneLine(entry.vehicle.name), std::to_string(round),
                        std::to_string(points), fmt::format("{} of {}", finishes, heats),
                        timeText(finishes > 0 ? std::optional(time / finishes) : std::nullopt),
                        chanceText(result.prospects[entrant].winning),
                        chanceText(result.prospects[entrant].finishing)});
    }
    for (const Heat& heat : result.heats) {
        json["heats"].push_back(toJson(heat, plan));
    }
    for (Row& row : rows) {
        row.resize(row.size() - (plan.repeats > 1 ? 0 : 2));
    }
    const std::string odds =
        plan.repeats > 1
            ? fmt::format(" The chances are over {} such tournaments, with 95% confidence intervals.",
                          plan.repeats)
            : "";
    return format == Format::Json ? textOf(json)
                                  : fmt::format("{}\n{} heats.{} {}\n", alignedTable(rows),
                                                result.heats.size(), odds, luckText(plan.luck));
}

std::string report(const Fit& fit, const FitPlan& plan, Format format) {
    Json json{{"values", Json::object()},
              {"rms", fit.rms},
              {"warnings", fit.warnings},
              {"residuals", residualsByRow(fit, plan)}};
    std::vector<Estimate> all = fit.estimates;
    for (const Estimate& estimate : all) {
        json["values"][estimate.path] = toJson(estimate);
    }
    for (const Estimate& delay : fit.delays) {
        json["delay"] = toJson(fit.delays.front());
        json["delays"].push_back(toJson(all.emplace_back(delay)));
    }
    std::vector<Row> rows{{"Parameter", "Value", "Standard error", "95% interval"}};
    for (const auto& [path, parameter, value, error, interval] : all) {
        rows.push_back(
            {path, withUnit(value, parameter.unit),
             std::isfinite(error) ? withUnit(error, parameter.unit, 2) : "not known",
             std::isfinite(error) ? fmt::format("{:.5g} to {:.5g}", interval.least, interval.most) : ""});
    }
    std::string text = fmt::format(
        "{}\nThe model misses the data by {} (root mean square).\n", alignedTable(rows),
        fit.unit == Unit::Metre ? fmt::format("{:.1f} mm", 1000 * fit.rms) : withUnit(fit.rms, fit.unit, 2));
    for (const std::string& warning : fit.warnings) {
        text += fmt::format("Warning: {}.\n", warning);
    }
    return format == Format::Json ? textOf(json) : text;
}

} // namespace trackyard::cli
