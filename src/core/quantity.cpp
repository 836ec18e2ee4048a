#include "core/quantity.h"

#include "core/input_error.h"
#include "core/vec3.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

namespace trackyard {
namespace {

struct Spelling {
    Unit unit;
    Measure measure;
    std::string_view otherNames; ///< in lower case, between spaces
};

// The inch, the pound and the mile have been exact since 1959.
constexpr double kInch = 0.0254;                 ///< m
constexpr double kFoot = 0.3048;                 ///< m
constexpr double kPound = 0.45359237;            ///< kg
constexpr double kPoundForce = kPound * 9.80665; ///< N

constexpr std::array kSpellings{
    Spelling{Unit::Metre, {"µm", 1e-6}, "um μm"},
    Spelling{Unit::Metre, {"mm", 1e-3}, "millimetres millimeters"},
    Spelling{Unit::Metre, {"cm", 1e-2}, "centimetres centimeters"},
    Spelling{Unit::Metre, {"m", 1}, "metre metres meter meters"},
    Spelling{Unit::Metre, {"km", 1e3}, "kilometres kilometers"},
    Spelling{Unit::Metre, {"in", kInch}, R"(inch inches " ″)"},
    Spelling{Unit::Metre, {"ft", kFoot}, "foot feet ' ′"},
    Spelling{Unit::SquareMetre, {"mm²", 1e-6}, "mm2"},
    Spelling{Unit::SquareMetre, {"cm²", 1e-4}, "cm2"},
    Spelling{Unit::SquareMetre, {"m²", 1}, "m2"},
    Spelling{Unit::SquareMetre, {"in²", kInch* kInch}, "in2"},
    Spelling{Unit::Second, {"ms", 1e-3}, "milliseconds"},
    Spelling{Unit::Second, {"s", 1}, "sec second seconds"},
    Spelling{Unit::Second, {"min", 60}, "minute minutes"},
    Spelling{Unit::Kilogram, {"g", 1e-3}, "gr gram grams gramm gramme grammes"},
    Spelling{Unit::Kilogram, {"kg", 1}, "kilogram kilograms"},
    Spelling{Unit::Kilogram, {"t", 1e3}, "tonne tonnes"},
    Spelling{Unit::Kilogram, {"oz", kPound / 16}, "oz. ounce ounces"},
    Spelling{Unit::Kilogram, {"lb", kPound}, "lbs pound pounds"},
    Spelling{Unit::Kilogram, {"US tons", 2000 * kPound}, "tn"},
    Spelling{Unit::Degree, {"°", 1}, "º deg degree degrees"},
    Spelling{Unit::Degree, {"rad", 180 / kPi}, "radian radians"},
    Spelling{Unit::MetrePerSecond, {"m/s", 1}, "mps"},
    Spelling{Unit::MetrePerSecond, {"cm/s", 1e-2}, "cm/sec"},
    Spelling{Unit::MetrePerSecond, {"ft/s", kFoot}, "fps ft/sec"},
    Spelling{Unit::MetrePerSecond, {"km/h", 1 / 3.6}, "kph kmh"},
    Spelling{Unit::MetrePerSecond, {"mph", 0.44704}, "mi/h"},
    Spelling{Unit::MetrePerSecondSquared, {"m/s²", 1}, "m/s2 m/s^2 m/s/s"},
    Spelling{Unit::MetrePerSecondSquared, {"cm/s²", 1e-2}, "cm/s2 cm/s^2"},
    Spelling{Unit::MetrePerSecondSquared, {"g", 9.80665}, "gn"},
    Spelling{Unit::MetrePerSecondSquared, {"ft/s²", kFoot}, "ft/s2 ft/s^2"},
    Spelling{Unit::KilogramPerCubicMetre, {"kg/m³", 1}, "kg/m3 kg/m^3"},
    Spelling{Unit::KilogramPerCubicMetre, {"lb/ft³", kPound / (kFoot * kFoot * kFoot)}, "lb/ft3 lb/ft^3 pcf"},
    Spelling{Unit::NewtonPerMetre, {"N/m", 1}, "n/m"},
    Spelling{Unit::NewtonPerMetre, {"kN/m", 1e3}, "kn/m n/mm"},
    Spelling{Unit::NewtonPerMetre, {"lbf/in", kPoundForce / kInch}, "lb/in"},
    Spelling{Unit::NewtonSecondPerMetre, {"N·s/m", 1}, "n·s/m ns/m kg/s"},
    Spelling{Unit::NewtonSecondPerMetre, {"lbf·s/ft", kPoundForce / kFoot}, "lbfs/ft"},
    Spelling{Unit::NewtonMetre, {"N·m", 1}, "n·m nm"},
    Spelling{Unit::NewtonMetre, {"N·mm", 1e-3}, "n·mm nmm"},
    Spelling{Unit::NewtonMetre, {"kN·m", 1e3}, "kn·m knm"},
    Spelling{Unit::NewtonMetre, {"lbf·ft", kFoot* kPoundForce}, "lb·ft lbft lb-ft ft-lb"},
    Spelling{Unit::KilogramSquareMetre, {"kg·m²", 1}, "kgm2 kgm²"},
    Spelling{Unit::KilogramSquareMetre, {"g·cm²", 1e-7}, "gcm2 gcm² g·cm2"},
    Spelling{Unit::KilogramSquareMetre, {"lb·ft²", kPound* kFoot* kFoot}, "lbft2 lbft²"},
    Spelling{Unit::Rpm, {"rpm", 1}, "r/min"},
    Spelling{Unit::Hertz, {"Hz", 1}, "hz"},
    Spelling{Unit::Newton, {"mN", 1e-3}, "millinewton millinewtons"},
    Spelling{Unit::Newton, {"N", 1}, "n newton newtons"},
    Spelling{Unit::Newton, {"kN", 1e3}, "kn"},
    Spelling{Unit::Newton, {"MN", 1e6}, "meganewton meganewtons"},
    Spelling{Unit::Newton, {"ozf", kPoundForce / 16}, "oz"},
    Spelling{Unit::Newton, {"lbf", kPoundForce}, "lb lbs"},
    Spelling{Unit::Kilonewton, {"lbf", kPoundForce / 1000}, "lb lbs"},
    Spelling{Unit::Joule, {"ft·lbf", kFoot* kPoundForce}, "ft-lb"},
    Spelling{Unit::Watt, {"kW", 1e3}, "kw"},
    Spelling{Unit::Watt, {"hp", 550 * kFoot* kPoundForce}, "horsepower"},
    Spelling{Unit::Pascal, {"bar", 1e5}, "bars"},
    Spelling{Unit::Pascal, {"MPa", 1e6}, "mpa n/mm2 n/mm²"},
    Spelling{Unit::Pascal, {"GPa", 1e9}, "gpa"},
    Spelling{Unit::Pascal, {"psi", kPoundForce / (kInch * kInch)}, "lbf/in2"},
    Spelling{Unit::MetreToTheFourth, {"mm⁴", 1e-12}, "mm4 mm^4"},
    Spelling{Unit::MetreToTheFourth, {"cm⁴", 1e-8}, "cm4 cm^4"},
    Spelling{Unit::MetreToTheFourth, {"in⁴", kInch* kInch* kInch* kInch}, "in4 in^4"},
    Spelling{Unit::None, {"%", 0.01}, "percent"},
    Spelling{Unit::Lock, {"%", 0.01}, "percent"},
    Spelling{Unit::Slip, {"%", 0.01}, "percent"},
};

std::optional<double> withMeasure(std::string_view text, Unit unit, Grouping grouping) {
    constexpr std::size_t kLongestMeasure = 16; // bytes
    for (std::size_t size = 1; size < std::min(text.size(), kLongestMeasure); ++size) {
        const auto measure = findMeasure(text.substr(text.size() - size), unit);
        if (const auto number =
                measure ? parseNumber(text.substr(0, text.size() - size), grouping) : std::nullopt) {
            return measure->toUnit(*number);
        }
    }
    return std::nullopt;
}

/// Such as 9 ft 10 in, or 1 lb 2 oz: the larger first.
std::optional<double> sumOfTwo(std::string_view text, Unit unit, Grouping grouping) {
    constexpr std::size_t kLongestSum = 40; // bytes
    for (std::size_t at = 1; text.size() <= kLongestSum && at < text.size(); ++at) {
        const auto first = text[at] >= '0' && text[at] <= '9'
                               ? withMeasure(trimmed(text.substr(0, at)), unit, grouping)
                               : std::nullopt;
        if (const auto second = first ? withMeasure(text.substr(at), unit, grouping) : std::nullopt;
            second && *second < *first) {
            return tidied(*first + *second);
        }
    }
    return std::nullopt;
}

std::string measuresOf(Unit unit) {
    const std::vector<std::string_view> symbols = symbolsOf(unit);
    return symbols.size() > 1 ? ", with or without " + listed(symbols) : "";
}

} // namespace

double Measure::toUnit(double amount) const {
    return size == 1 ? amount : tidied(amount * size);
}

double Measure::fromUnit(double value) const {
    return size == 1 ? value : tidied(value / size);
}

std::optional<Measure> findMeasure(std::string_view word, Unit unit) {
    const std::string_view typed = trimmed(word);
    for (const auto& [own, measure, otherNames] : kSpellings) {
        if (own != unit || typed.empty()) {
            continue;
        }
        const bool otherPrefix = typed.starts_with('m') && measure.symbol.starts_with('M') &&
                                 typed.substr(1) == measure.symbol.substr(1);
        if (typed == measure.symbol || (!otherPrefix && (lowerCase(typed) == measure.symbol ||
                                                         findWord(typed, split(otherNames, ' '))))) {
            return measure;
        }
    }
    return trimmed(word) == symbol(unit) ? std::optional(Measure{symbol(unit)}) : std::nullopt;
}

std::vector<std::string_view> symbolsOf(Unit unit) {
    std::vector<std::string_view> symbols;
    for (const Spelling& spelling : kSpellings) {
        if (spelling.unit == unit) {
            symbols.push_back(spelling.measure.symbol);
        }
    }
    return symbols;
}

Measure everydayMeasure(const Parameter& parameter) {
    return findMeasure(parameter.everydaySymbol, parameter.unit).value_or(Measure{symbol(parameter.unit)});
}

std::optional<Measure> usMeasure(Unit unit, double size) {
    struct Custom {
        Unit unit;
        std::string_view symbol;
        double below = kInfinity; ///< the size from which the next row takes over
    };
    using enum Unit;
    static constexpr std::array kCustoms{Custom{Metre, "in", 10 * kFoot},
                                         Custom{Metre, "ft"},
                                         Custom{Kilogram, "oz", kPound},
                                         Custom{Kilogram, "lb", 20'000 * kPound},
                                         Custom{Kilogram, "US tons"},
                                         Custom{Newton, "ozf", kPoundForce},
                                         Custom{Newton, "lbf"},
                                         Custom{Kilonewton, "lbf"},
                                         Custom{SquareMetre, "in²"},
                                         Custom{MetreToTheFourth, "in⁴"},
                                         Custom{MetrePerSecond, "mph"},
                                         Custom{MetrePerSecondSquared, "ft/s²"},
                                         Custom{KilogramPerCubicMetre, "lb/ft³"},
                                         Custom{NewtonPerMetre, "lbf/in"},
                                         Custom{NewtonSecondPerMetre, "lbf·s/ft"},
                                         Custom{NewtonMetre, "lbf·ft"},
                                         Custom{KilogramSquareMetre, "lb·ft²"},
                                         Custom{Joule, "ft·lbf"},
                                         Custom{Pascal, "psi"},
                                         Custom{Watt, "hp"}};
    for (const Custom& custom : kCustoms) {
        if (custom.unit == unit && std::abs(size) < custom.below) {
            return findMeasure(custom.symbol, unit);
        }
    }
    return std::nullopt;
}

std::optional<double> parseQuantity(std::string_view text, Unit unit, Measure bare, Grouping grouping) {
    if (const auto number = parseNumber(text, grouping)) {
        return bare.toUnit(*number);
    }
    if (const std::vector<std::string_view> parts = split(text, ':');
        unit == Unit::Lock && parts.size() == 2) {
        const double a = parseNumber(parts[0]).value_or(0);
        const double b = parseNumber(parts[1]).value_or(0);
        return a != 0 && b > 0
                   ? std::optional(tidied(std::copysign((std::abs(a) - b) / (std::abs(a) + b), a)))
                   : std::nullopt;
    }
    const std::optional<double> whole = withMeasure(trimmed(text), unit, grouping);
    return whole ? whole : sumOfTwo(trimmed(text), unit, grouping);
}

Value typedValue(const Field& field, std::string_view text, std::optional<Measure> bare, Grouping grouping) {
    const Parameter& parameter = field.parameter;
    if (const auto whole = field.type == ValueType::Integer ? parseNumber(text, grouping) : std::nullopt) {
        return field.checked(*whole);
    }
    if (field.type != ValueType::Number || findWord(text, field.keywords)) {
        return field.checked(std::string(text));
    }
    const Measure shown = bare.value_or(everydayMeasure(parameter));
    const std::optional<double> value = parseQuantity(text, parameter.unit, shown, grouping);
    if (!value) {
        throw InputError(fmt::format("{} must be a number{}, not {}", lowerCase(parameter.label),
                                     measuresOf(parameter.unit), inQuotes(text)));
    }
    if (*value < parameter.limits.least || *value > parameter.limits.most) {
        throw InputError(fmt::format("{} must be from {:g} to {:g}{}{}, not {}", lowerCase(parameter.label),
                                     shown.fromUnit(parameter.limits.least),
                                     shown.fromUnit(parameter.limits.most), isSpaced(shown.symbol) ? " " : "",
                                     shown.symbol, inQuotes(text)));
    }
    return *value;
}

double numberIn(std::string_view text, std::string_view option, Unit unit, Interval limits) {
    double value = 0;
    numberField(value, {.key = option, .unit = unit, .limits = limits}).set(std::string(text));
    return value;
}

double tidied(double value) {
    const std::string digits = fmt::format("{:.12g}", value);
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

} // namespace trackyard
