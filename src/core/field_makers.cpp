// The functions that bind a member of each type to a Field.

#include "core/parameter.h"

#include <fmt/format.h>

#include <cmath>

namespace trackyard {
namespace {

Field stringField(std::string& target, const Parameter& parameter, ValueType type) {
    return {parameter,
            type,
            {},
            [&target] { return target.empty() ? Value() : Value(target); },
            [&target](const Value& value) { target = std::get<std::string>(value); },
            [&target] { target.clear(); }};
}

} // namespace

Field numberField(double& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Number,
            {},
            [&target] { return Value(target); },
            [&target](const Value& value) { target = std::get<double>(value); }};
}

Field numberField(std::optional<double>& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Number,
            {},
            [&target] { return target ? Value(*target) : Value(); },
            [&target](const Value& value) { target = std::get<double>(value); },
            [&target] { target.reset(); }};
}

Field integerField(int& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Integer,
            {},
            [&target] { return Value(static_cast<double>(target)); },
            [&target](const Value& value) { target = static_cast<int>(std::get<double>(value)); }};
}

Field pointField(Vec3& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Point3,
            {},
            [&target] { return Value(std::vector{target.x, target.y, target.z}); },
            [&target](const Value& value) {
                const auto& point = std::get<std::vector<double>>(value);
                target = {point[0], point[1], point[2]};
            }};
}

Field pointField(Vec2& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Point2,
            {},
            [&target] { return Value(std::vector{target.x, target.y}); },
            [&target](const Value& value) {
                const auto& point = std::get<std::vector<double>>(value);
                target = {point[0], point[1]};
            }};
}

Field pointField(std::optional<Vec2>& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Point2,
            {},
            [&target] { return target ? Value(std::vector{target->x, target->y}) : Value(); },
            [&target](const Value& value) {
                const auto& point = std::get<std::vector<double>>(value);
                target = Vec2{point[0], point[1]};
            },
            [&target] { target.reset(); }};
}

Field textField(std::string& target, const Parameter& parameter) {
    return stringField(target, parameter, ValueType::Text);
}

Field idField(std::string& target, const Parameter& parameter) {
    return stringField(target, parameter, ValueType::Id);
}

Field colourField(std::optional<Colour>& target, const Parameter& parameter) {
    return {parameter,
            ValueType::Colour,
            {},
            [&target] { return target ? Value(fmt::format("#{:06x}", target->rgb)) : Value(); },
            [&target](const Value& value) {
                const std::string digits = std::get<std::string>(value).substr(1);
                target = Colour{static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16))};
            },
            [&target] { target.reset(); }};
}

Field listField(std::vector<double>& target, const Parameter& parameter) {
    return {parameter,
            ValueType::List,
            {},
            [&target] { return Value(target); },
            [&target](const Value& value) { target = std::get<std::vector<double>>(value); },
            [&target] { target.clear(); }};
}

Field pairsField(std::vector<Vec2>& target, const Parameter& parameter) {
    const auto get = [&target] {
        std::vector<double> numbers;
        for (const Vec2 pair : target) {
            numbers.insert(numbers.end(), {pair.x, pair.y});
        }
        return numbers.empty() ? Value() : Value(numbers);
    };
    const auto put = [&target](const Value& value) {
        const auto& numbers = std::get<std::vector<double>>(value);
        target.clear();
        for (std::size_t i = 0; i < numbers.size(); i += 2) {
            target.push_back({numbers[i], numbers[i + 1]});
        }
    };
    return {parameter, ValueType::Pairs, {}, get, put};
}

Field switchField(bool& target, const Parameter& parameter) {
    return switchField([&target] { return target; }, [&target](bool on) { target = on; }, parameter);
}

Field switchField(const std::function<bool()>& get, const std::function<void(bool)>& put,
                  const Parameter& parameter) {
    return {parameter,
            ValueType::Switch,
            {},
            [get] { return Value(get() ? "true" : "false"); },
            [put](const Value& value) { put(toText(value) == "true"); }};
}

Field withColumns(Field list, std::span<const ListColumn> columns) {
    list.parameter.columns = columns;
    return list;
}

} // namespace trackyard
