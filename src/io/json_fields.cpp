#include "io/json_fields.h"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <set>

namespace trackyard {
namespace {

using Type = JsonNode::Type;

std::string_view describe(Type type) {
    constexpr std::array kWords{"null", "true or false", "a number",
                                "text", "a list [ … ]",  "an object { … }"};
    return kWords.at(static_cast<std::size_t>(type));
}

void require(const JsonNode& node, Type type) {
    if (node.type != type) {
        throw InputError(fmt::format("expected {}, but found {}", describe(type), describe(node.type)));
    }
}

std::optional<double> numberIn(const JsonNode& node) {
    return node.type == Type::Number ? node.number : parseNumber(node.text);
}

void readField(const JsonNode& node, const Field& field) {
    if (node.type == Type::Object || node.type == Type::Boolean) {
        throw InputError(fmt::format("{} must be {}, not {}", field.parameter.key, field.expectation(),
                                     describe(node.type)));
    }
    field.set(toValue(node));
}

} // namespace

Value toValue(const JsonNode& node) {
    if (node.type == Type::Null) {
        return {};
    }
    if (node.type == Type::Number) {
        return node.number;
    }
    if (node.type != Type::List) {
        return node.text;
    }
    std::vector<double> numbers;
    for (const JsonNode& item : node.children) {
        const auto number = numberIn(item);
        if (!number) {
            const std::string found =
                item.type == Type::Text ? inQuotes(item.text) : std::string(describe(item.type));
            throw InputError("expected a number, but found " + found, std::to_string(numbers.size()));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

void readFields(const JsonNode& object, const Fields& fields,
                std::initializer_list<std::string_view> otherKeys) {
    require(object, Type::Object);
    std::set<std::string> seen;
    for (const JsonNode& member : object.children) {
        under(member.key, [&] {
            if (!seen.insert(lowerCase(trimmed(member.key))).second) {
                throw InputError(fmt::format("the key {} is given twice; keep one", inQuotes(member.key)));
            }
            if (!findWord(member.key, otherKeys)) {
                readField(member, findField(fields, member.key, otherKeys));
            }
        });
    }
}

void readList(const JsonNode& object, std::string_view key, std::size_t limit,
              const std::function<void(const JsonNode&)>& readItem) {
    const JsonNode* list = object.find(key);
    if (!list) {
        return;
    }
    under(key, [&] { require(*list, Type::List); });
    requireAtMost(list->children.size(), limit, key);
    for (std::size_t i = 0; i < list->children.size(); ++i) {
        under(key, i, [&] { readItem(list->children[i]); });
    }
}

std::optional<std::size_t> readKeyword(const JsonNode& object, std::string_view key, Words keywords) {
    require(object, Type::Object);
    const JsonNode* node = object.find(key);
    if (!node) {
        return std::nullopt;
    }
    std::size_t index = 0;
    under(key, [&] { readField(*node, choiceField(index, keywords, {.key = key})); });
    return index;
}

void checkHeader(const JsonNode& root, std::string_view format, int newestVersion) {
    require(root, Type::Object);
    if (const JsonNode* given = root.find("format");
        given != nullptr && lowerCase(trimmed(given->text)) != format) {
        throw InputError(fmt::format("the format is {}; expected {}", inQuotes(given->text), format),
                         "format");
    }
    const JsonNode* given = root.find("version");
    const double version = given ? numberIn(*given).value_or(0) : 1;
    if (version < 1 || version != std::floor(version)) {
        throw InputError("version must be a whole number from 1", "version");
    }
    if (version > newestVersion) {
        throw InputError(fmt::format("this file is version {}, and this Trackyard reads up to version {}; "
                                     "open it with a newer one",
                                     version, newestVersion),
                         "version");
    }
}

} // namespace trackyard
