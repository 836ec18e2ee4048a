#include "ui/document/work.h"

#include "io/json_fields.h"

namespace trackyard::ui {

JsonParts Work::write(const Scene& scene, WorkKeeper::Weight heaviest) const {
    JsonParts members;
    for (const WorkKeeper& keeper : keepers_) {
        if (const std::string text = keeper.weight >= heaviest ? keeper.write(scene) : std::string();
            !text.empty()) {
            members.push_back(jsonMember(keeper.key, text));
        }
    }
    return members;
}

WorkKeeper::Restore Work::read(const JsonFile& file, const std::shared_ptr<const Model>& model) const {
    std::vector<WorkKeeper::Restore> parts;
    const auto readParts = [&](const JsonNode& work) {
        std::vector<std::string_view> keys;
        std::ranges::transform(keepers_, std::back_inserter(keys), &WorkKeeper::key);
        requireKeys(work, keys);
        for (const WorkKeeper& keeper : keepers_) {
            if (const JsonNode* node = work.find(keeper.key)) {
                parts.push_back(under(keeper.key, [&] { return keeper.read(*node, model); }));
            }
        }
    };
    file.read([&](const JsonNode& root) {
        if (const JsonNode* work = root.find("work")) {
            under("work", [&] { readParts(*work); });
        }
    });
    return [parts] {
        for (const WorkKeeper::Restore& restore : parts) {
            restore();
        }
    };
}

} // namespace trackyard::ui
