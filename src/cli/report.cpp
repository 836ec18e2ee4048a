#include "cli/report.h"

#include "world/standings.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace trackyard::cli {
namespace {

using Json = nlohmann::ordered_json;

const std::string& memberOf(const Model& model, const Event& broke) {
    const StructureSpec& spec = model.scene.bridges[broke.body - model.scene.riders.size()];
    return spec.kind().partId(spec, broke.part);
}

/// A line for each bridge.
std::string bridgeReport(const Model& model, const BatchResult& run) {
    std::string text;
    for (std::size_t i = 0; i < model.scene.bridges.size(); ++i) {
        const StructureSpec& spec = model.scene.bridges[i];
        const auto first = std::ranges::find(run.events, model.scene.riders.size() + i, &Event::body);
        text += first == run.events.end()
                    ? fmt::format("Bridge {}: no member broke.\n", spec.id())
                    : fmt::format("Bridge {}: {} of {} members broke. The first was {}, at {:.4f} s. {}\n",
                                  spec.id(), brokenIn(run.state, i), spec.kind().partCount(spec),
                                  memberOf(model, *first), first->time, explain(first->cause));
    }
    return text;
}

std::string_view wordFor(Verdict verdict) {
    constexpr std::array<std::string_view, 3> kWords{"open", "met", "missed"};
    return kWords.at(static_cast<std::size_t>(verdict));
}

/// A line for each rider that has done a lap.
std::string lapReport(const Scene& scene, const BatchResult& run) {
    std::vector<Row> rows{{"Rider", "Laps", "Best lap", "Its time"}};
    for (const LapCount& count : run.state.laps) {
        const Event* best = nullptr;
        for (const Event& event : run.events) {
            const bool own = event.type == EventType::Lap && event.body == count.rider;
            best = own && (best == nullptr || event.lapTime < best->lapTime) ? &event : best;
        }
        if (best != nullptr) {
            rows.push_back({scene.riders[count.rider].id, std::to_string(count.done),
                            std::to_string(best->lap), fmt::format("{:.4f} s", best->lapTime)});
        }
    }
    return rows.size() > 1 ? alignedTable(rows) + '\n' : "";
}

std::string readingsReport(const Scene& scene, const Instruments& instruments) {
    std::vector<Row> rows{{"Gate", "Rider", "Time", "Speed"}};
    for (const auto& [gate, rider, time, speed] : instruments.gates.passages()) {
        rows.push_back({scene.tools.gates[gate].id, scene.riders[rider].id, fmt::format("{:.4f} s", time),
                        fmt::format("{:.3f} m/s", speed)});
    }
    std::string text = scene.tools.gates.empty() ? "" : alignedTable(rows) + '\n';
    const std::vector<Finding> findings = instruments.goal.findings();
    for (std::size_t i = 0; i < findings.size(); ++i) {
        text +=
            fmt::format("Goal {}: {}\n", wordFor(findings[i].verdict), oneLine(scene.lesson->goal[i].text));
    }
    return text;
}

void addReadings(Json& json, const Scene& scene, const Instruments& instruments) {
    for (const Gate& gate : scene.tools.gates) {
        json["gates"].push_back(
            {{"id", gate.id}, {"track", gate.track}, {"s", gate.s}, {"passages", Json::array()}});
    }
    for (const auto& [gate, rider, time, speed] : instruments.gates.passages()) {
        json["gates"][gate]["passages"].push_back(
            {{"body", scene.riders[rider].id}, {"time", time}, {"speed", speed}});
    }
    const std::vector<Finding> findings = instruments.goal.findings();
    for (std::size_t i = 0; i < findings.size(); ++i) {
        json["goal"]["verdict"] = wordFor(instruments.goal.verdict());
        json["goal"]["conditions"].push_back(
            {{"text", scene.lesson->goal[i].text},
             {"verdict", wordFor(findings[i].verdict)},
             {"value", findings[i].value ? Json(*findings[i].value) : Json()}});
    }
}

Json toJson(const Model& model, const Event& event) {
    Json json{{"time", event.time},          {"body", bodyIds(model.scene)[event.body]},
              {"type", keyword(event.type)}, {"x", event.position.x},
              {"y", event.position.y},       {"z", event.position.z},
              {"speed", event.speed}};
    if (event.impactSpeed) {
        json["impact_speed"] = *event.impactSpeed;
    }
    if (event.type == EventType::Lap) {
        json["lap"] = event.lap;
        json["lap_time"] = event.lapTime;
    }
    if (event.type == EventType::Broke) {
        json["member"] = memberOf(model, event);
        json["cause"] = keyword(event.failure);
    }
    if (model.scene.specOf(event.body).kind().can(Ability::Couples)) {
        json["vehicle"] = event.part + 1;
    }
    json["why"] = explain(event.cause);
    return json;
}

std::string jsonReport(const Model& model, const BatchResult& run, const Instruments& instruments) {
    Json json{{"time", run.state.time()},
              {"state_hash", stateHash(run.state)},
              {"events", Json::array()},
              {"standings", Json::array()}};
    for (const Event& event : run.events) {
        json["events"].push_back(toJson(model, event));
    }
    for (const Standing& row : standings(model, run.state)) {
        json["standings"].push_back({{"body", model.scene.riders[row.rider].id},
                                     {"outcome", keyword(row.result.outcome)},
                                     {"time", row.result.time},
                                     {"place", row.place},
                                     {"speed", row.result.speed},
                                     {"s", row.distance}});
    }
    addReadings(json, model.scene, instruments);
    return json.dump(2) + '\n';
}

std::string tableReport(const Model& model, const BatchResult& run, const Instruments& instruments) {
    const std::vector<Standing> table = standings(model, run.state);
    std::vector<Row> rows{{"Place", "Rider", "Name", "Outcome", "Time", "Gap", "Speed", "Distance"}};
    for (const auto& [rider, place, result, distance] : table) {
        const bool behind = result.outcome == Outcome::Finished && place > 1;
        rows.push_back({std::to_string(place), model.scene.riders[rider].id,
                        oneLine(model.scene.riders[rider].vehicle.name), std::string(keyword(result.outcome)),
                        fmt::format("{:.4f} s", result.time),
                        behind ? fmt::format("+{:.4f} s", result.time - table.front().result.time) : "",
                        fmt::format("{:.2f} m/s", result.speed), fmt::format("{:.3f} m", distance)});
    }
    const std::string title = model.scene.title.empty() ? "" : oneLine(model.scene.title) + "\n\n";
    return fmt::format("{}{}{}Ran for {:.4f} s. State hash {}.\n", title,
                       table.empty() && !model.scene.bridges.empty() ? "" : alignedTable(rows) + '\n',
                       lapReport(model.scene, run) + readingsReport(model.scene, instruments) +
                           bridgeReport(model, run),
                       run.state.time(), stateHash(run.state));
}

} // namespace

std::string report(const Model& model, const BatchResult& run, const Instruments& instruments,
                   Format format) {
    return format == Format::Json ? jsonReport(model, run, instruments)
                                  : tableReport(model, run, instruments);
}

} // namespace trackyard::cli
