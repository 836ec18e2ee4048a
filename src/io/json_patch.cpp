#include "io/json_patch.h"

#include <nlohmann/json.hpp>

namespace trackyard {
namespace {

nlohmann::json libraryValueOf(const JsonNode& node) {
    using enum JsonNode::Type;
    nlohmann::json value = node.type == List ? nlohmann::json::array() : nlohmann::json::object();
    for (const JsonNode& child : node.children) {
        (node.type == List ? value.emplace_back() : value[child.key]) = libraryValueOf(child);
    }
    switch (node.type) {
    case Null: return nullptr;
    case Boolean: return node.text == "true";
    case Number: return node.number;
    case Text: return node.text;
    case List:
    case Object: break;
    }
    return value;
}

} // namespace

std::string jsonOf(const JsonNode& node) {
    return libraryValueOf(node).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonDifference(std::string_view from, std::string_view to) {
    return nlohmann::json::diff(nlohmann::json::parse(from), nlohmann::json::parse(to)).dump();
}

std::string jsonPatched(std::string_view document, const JsonNode& patch) {
    try {
        nlohmann::json result = nlohmann::json::parse(document);
        for (const nlohmann::json& operation : libraryValueOf(patch)) {
            // A copy could double the document with each line, and the library asserts that a parent is no
            // leaf.
            const nlohmann::json::json_pointer path(operation.at("path").get<std::string>());
            if (operation.contains("from") || path.empty() ||
                !result.at(path.parent_pointer()).is_structured()) {
                throw InputError("a change may only add, replace or remove a value of the scene");
            }
            result.patch_inplace(nlohmann::json::array({operation}));
        }
        return result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    } catch (const nlohmann::json::exception&) {
        throw InputError("this change does not fit the scene before it");
    }
}

} // namespace trackyard
