#include "experiment/tournament_file.h"

#include "io/garage_file.h"
#include "io/json_fields.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"

namespace trackyard::experiment {
namespace {

constexpr double kMostCounted = 4e9;
constexpr std::size_t kMostSavedRows = 100'000;
constexpr std::array<std::string_view, 2> kMishapWords{"refused", "diverged"};

Field figureField(double& target, std::string_view key) {
    return numberField(target, {.key = key, .limits = {-1e15, 1e15}});
}

Field entrantField(std::size_t& entrant, const TournamentPlan& plan) {
    return wholeField(entrant, "entrant", static_cast<double>(plan.entrants.size()) - 1);
}

Fields planFields(HeldTournament& held) {
    return {choiceField(held.plan.format, kFormatWords, {"format"}),
            wholeField(held.plan.luck.seed, "seed", kMostCounted),
            wholeField(held.plan.repeats, "repeats", kMostRuns),
            wholeField(held.result.repeats, "held", kMostRuns)};
}

Fields scatterFields(Scatter& scatter) {
    return {textField(scatter.key, {"key"}),
            numberField(scatter.spread, {.key = "spread", .limits = {0, 1}})};
}

Fields mishapFields(Mishap& mishap) {
    return {choiceField(mishap.kind, kMishapWords, {"mishap"}), textField(mishap.message, {"message"})};
}

Fields failedFields(Failed& failed) {
    return joined({wholeField(failed.run, "repeat", kMostRuns)}, mishapFields(failed.mishap));
}

Fields standingFields(Standing& own) {
    return {wholeField(own.rider, "rider", kHeatSize - 1),
            wholeField(own.place, "place", kHeatSize),
            choiceField(own.result.outcome, kOutcomeWords, {"outcome"}),
            figureField(own.result.time, "time"),
            figureField(own.result.speed, "speed"),
            figureField(own.distance, "distance")};
}

Fields placingFields(Placing& own, const TournamentPlan& plan) {
    return {entrantField(own.entrant, plan),
            wholeField(own.place, "place", kMostEntries),
            wholeField(own.round, "round", kMostEntries),
            wholeField(own.points, "points", kMostEntries),
            wholeField(own.heats, "heats", kMostEntries),
            wholeField(own.finishes, "finishes", kMostEntries),
            figureField(own.time, "time")};
}

Fields prospectFields(Prospect& own) {
    return {figureField(own.winning.value, "title.chance"),
            figureField(own.winning.interval.least, "title.least"),
            figureField(own.winning.interval.most, "title.most"),
            figureField(own.finishing.value, "finish.chance"),
            figureField(own.finishing.interval.least, "finish.least"),
            figureField(own.finishing.interval.most, "finish.most"),
            numberField(own.meanTime, {.key = "mean_time", .limits = {0, kLongestRun}})};
}

/// `lanes` stands for the heat's own, with −1 for an empty one.
Fields heatFields(Heat& heat, std::vector<double>& lanes, const TournamentPlan& plan) {
    return {
        wholeField(heat.round, "round", kMostEntries), wholeField(heat.run, "run", kMostCounted),
        listField(lanes, {.key = "lanes", .limits = {-1, static_cast<double>(plan.entrants.size()) - 1}})};
}

template <class Row, class Table>
std::string rowsMember(std::string_view key, std::vector<Row>& rows, const Table& table) {
    JsonParts items;
    std::ranges::transform(rows, std::back_inserter(items), [&](Row& row) { return objectText(table(row)); });
    return jsonMember(key, listOnLines(items));
}

template <class Row, class Table>
void readRows(const JsonNode& object, std::string_view key, std::vector<Row>& rows, const Table& table) {
    readList(object, key, kMostSavedRows,
             [&](const JsonNode& item) { readFields(item, table(rows.emplace_back())); });
}

std::string heatText(Heat& heat, const TournamentPlan& plan) {
    std::vector<double> lanes;
    std::ranges::transform(heat.lanes, std::back_inserter(lanes),
                           [](const auto& entrant) { return entrant ? static_cast<double>(*entrant) : -1; });
    JsonParts members;
    addMembers(members, heatFields(heat, lanes, plan));
    members.push_back(heat.trial.mishap ? jsonMember("failed", objectText(mishapFields(*heat.trial.mishap)))
                                        : rowsMember("results", heat.trial.standings, standingFields));
    return objectOnOneLine(members);
}

Heat readHeat(const JsonNode& node, const TournamentPlan& plan) {
    Heat heat;
    std::vector<double> lanes;
    readFields(node, heatFields(heat, lanes, plan), {"results", "failed"});
    requireAtMost(lanes.size(), kHeatSize, "lanes");
    std::size_t riders = 0;
    for (const double entrant : lanes) {
        heat.lanes.push_back(entrant < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(entrant)));
        riders += entrant < 0 ? 0U : 1U;
    }
    readRows(node, "results", heat.trial.standings, standingFields);
    if (const JsonNode* failed = node.find("failed")) {
        under("failed", [&] { readFields(*failed, mishapFields(heat.trial.mishap.emplace())); });
    }
    if ((heat.trial.standings.empty() && !heat.trial.mishap) ||
        std::ranges::any_of(heat.trial.standings, [&](const Standing& own) { return own.rider >= riders; })) {
        throw InputError("a heat needs a result for each lane that is taken, and no others");
    }
    return heat;
}

} // namespace

std::string tournamentText(HeldTournament held) {
    const TournamentPlan& plan = held.plan;
    JsonParts heats;
    std::ranges::transform(held.result.heats, std::back_inserter(heats),
                           [&](Heat& heat) { return heatText(heat, plan); });
    JsonParts members;
    addMembers(members, planFields(held));
    members.insert(
        members.end(),
        {rowsMember("scatter", held.plan.luck.scatter, scatterFields),
         rowsMember("table", held.result.table, [&](Placing& own) { return placingFields(own, plan); }),
         rowsMember("prospects", held.result.prospects, prospectFields),
         rowsMember("failed", held.result.failed, failedFields), jsonMember("heats", listOnLines(heats)),
         jsonMember("entrants", entriesText(plan.entrants)),
         jsonMember("scene", innerSceneText(held.scene))});
    return objectOnLines(members);
}

HeldTournament readTournament(const JsonNode& node) {
    HeldTournament held;
    TournamentPlan& plan = held.plan;
    Tournament& result = held.result;
    readFields(node, planFields(held),
               {"scatter", "table", "prospects", "failed", "heats", "entrants", "scene"});
    held.scene = readInnerScene(node);
    under("scene", [&] { validate(held.scene); });
    plan.entrants = readEntries(node, "entrants");
    readRows(node, "scatter", plan.luck.scatter, scatterFields);
    check(held.scene, plan);
    readRows(node, "table", result.table, [&](Placing& own) { return placingFields(own, plan); });
    readRows(node, "prospects", result.prospects, prospectFields);
    readRows(node, "failed", result.failed, failedFields);
    readList(node, "heats", kMostSavedRows,
             [&](const JsonNode& heat) { result.heats.push_back(readHeat(heat, plan)); });
    if (result.heats.empty() || result.table.size() != plan.entrants.size() ||
        result.prospects.size() != plan.entrants.size()) {
        throw InputError(
            "a tournament needs its heats, and a row of table and of prospects for each entrant");
    }
    return held;
}

} // namespace trackyard::experiment
