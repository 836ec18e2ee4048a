#include "io/json_writer.h"

#include "core/variant.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace trackyard {
namespace {

std::string jsonNumber(double number) {
    return number == 0 && std::signbit(number) ? "-0.0"
                                               : fmt::format("{}", number); // -0 would read back as 0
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
    for (const Field& field : fields) {
        const auto add = [&](const std::string& json) {
            members.push_back(jsonMember(field.parameter.key, json));
        };
        std::visit(Overloaded{[](std::monostate) {}, [&](double number) { add(jsonNumber(number)); },
                              [&](const std::string& text) { add(jsonText(text)); },
                              [&](const std::vector<double>& point) {
                                  JsonParts coordinates;
                                  std::ranges::transform(point, std::back_inserter(coordinates), jsonNumber);
                                  add(fmt::format("[{}]", fmt::join(coordinates, ", ")));
                              }},
                   field.get());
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

} // namespace trackyard
