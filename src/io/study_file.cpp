#include "io/study_file.h"

#include "io/json_fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace trackyard {
namespace {

constexpr Interval kAnyReading{-1e15, 1e15};

Fields seriesFields(DataSeries& series) {
    return {textField(series.name, {.key = "name"}),
            textField(series.formula, {.key = "formula", .presence = Presence::Required}),
            textField(series.x, {.key = "x"}),
            numberField(series.shift, {.key = "shift", .unit = Unit::Second, .limits = kAnyReading})};
}

Fields graphFields(GraphSpec& graph) {
    return {choiceField(graph.kind, kGraphKindWords, {.key = "kind"}),
            textField(graph.x, {.key = "x"}),
            idField(graph.body, {.key = "body"}),
            choiceField(graph.place, kGraphPlaceWords, {.key = "place"}),
            listField(graph.frame, {.key = "frame", .limits = {-20'000, 20'000}}),
            switchField(graph.inLesson, {.key = "in_lesson"})};
}

DataSeries readSeries(const JsonNode& node) {
    DataSeries series;
    readFields(node, seriesFields(series), {"points"});
    validate(seriesFields(series));
    readList(node, "points", kMostDataPoints, [&](const JsonNode& point) {
        pointField(series.points.emplace_back(), {.key = "a point", .limits = kAnyReading})
            .set(toValue(point));
    });
    return series;
}

GraphSpec readGraph(const JsonNode& node) {
    GraphSpec graph;
    readFields(node, graphFields(graph), {"plots", "data"});
    readList(node, "plots", kMostPlots, [&](const JsonNode& plot) {
        const auto isText = [](const JsonNode& item) { return item.type == JsonNode::Type::Text; };
        if (plot.type != JsonNode::Type::List || !std::ranges::all_of(plot.children, isText) ||
            plot.children.size() > kMostFormulas) {
            throw InputError(fmt::format(R"(expected a list of up to {} formulas, such as ["each.speed"])",
                                         kMostFormulas));
        }
        std::ranges::transform(plot.children, std::back_inserter(graph.plots.emplace_back()),
                               &JsonNode::text);
    });
    readList(node, "data", kMostDataSeries,
             [&](const JsonNode& series) { graph.data.push_back(readSeries(series)); });
    return graph;
}

Gate readGate(const JsonNode& node, const Scene& scene) {
    Gate gate;
    readFields(node, fields(gate));
    validate(fields(gate));
    if (findWord(gate.id, idsOf(scene.tools.gates))) {
        throw InputError(
            fmt::format("there are two gates {}; each needs an id of its own", inQuotes(gate.id)), "id");
    }
    if (gate.track.empty() && scene.tracks.size() != 1) {
        throw InputError("track is missing; expected " + listed(idsOf(scene.tracks)));
    }
    gate.track = gate.track.empty() ? scene.tracks.front().id : gate.track;
    return gate;
}

void readTools(const JsonNode& node, Scene& scene) {
    MeasuringTools& tools = scene.tools;
    readFields(node, fields(tools), {"tape", "stopwatch", "gates"});
    if (node.find("tape") != nullptr) {
        readObject(node, "tape", fields(tools.tape.emplace()));
    }
    if (node.find("stopwatch") != nullptr) {
        readObject(node, "stopwatch", fields(tools.stopwatch.emplace()));
    }
    readList(node, "gates", kMostGates,
             [&](const JsonNode& gate) { tools.gates.push_back(readGate(gate, scene)); });
}

/// A path or a formula that leads nowhere is no fault of the file, since a teacher may be halfway through a
/// change.
Lesson readLesson(const JsonNode& node) {
    Lesson lesson;
    readFields(node, fields(lesson), {"sliders", "tools", "goal"});
    readList(node, "sliders", kMostLessonSliders, [&](const JsonNode& item) {
        const Fields table = fields(lesson.sliders.emplace_back());
        readFields(item, table);
        validate(table);
    });
    readList(node, "tools", kLessonToolWords.size(), [&](const JsonNode& item) {
        lesson.tools.push_back(static_cast<LessonTool>(findId(item.text, kLessonToolWords, "tool")));
    });
    readList(node, "goal", kMostConditions, [&](const JsonNode& item) {
        readFields(item, fields(lesson.goal.emplace_back()));
        validate(lesson.goal.back());
    });
    return lesson;
}

template <class Item, class Write>
std::string listOf(std::vector<Item>& items, Write write) {
    JsonParts parts;
    std::ranges::transform(items, std::back_inserter(parts), write);
    return listOnLines(parts);
}

template <class Item>
std::string listOf(std::vector<Item>& items) {
    return listOf(items, [](Item& item) { return objectText(fields(item)); });
}

std::string seriesText(DataSeries& series) {
    std::vector<double> numbers;
    for (const Vec2 point : series.points) {
        numbers.insert(numbers.end(), {point.x, point.y});
    }
    JsonParts members;
    addMembers(members, seriesFields(series));
    members.push_back(jsonMember("points", jsonList(numbers, ValueType::Pairs)));
    return objectOnOneLine(members);
}

std::string graphText(GraphSpec& graph) {
    GraphSpec plain;
    Fields table = graphFields(graph);
    std::erase_if(table, [usual = graphFields(plain)](const Field& field) {
        return field.parameter.key != "kind" && field.get() == findField(usual, field.parameter.key).get();
    });
    JsonParts members;
    addMembers(members, table);
    JsonParts plots;
    for (const std::vector<std::string>& plot : graph.plots) {
        JsonParts formulas;
        std::ranges::transform(plot, std::back_inserter(formulas), jsonText);
        plots.push_back(fmt::format("[{}]", fmt::join(formulas, ", ")));
    }
    members.push_back(jsonMember("plots", fmt::format("[{}]", fmt::join(plots, ", "))));
    if (graph.data.empty()) {
        return objectOnOneLine(members);
    }
    members.push_back(jsonMember("data", listOf(graph.data, seriesText)));
    return objectOnLines(members);
}

std::string toolsText(MeasuringTools& tools) {
    JsonParts members;
    addMembers(members, fields(tools));
    if (tools.tape) {
        members.push_back(jsonMember("tape", objectText(fields(*tools.tape))));
    }
    if (tools.stopwatch) {
        members.push_back(jsonMember("stopwatch", objectText(fields(*tools.stopwatch))));
    }
    if (!tools.gates.empty()) {
        members.push_back(jsonMember("gates", listOf(tools.gates)));
    }
    return objectOnLines(members);
}

std::string lessonText(Lesson& lesson) {
    JsonParts members;
    addMembers(members, fields(lesson));
    JsonParts tools;
    for (const LessonTool tool : lesson.tools) {
        tools.push_back(jsonText(kLessonToolWords.at(static_cast<std::size_t>(tool))));
    }
    members.push_back(jsonMember("sliders", listOf(lesson.sliders)));
    members.push_back(jsonMember("tools", fmt::format("[{}]", fmt::join(tools, ", "))));
    members.push_back(jsonMember("goal", listOf(lesson.goal)));
    return objectOnLines(members);
}

} // namespace

void readStudy(const JsonNode& root, Scene& scene) {
    readList(root, "graphs", kMostGraphs,
             [&](const JsonNode& node) { scene.graphs.push_back(readGraph(node)); });
    if (const JsonNode* tools = root.find("tools")) {
        under("tools", [&] { readTools(*tools, scene); });
    }
    if (const JsonNode* lesson = root.find("lesson")) {
        scene.lesson = under("lesson", [&] { return readLesson(*lesson); });
    }
}

void addStudy(JsonParts& members, Scene& scene) {
    if (!scene.graphs.empty()) {
        members.push_back(jsonMember("graphs", listOf(scene.graphs, graphText)));
    }
    if (scene.tools != MeasuringTools()) {
        members.push_back(jsonMember("tools", toolsText(scene.tools)));
    }
    if (scene.lesson) {
        members.push_back(jsonMember("lesson", lessonText(*scene.lesson)));
    }
}

} // namespace trackyard
