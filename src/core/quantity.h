#pragma once

// Numbers with units, as people type and read them.

#include "core/parameter.h"

#include <optional>
#include <string_view>

namespace trackyard {

/// A way to write amounts of some Unit, such as inches for metres.
struct Measure {
    std::string_view symbol;
    double size = 1; ///< in that Unit

    // Both round, so that 30 cm is 0.3 m and not 0.30000000000000004.
    double toUnit(double amount) const;
    double fromUnit(double value) const;
};

/// The measure of `unit` with this symbol or name, in any case: "cm", "Ounces". But milli is never taken for
/// mega.
std::optional<Measure> findMeasure(std::string_view word, Unit unit);

/// Of every measure of a unit.
std::vector<std::string_view> symbolsOf(Unit unit);

/// The measure in which people see a parameter, and which a number that they type without one is in.
Measure everydayMeasure(const Parameter& parameter);

/// The measure that people in the US would use for an amount of about this size. Nothing if they use the same
/// as everyone.
std::optional<Measure> usMeasure(Unit unit, double size);

/// The value in `unit` of text such as "30 cm", "12in" or "0,3". A bare number is in `bare`. A lock may be a
/// ratio of torques, such as 30:70.
std::optional<double> parseQuantity(std::string_view text, Unit unit, Measure bare,
                                    Grouping grouping = Grouping::Unknown);

/// What a user typed for a field, as a value that Field::put takes: a quantity, or whatever a file could
/// hold. Throws an InputError that speaks in the field's label, and in the measure of a bare number.
Value typedValue(const Field& field, std::string_view text, std::optional<Measure> bare = std::nullopt,
                 Grouping grouping = Grouping::Unknown);

/// Throws an InputError that names `option` unless `text` is a number within the limits.
double numberIn(std::string_view text, std::string_view option, Unit unit, Interval limits);

/// To 12 significant digits, which drops the noise that arithmetic leaves in round numbers.
double tidied(double value);

} // namespace trackyard
