#include "core/parameter.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "core/variant.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

constexpr std::size_t kLongestId = 64;
constexpr std::size_t kLongestText = 2000; ///< bytes

using Point = std::vector<double>;

std::size_t longestText(const Parameter& parameter) {
    return std::max(kLongestText, static_cast<std::size_t>(parameter.limits.most));
}

bool inRange(double number, Interval limits) {
    return number >= limits.least && number <= limits.most;
}

bool isId(std::string_view text) {
    return !text.empty() && text.size() <= kLongestId &&
           lowerCase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

bool isColour(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           lowerCase(text).find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

std::optional<Value> asNumber(const Field& field, const Value& value) {
    std::optional<double> number;
    if (const auto* text = std::get_if<std::string>(&value)) {
        number =
            field.parameter.unit == Unit::Lock ? parseQuantity(*text, Unit::Lock, {}) : parseNumber(*text);
    } else if (const auto* given = std::get_if<double>(&value)) {
        number = *given;
    }
    if (!number || !inRange(*number, field.parameter.limits) ||
        (field.type == ValueType::Integer && *number != std::floor(*number))) {
        return std::nullopt;
    }
    return *number;
}

std::optional<Value> asPoint(const Field& field, const Value& value) {
    const auto* point = std::get_if<Point>(&value);
    const auto fits = [&](double coordinate) { return inRange(coordinate, field.parameter.limits); };
    if (!point || point->size() != (field.type == ValueType::Point2 ? 2 : 3) ||
        !std::ranges::all_of(*point, fits)) {
        return std::nullopt;
    }
    return value;
}

/// As people type a list: between spaces, semicolons, brackets, or commas that are followed by a space.
std::optional<Point> numbersIn(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == ';' || c == '[' || c == ']'; }, ' ');
    Point numbers;
    for (std::string_view word : split(text, ' ')) {
        word.remove_suffix(word.ends_with(',') ? 1 : 0);
        const std::optional<double> number = parseNumber(word);
        if (number) {
            numbers.push_back(*number);
        } else if (!word.empty()) {
            return std::nullopt;
        }
    }
    return numbers;
}

std::optional<Value> asList(const Field& field, const Value& value) {
    const auto* given = std::get_if<Point>(&value);
    const std::optional<Point> numbers = given != nullptr ? *given : numbersIn(toText(value));
    const auto fits = [&](double number) { return inRange(number, field.parameter.limits); };
    if (!numbers || (field.type == ValueType::Pairs && numbers->size() % 2 != 0) ||
        !std::ranges::all_of(*numbers, fits)) {
        return std::nullopt;
    }
    return *numbers;
}

std::optional<Value> asSwitch(const Value& value) {
    constexpr std::array<std::string_view, 9> kWords{"false", "true", "off", "on",  "no",
                                                     "yes",   "0",    "1",   "null"};
    const std::optional<std::size_t> word = findWord(toText(value), kWords);
    return word ? std::optional<Value>(std::string(kWords.at(*word % 2))) : std::nullopt;
}

std::optional<Value> converted(const Field& field, const Value& value) {
    if (std::holds_alternative<std::monostate>(value) && field.type != ValueType::Switch) {
        return findWord("none", field.keywords) ? std::optional<Value>("none") : std::nullopt;
    }
    const std::string text = toText(value);
    if (const auto keyword = findWord(text, field.keywords)) {
        return std::string(field.keywords[*keyword]);
    }
    const auto textIf = [&](bool valid, std::string_view result) {
        return valid && !std::holds_alternative<Point>(value) ? std::optional<Value>(std::string(result))
                                                              : std::nullopt;
    };
    switch (field.type) {
    case ValueType::Number:
    case ValueType::Integer: return asNumber(field, value);
    case ValueType::Point2:
    case ValueType::Point3: return asPoint(field, value);
    case ValueType::Text: return textIf(text.size() <= longestText(field.parameter), text);
    case ValueType::Id: return textIf(isId(trimmed(text)), trimmed(text));
    case ValueType::Colour: return textIf(isColour(trimmed(text)), trimmed(text));
    case ValueType::Switch: return asSwitch(value);
    case ValueType::List:
    case ValueType::Pairs: return asList(field, value);
    case ValueType::Choice: break;
    }
    return std::nullopt;
}

} // namespace

