#include "ui/widgets/wording.h"

#include "core/event.h"
#include "core/quantity.h"
#include "world/scene.h"

#include <QLocale>

#include <cmath>
#include <string>

namespace trackyard::ui {
namespace {

/// A number that someone could have typed stays as it is. Any other, such as one from a conversion, keeps
/// four digits, or all of its whole part.
double sensiblyRounded(double value, int mostDigits) {
    const auto rounded = [value](int digits) { return QString::number(value, 'g', digits).toDouble() + 0.0; };
    const int whole = value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    const bool typed = std::abs(rounded(6) - value) <= 1e-9 * std::abs(value);
    return rounded(std::min(mostDigits, typed ? 6 : std::clamp(whole, 4, 7)));
}

} // namespace

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString nameOf(const Rider& rider) {
    return toQString(displayName(rider)).simplified();
}

QString nameOf(const GarageEntry& entry) {
    return toQString(entry.vehicle.name.empty() ? entry.id : entry.vehicle.name).simplified();
}

QString sentence(std::string_view message) {
    const QString text = toQString(message);
    const bool ended = text.endsWith(u'.') || text.endsWith(u'?');
    return text.left(1).toUpper() + text.mid(1) + (ended ? "" : ".");
}

QString translated(std::string_view engineText) {
    return QCoreApplication::translate("engine", std::string(engineText).c_str());
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&")).simplified();
}

QString subjectOf(const Scene& scene, const Event& event) {
    if (event.body < scene.riders.size()) {
        return nameOf(scene.riders[event.body]);
    }
    const StructureSpec& spec = scene.bridges[event.body - scene.riders.size()];
    return toQString(event.type == EventType::Broke ? spec.id() + '.' + spec.kind().partId(spec, event.part)
                                                    : spec.id());
}

QString sourceText(Source source) {
    return translated(kSourceWords.at(static_cast<std::size_t>(source)));
}

QString quantity(double value, int decimals, Unit unit, std::string_view metricSymbol) {
    const Measure measure = shownMeasure(unit, value, metricSymbol);
    if (unitSystem() == UnitSystem::Us) {
        const double metricSize = everydayMeasure({.unit = unit, .everydaySymbol = metricSymbol}).size;
        decimals =
            std::max(0, decimals + static_cast<int>(std::lround(std::log10(measure.size / metricSize))));
    }
    return withSymbol(QLocale().toString(value / measure.size, 'f', decimals), measure);
}

QString roundQuantity(double value, Unit unit, int mostDigits, std::string_view metricSymbol) {
    const Measure measure = shownMeasure(unit, value, metricSymbol);
    return withSymbol(QLocale().toString(sensiblyRounded(value / measure.size, mostDigits), 'g', 7), measure);
}

QString valueText(double value, const Parameter& parameter, std::optional<int> digits) {
    const Measure measure = shownMeasure(parameter, value);
    const double amount = measure.fromUnit(value);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator); // so that a digit can be added or taken away
    const double shown =
        digits ? QString::number(amount, 'g', *digits).toDouble() + 0.0 : sensiblyRounded(amount, 7);
    return locale.toString(shown, 'g', 7) + (isSpaced(measure.symbol) ? " " : "") + toQString(measure.symbol);
}

QString roadSpeedText(double speed) {
    return quantity(speed, 0, Unit::MetrePerSecond, "km/h");
}

QString figureText(double value) {
    const double size = std::abs(value);
    if (size >= 1e12) {
        return QLocale().toString(value, 'g', 4);
    }
    return size < 1e-9 ? QLocale().toString(0)
                       : QLocale().toString(value, 'f',
                                            std::max(0, 3 - static_cast<int>(std::floor(std::log10(size)))));
}

QString bodyName(const Scene& scene, std::size_t body) {
    return body < scene.riders.size() ? nameOf(scene.riders[body])
                                      : Text::tr("Bridge %1").arg(toQString(bodyIds(scene)[body]));
}

QString fillingText(double share) {
    return Text::tr("Filling in: %1%").arg(QLocale().toString(static_cast<int>(100 * share)));
}

QString titled(const QString& what, const QString& unit) {
    return unit.isEmpty() ? what : QStringLiteral("%1 (%2)").arg(what, unit);
}

} // namespace trackyard::ui
