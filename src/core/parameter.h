#pragma once

#include "core/colour.h"
#include "core/number.h"
#include "core/text.h"
#include "core/units.h"
#include "core/vec3.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace trackyard {

struct Interval {
    double least = 0;
    double most = 0;
};

inline constexpr Interval kCoordinateLimits{-1e6, 1e6}; ///< m

enum class Presence : std::uint8_t { Optional, Required };

/// One of the numbers in each row of a list.
struct ListColumn {
    std::string_view label;
    Unit unit = Unit::None;
};

/// The one declaration of something that a user can set. Files, --set, validation, the property
/// panel and the reference documentation all work from it.
struct Parameter {
    std::string_view key; ///< such as mass, or spring.stiffness for one that files keep in an object
    std::string_view label;
    std::string_view help;
    Unit unit = Unit::None;
    Interval limits; ///< of a number, of each coordinate of a point, or of the bytes of a long text
    Presence presence = Presence::Optional;
    std::string_view everydaySymbol;     ///< of a handier measure than `unit` for people to read, such as "g"
    std::string_view axes = "xyz";       ///< a letter for each coordinate of a point
    std::span<const ListColumn> columns; ///< of a list whose rows are more than one number in `unit`
};

enum class ValueType : std::uint8_t {
    Number,
    Integer,
    Point2,
    Point3,
    Text,
    Id,
    Colour,
    Choice,
    Switch,
    List,
    Pairs
};

/// A parameter's value, whatever C++ type stores it: not set, a number, the numbers of a point, a list or
/// pairs, or text. A switch is "true" or "false".
using Value = std::variant<std::monostate, double, std::vector<double>, std::string>;

/// A parameter bound to the member that stores it. It is valid as long as that member is.
struct Field {
    Parameter parameter;
    ValueType type = ValueType::Number;
    Words keywords; ///< a choice's options, or words that may stand in place of a number
    std::function<Value()> get;
    std::function<void(const Value&)> put; ///< takes only what `checked` returned
    std::function<void()> clear;           ///< empty if the parameter always has a value

    /// `value` in the form that this field stores. Throws an InputError that says what was expected.
    Value checked(const Value& value) const;
    void set(const Value& value) const { put(checked(value)); }
    /// Without a value, the parameter is no longer set, if it may be left so.
    void setOrClear(const Value& value) const;
    /// Such as "a number from 0.001 to 100000 m".
    std::string expectation() const;
};

/// A parameter table: each settable type has a function `fields` that returns its own.
using Fields = std::vector<Field>;

Field numberField(double& target, const Parameter& parameter);
Field numberField(std::optional<double>& target, const Parameter& parameter);
Field integerField(int& target, const Parameter& parameter);
Field pointField(Vec3& target, const Parameter& parameter);
Field pointField(Vec2& target, const Parameter& parameter);
Field pointField(std::optional<Vec2>& target, const Parameter& parameter);
Field textField(std::string& target, const Parameter& parameter);
Field idField(std::string& target, const Parameter& parameter);
Field colourField(std::optional<Colour>& target, const Parameter& parameter);
Field listField(std::vector<double>& target, const Parameter& parameter);
Field pairsField(std::vector<Vec2>& target, const Parameter& parameter);
Field switchField(bool& target, const Parameter& parameter);
Field switchField(const std::function<bool()>& get, const std::function<void(bool)>& put,
                  const Parameter& parameter);

/// `keywords` names the enumerators, in their order.
template <class Enum>
Field choiceField(Enum& target, Words keywords, const Parameter& parameter) {
    return {parameter, ValueType::Choice, keywords,
            [&target, keywords] { return Value(std::string(keywords[static_cast<std::size_t>(target)])); },
            [&target, keywords](const Value& value) {
                target = static_cast<Enum>(findWord(std::get<std::string>(value), keywords).value());
            }};
}

/// For an index or a count of any integer type, from 0 to `most`, that only files hold.
template <class Whole>
Field wholeField(Whole& target, std::string_view key, double most) {
    return {{.key = key, .limits = {0, most}},
            ValueType::Integer,
            {},
            [&target] { return Value(static_cast<double>(target)); },
            [&target](const Value& value) { target = static_cast<Whole>(std::get<double>(value)); }};
}

/// The same field, for a list with these columns.
Field withColumns(Field list, std::span<const ListColumn> columns);

Fields joined(Fields first, const Fields& second);
std::vector<std::string_view> keysOf(const Fields& fields);

/// Whether some key starts with this one and a dot.
bool isGroup(const Fields& fields, std::string_view key);

/// The field with this key, in any case. `otherKeys` are also offered in the error if there is none.
const Field& findField(const Fields& fields, std::string_view key, Words otherKeys = {});

/// Throws an InputError, under the field's key, for the first value that is missing or out of range.
void validate(const Fields& fields);

/// A value as a file would hold it, without quotes.
std::string toText(const Value& value);

/// [1, 2, 3], or for pairs [[1, 2], [3, 4]].
std::string jsonList(const std::vector<double>& numbers, ValueType type);

} // namespace trackyard
