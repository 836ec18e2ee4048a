#pragma once

#include "ui/widgets/units.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace trackyard {
struct GarageEntry;
enum class Source : std::uint8_t;
struct Event;
struct Parameter;
struct Scene;
struct Rider;
} // namespace trackyard

namespace trackyard::ui {

/// Text::tr serves code that is outside any QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Trackyard)
};

QString toQString(std::string_view utf8);

/// On one line. One without a name goes by its id.
QString nameOf(const Rider& rider);
QString nameOf(const GarageEntry& entry);
/// A rider or a bridge, as a scene counts its bodies.
QString bodyName(const Scene& scene, std::size_t body);
/// The rider that an event happened to, or the bridge and its member.
QString subjectOf(const Scene& scene, const Event& event);

/// An engine's message, with a capital and a full stop.
QString sentence(std::string_view message);

/// A label or a help line from the engine's tables, in the user's language.
QString translated(std::string_view engineText);

// These take a value in its unit, and show it in the user's locale and system of units. `metricSymbol` names
// a handier measure for the metric system, such as "g".

/// With a fixed count of decimals, or in US units with about as much detail: "1.6423 s".
QString quantity(double value, int decimals, Unit unit, std::string_view metricSymbol = {});
/// With no more digits than it needs: "0.5 N".
QString roundQuantity(double value, Unit unit, int mostDigits = 7, std::string_view metricSymbol = {});
/// A parameter's value, as it could be typed again: "32 g". Without a count of digits it is rounded sensibly.
QString valueText(double value, const Parameter& parameter, std::optional<int> digits = std::nullopt);
/// A bare number to four significant digits, with no exponent unless it is huge. What is only rounding noise
/// is 0.
QString figureText(double value);
/// Such as "Speed (m/s)". The unit may be empty.
QString titled(const QString& what, const QString& unit);
/// Such as "Filling in: 40%", for what is being recorded again.
QString fillingText(double share);
/// In whole km/h or mph.
QString roadSpeedText(double speed);

/// Qt reads tooltips as HTML. This shows a user's text in one as it was typed.
QString plainToolTip(const QString& text);

/// A user's text for a menu or a button, where & would mark a shortcut.
QString plainMenuText(QString text);

QString sourceText(Source source);

} // namespace trackyard::ui
