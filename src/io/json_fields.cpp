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
    if (node.type == Type::Object || (node.type == Type::Boolean && field.type != ValueType::Switch)) {
        throw InputError(fmt::format("{} must be {}, not {}", field.parameter.key, field.expectation(),
                                     describe(node.type)));
    }
    field.set(toValue(node));
}

void readMembers(const JsonNode& object, const std::string& prefix, const Fields& fields, Words otherKeys) {
    std::set<std::string> seen;
    for (const JsonNode& member : object.children) {
        under(member.key, [&] {
            const std::string key = prefix + lowerCase(trimmed(member.key));
            if (!seen.insert(key).second) {
                throw InputError(fmt::format("the key {} is given twice; keep one", inQuotes(member.key)));
            }
            const bool hasField = findWord(key, keysOf(fields)).has_value();
            if (isGroup(fields, key) && (member.type == Type::Object || !hasField)) {
                require(member, Type::Object);
                if (hasField) { // the switch for the whole group
                    findField(fields, key).set("true");
                }
                readMembers(member, key + '.', fields, {});
            } else if (!findWord(member.key, otherKeys)) {
                readField(member, findField(fields, prefix + member.key, otherKeys));
            }
        });
    }
}

void addNumbers(const JsonNode& list, std::vector<double>& numbers) {
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        const JsonNode& item = list.children[i];
        const auto number = numberIn(item);
        if (!number) {
            const std::string found =
                item.type == Type::Text ? inQuotes(item.text) : std::string(describe(item.type));
            throw InputError("expected a number, but found " + found, std::to_string(i));
        }
        numbers.push_back(*number);
    }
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
    if (node.children.empty() || node.children.front().type != Type::List) {
        addNumbers(node, numbers);
        return numbers;
    }
    for (const JsonNode& pair : node.children) {
        under(std::to_string(numbers.size() / 2), [&] {
            if (pair.type != Type::List || pair.children.size() != 2) {
                throw InputError("expected a pair of numbers, such as [0, 1]");
            }
            addNumbers(pair, numbers);
        });
    }
    return numbers;
}

void readFields(const JsonNode& object, const Fields& fields,
                std::initializer_list<std::string_view> otherKeys) {
    require(object, Type::Object);
    readMembers(object, {}, fields, otherKeys);
}

void requireKeys(const JsonNode& object, Words keys) {
    require(object, Type::Object);
    readMembers(object, {}, {}, keys);
}

bool mentions(const JsonNode& object, std::string_view key) {
    const std::size_t dot = key.find('.');
    const JsonNode* group = dot == std::string_view::npos ? nullptr : object.find(key.substr(0, dot));
    return object.find(key) != nullptr || (group != nullptr && group->find(key.substr(dot + 1)) != nullptr);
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

void readObject(const JsonNode& parent, std::string_view key, const Fields& fields) {
    if (const JsonNode* object = parent.find(key)) {
        under(key, [&] { readFields(*object, fields); });
    }
}

} // namespace trackyard
