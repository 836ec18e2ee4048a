#include "io/json_writer.h"

#include "core/variant.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace trackyard {
namespace {

std::string jsonNumber(double number) {
    return number == 0 && std::signbit(number) ? "-0.0"
                                               : fmt::format("{}", number); // -0 would read back as 0
}

std::string jsonValue(const Field& field) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string("null"); },
            [](double number) { return jsonNumber(number); },
            [&](const std::string& text) { return field.type == ValueType::Switch ? text : jsonText(text); },
            [&](const std::vector<double>& numbers) { return jsonList(numbers, field.type); }},
        field.get());
}

std::string onLines(char open, const JsonParts& parts, char close) {
    std::string text(1, open);
    for (const std::string& part : parts) {
        for (const std::string_view line : split(part, '\n')) {
            text.append("\n  ").append(line);
        }
        text += &part == &parts.back() ? '\n' : ',';
    }
    return text + close;
}

} // namespace

std::string jsonText(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonMember(std::string_view key, std::string_view json) {
    return fmt::format(R"("{}": {})", key, json);
}

void addMembers(JsonParts& members, const Fields& fields) {
    std::vector<std::pair<std::string_view, JsonParts>> groups;
    for (const Field& field : fields) {
        const std::string_view key = field.parameter.key;
        const std::size_t dot = key.find('.');
        if (std::holds_alternative<std::monostate>(field.get())) {
            continue;
        }
        if (dot == std::string_view::npos) {
            members.push_back(jsonMember(key, jsonValue(field)));
            continue;
        }
        if (groups.empty() || groups.back().first != key.substr(0, dot)) { // a table keeps a group together
            groups.emplace_back(key.substr(0, dot), JsonParts());
        }
        groups.back().second.push_back(jsonMember(key.substr(dot + 1), jsonValue(field)));
    }
    for (const auto& [key, parts] : groups) {
        std::erase(members, jsonMember(key, "true")); // the object stands for its switch
        members.push_back(jsonMember(key, objectOnOneLine(parts)));
    }
}

std::string objectOnOneLine(const JsonParts& members) {
    return fmt::format("{{ {} }}", fmt::join(members, ", "));
}

std::string objectOnLines(const JsonParts& members) {
    return onLines('{', members, '}');
}

std::string listOnLines(const JsonParts& items) {
    return onLines('[', items, ']');
}

JsonParts headerMembers(std::string_view format, int version) {
    return {jsonMember("format", jsonText(format)), jsonMember("version", std::to_string(version))};
}

std::string objectText(const Fields& fields, JsonParts members) {
    addMembers(members, fields);
    return objectOnOneLine(members);
}

} // namespace trackyard