Value Field::checked(const Value& value) const {
    if (auto result = converted(*this, value)) {
        return std::move(*result);
    }
    const std::string text = toText(value);
    if (type == ValueType::Choice) {
        throw InputError(
            fmt::format("unknown {} {}; {}", parameter.key, inQuotes(text), suggestion(text, keywords)));
    }
    throw InputError(fmt::format("{} must be {}, not {}", parameter.key, expectation(),
                                 std::holds_alternative<std::string>(value) ? inQuotes(text) : text));
}

void Field::setOrClear(const Value& value) const {
    if (!std::holds_alternative<std::monostate>(value)) {
        set(value);
    } else if (clear && parameter.presence == Presence::Optional) {
        clear();
    } else {
        throw InputError(lowerCase(parameter.label) + " cannot be empty");
    }
}

std::string Field::expectation() const {
    const bool spaced = isSpaced(symbol(parameter.unit));
    const std::string range = fmt::format("from {} to {}{}{}", parameter.limits.least, parameter.limits.most,
                                          spaced ? " " : "", symbol(parameter.unit));
    switch (type) {
    case ValueType::Number:
        return fmt::format("a number {}{}{}", range, keywords.empty() ? "" : ", ", listed(keywords));
    case ValueType::Integer: return "a whole number " + range;
    case ValueType::Point2:
        return parameter.axes == "LR" ? "[left, right], each " + range : "[x, y], each " + range;
    case ValueType::Point3: return "[x, y, z], each " + range;
    case ValueType::Text: return fmt::format("text of up to {} bytes", longestText(parameter));
    case ValueType::Id: return fmt::format("up to {} letters, digits, - and _", kLongestId);
    case ValueType::Colour: return "a colour such as #1e6fd9";
    case ValueType::Switch: return "true or false";
    case ValueType::List: return "a list of numbers, each " + range;
    case ValueType::Pairs: return "a list of pairs such as [[0, 1], [2, 3]], each " + range;
    case ValueType::Choice: break;
    }
    return listed(keywords);
}

Fields joined(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<std::string_view> keysOf(const Fields& fields) {
    std::vector<std::string_view> keys;
    keys.reserve(fields.size());
    for (const Field& field : fields) {
        keys.push_back(field.parameter.key);
    }
    return keys;
}

bool isGroup(const Fields& fields, std::string_view key) {
    return std::ranges::any_of(fields, [prefix = lowerCase(trimmed(key)) + '.'](const Field& field) {
        return field.parameter.key.starts_with(prefix);
    });
}

const Field& findField(const Fields& fields, std::string_view key, Words otherKeys) {
    std::vector<std::string_view> keys = keysOf(fields);
    if (const auto index = findWord(key, keys)) {
        return fields[*index];
    }
    keys.insert(keys.end(), otherKeys.begin(), otherKeys.end());
    throw InputError(fmt::format("unknown key {}; {}", inQuotes(key), suggestion(key, keys)));
}

void validate(const Fields& fields) {
    for (const Field& field : fields) {
        const Value value = field.get();
        if (!std::holds_alternative<std::monostate>(value)) {
            under(field.parameter.key, [&] { field.checked(value); });
        } else if (field.parameter.presence == Presence::Required) {
            throw InputError(
                fmt::format("{} is missing; expected {}", field.parameter.key, field.expectation()));
        }
    }
}

std::string toText(const Value& value) {
    return std::visit(Overloaded{[](std::monostate) { return std::string("null"); },
                                 [](double number) { return fmt::format("{}", number); },
                                 [](const Point& point) {
                                     return point.size() > 4
                                                ? fmt::format("a list of {} numbers", point.size())
                                                : fmt::format("[{}]", fmt::join(point, ", "));
                                 },
                                 [](const std::string& text) { return text; }},
                      value);
}

std::string jsonList(const std::vector<double>& numbers, ValueType type) {
    std::vector<std::string> items;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const bool minusZero = numbers[i] == 0 && std::signbit(numbers[i]); // -0 would read back as 0
        const std::string number = minusZero ? "-0.0" : fmt::format("{}", numbers[i]);
        if (type == ValueType::Pairs && i % 2 == 1) {
            items.back() = fmt::format("[{}, {}]", items.back(), number);
        } else {
            items.push_back(number);
        }
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
}

} // namespace trackyard
