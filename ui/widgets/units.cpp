#include "ui/widgets/units.h"

#include <QApplication>
#include <QLocale>
#include <QWidget>

#include <cmath>
#include <utility>

namespace trackyard::ui {
namespace {

UnitSystem chosenSystem = UnitSystem::Metric;

} // namespace

UnitSystem unitSystem() {
    return chosenSystem;
}

void setUnitSystem(UnitSystem system) {
    if (std::exchange(chosenSystem, system) == system) {
        return;
    }
    for (QWidget* widget : QApplication::allWidgets()) {
        QApplication::postEvent(widget, new QEvent(QEvent::LocaleChange));
        widget->update();
    }
}

Measure shownMeasure(Unit unit, double size, std::string_view metricSymbol) {
    metricSymbol = unit == Unit::Slip ? "%" : metricSymbol;
    const std::optional<Measure> us = chosenSystem == UnitSystem::Us ? usMeasure(unit, size) : std::nullopt;
    if (us || metricSymbol.empty()) {
        return us.value_or(Measure{symbol(unit)});
    }
    return everydayMeasure({.unit = unit, .everydaySymbol = metricSymbol});
}

Measure shownMeasure(const Parameter& parameter, double size) {
    return shownMeasure(parameter.unit, size, parameter.everydaySymbol);
}

Measure roadSpeedMeasure() {
    return shownMeasure(Unit::MetrePerSecond, 0, "km/h");
}

double roundDownNicely(double most) {
    const double power = std::pow(10, std::floor(std::log10(most)));
    if (most >= 5 * power) {
        return 5 * power;
    }
    return most >= 2 * power ? 2 * power : power;
}

Graduation::Graduation(double mostStep, Unit unit)
    : measure(shownMeasure(unit, (unit == Unit::Metre ? 10 : 1) * mostStep)), // feet, once one fits in a step
      step(measure.size * roundDownNicely(mostStep / measure.size)) {}

QString Graduation::textAt(double value) const {
    return withSymbol(QLocale().toString(value / measure.size + 0.0, 'g', 7), measure);
}

QString withSymbol(const QString& number, const Measure& measure) {
    return number + (isSpaced(measure.symbol) ? QString(QChar::Nbsp) : QString()) +
           QString::fromUtf8(measure.symbol);
}

} // namespace trackyard::ui
