// The one setting, metric or US, that everything in the window is shown in. Scenes and tables are always SI.
#pragma once

#include "core/quantity.h"

#include <QString>

namespace trackyard::ui {

enum class UnitSystem : std::uint8_t { Metric, Us };

UnitSystem unitSystem();
/// Widgets learn of it through QEvent::LocaleChange.
void setUnitSystem(UnitSystem system);

/// The measure in which to show an amount of about this `size`. In the metric system it is the one with
/// `metricSymbol`, or else the unit itself.
Measure shownMeasure(Unit unit, double size, std::string_view metricSymbol = {});
Measure shownMeasure(const Parameter& parameter, double size);
/// For the speed of a car or a train: km/h or mph.
Measure roadSpeedMeasure();

/// The largest of 1, 2, 5, 10, 20… times a power of ten that is at most `most`.
double roundDownNicely(double most);

/// The marks of a ruler or a scale.
struct Graduation {
    /// The marks are a round number of the shown measure apart, and at most `mostStep`.
    Graduation(double mostStep, Unit unit);

    Measure measure;
    double step; ///< in the unit itself

    /// Such as "0.5 m" or "10 in".
    QString textAt(double value) const;
};

/// A number and a measure's symbol, which a line is never broken between.
QString withSymbol(const QString& number, const Measure& measure);

} // namespace trackyard::ui
