#include "run/recording_file.h"

#include "io/json_fields.h"
#include "io/json_patch.h"
#include "io/scene_file.h"
#include "io/scene_writer.h"
#include "world/tuning.h"

#include <fmt/format.h>

namespace trackyard {
namespace {

std::vector<ActionType> allActionTypes() {
    std::vector<ActionType> all;
    for (const Kind* kind : kinds()) {
        std::ranges::move(kind->actionTypes(), std::back_inserter(all));
    }
    return all;
}

Field timeField(double& seconds, std::string_view key) {
    return numberField(seconds, {.key = key, .unit = Unit::Second, .limits = {0, kLongestRun}});
}

Field riderField(Intervention& intervention, const Model& model) {
    return wholeField(intervention.rider, "rider",
                      std::max(1.0, static_cast<double>(model.scene.riders.size())) - 1);
}

/// Makes a timeline, step by step.
class TimelineReader {
public:
    explicit TimelineReader(std::shared_ptr<const Model> first)
        : scene_(innerSceneText(first->scene)), timeline_{{0, std::move(first)}} {
        std::ranges::transform(types_, std::back_inserter(keywords_), &ActionType::keyword);
    }

    void add(const JsonNode& step) {
        TimelineEntry entry{.model = timeline_.back().model};
        double time = 0;
        if (const std::optional<std::size_t> type = readKeyword(step, "do", keywords_)) {
            Intervention& done = entry.intervention.emplace(Intervention{0, types_[*type].blank});
            readFields(step,
                       joined({timeField(time, "time"), riderField(done, *entry.model)},
                              types_[*type].fields(done.action)),
                       {"do"});
        } else if (const JsonNode* change = step.find("change")) {
            readFields(step, {timeField(time, "time")}, {"change"});
            entry.model = under("change", [&] { return changed(*change); });
        } else {
            throw InputError("expected do or change");
        }
        entry.from = nearestTick(time);
        if (entry.from < timeline_.back().from) {
            throw InputError("the steps must be in the order of their times", "time");
        }
        timeline_.push_back(std::move(entry));
    }

    std::vector<TimelineEntry> take() { return std::move(timeline_); }

private:
    std::shared_ptr<const Model> changed(const JsonNode& patch) {
        requireAtMost(++changes_, kMostRecordedChanges, "changes");
        scene_ = jsonPatched(scene_, patch);
        const Model& before = *timeline_.back().model;
        auto model = std::make_shared<const Model>(
            compile(readScene(JsonFile("the changed scene", DecodedText{scene_}), {}), &before));
        if (!sameCourse(before.scene, model->scene)) {
            throw InputError("a change in mid-run cannot alter a track, a bridge or a start");
        }
        return model;
    }

    std::vector<ActionType> types_ = allActionTypes();
    std::vector<std::string_view> keywords_;
    std::string scene_; ///< as the changes so far have left it
    std::vector<TimelineEntry> timeline_;
    std::size_t changes_ = 0;
};

} // namespace

std::string recordingText(const Recording& recording, const Scene* file) {
    const std::vector<TimelineEntry>& timeline = *recording.timeline;
    const std::vector<ActionType> types = allActionTypes();
    double end = secondsAt(recording.end);
    std::string scene = innerSceneText(timeline.front().model->scene);
    JsonParts members;
    addMembers(members, {timeField(end, "end")});
    if (file == nullptr || innerSceneText(*file) != scene) {
        members.push_back(jsonMember("scene", scene));
    }
    JsonParts steps;
    std::size_t changes = 0;
    for (TimelineEntry entry : std::span(timeline).subspan(1)) {
        double time = secondsAt(entry.from);
        JsonParts step;
        addMembers(step, {timeField(time, "time")});
        if (std::optional<Intervention>& done = entry.intervention) {
            const auto type = std::ranges::find_if(
                types, [&](const ActionType& own) { return own.blank.type() == done->action.type(); });
            step.push_back(jsonMember("do", jsonText(type->keyword)));
            addMembers(step, joined({riderField(*done, *entry.model)}, type->fields(done->action)));
        } else if (++changes <= kMostRecordedChanges) {
            const std::string before = std::exchange(scene, innerSceneText(entry.model->scene));
            step.push_back(jsonMember("change", jsonDifference(before, scene)));
        } else {
            throw InputError(fmt::format(
                "a run that was driven or pinned has had more than {} changes; reset it or unpin it",
                kMostRecordedChanges));
        }
        steps.push_back(objectOnOneLine(step));
    }
    members.push_back(jsonMember("steps", listOnLines(steps)));
    return objectOnLines(members);
}

Recording readRecording(const JsonNode& node, const std::shared_ptr<const Model>& file) {
    double end = 0;
    readFields(node, {timeField(end, "end")}, {"scene", "steps"});
    std::shared_ptr<const Model> first = file;
    if (node.find("scene") != nullptr) {
        Scene scene = readInnerScene(node);
        first = under("scene",
                      [&] { return std::make_shared<const Model>(compile(std::move(scene), file.get())); });
    }
    TimelineReader reader(first);
    readList(node, "steps", kMostValues, [&](const JsonNode& step) { reader.add(step); });
    auto timeline = std::make_shared<const std::vector<TimelineEntry>>(reader.take());
    return {timeline, std::max(nearestTick(end), timeline->back().from)};
}

} // namespace trackyard
