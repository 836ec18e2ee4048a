#include "ui/widgets/typing.h"

#include "core/quantity.h"

#include <QKeyEvent>
#include <QLocale>
#include <QRegularExpression>

#include "ui/widgets/units.h"
#include <array>

namespace trackyard::ui {
namespace {

/// With the digits 0 to 9, and without the marks that set the direction of writing.
QString withLatinDigits(const QString& text) {
    QString plain;
    for (const char32_t letter : text.toUcs4()) {
        if (QChar::isDigit(letter)) {
            plain += QString::number(QChar::digitValue(letter));
        } else if (QChar::category(letter) != QChar::Other_Format) {
            plain += QString::fromUcs4(&letter, 1);
        }
    }
    return plain;
}

std::string plainNumber(const QString& text, const QLocale& locale) {
    QString plain = withLatinDigits(text);
    // Not every locale groups digits in threes, so accept a whole part that is just as this one writes it.
    const QString separator = withLatinDigits(locale.groupSeparator());
    const QRegularExpression grouped(
        QStringLiteral("\\d+(%1\\d+)+").arg(QRegularExpression::escape(separator)));
    if (const auto whole = grouped.match(plain); whole.hasMatch() && separator != u'.' && separator != u',') {
        const QString digits = whole.captured().remove(separator);
        if (withLatinDigits(locale.toString(digits.toLongLong())) == whole.captured()) {
            plain.replace(whole.capturedStart(), whole.capturedLength(), digits);
        }
    }
    const auto replaceBetweenDigits = [&](const QString& mark, const char* by) {
        const QString pattern =
            QStringLiteral("(?<=\\d)%1(?=[-+−]?\\d)").arg(QRegularExpression::escape(withLatinDigits(mark)));
        plain.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption),
                      QLatin1String(by));
    };
    replaceBetweenDigits(locale.exponential(), "e");
    for (const auto& [mark, by] : {std::pair{locale.groupSeparator(), " "}, {locale.decimalPoint(), "."}}) {
        if (mark != u'.' && mark != u',' && !mark.isEmpty()) {
            replaceBetweenDigits(mark, by);
        }
    }
    return plain.toStdString();
}

Grouping groupingIn(const QLocale& locale) {
    if (locale.decimalPoint() == u',') {
        return locale.groupSeparator() == u'.' ? Grouping::Points : Grouping::Spaces;
    }
    return locale.groupSeparator() == u',' ? Grouping::Commas : Grouping::Unknown;
}

} // namespace

Value typedValue(const Field& field, const QString& text, double shown) {
    const QLocale locale;
    const bool isNumber = field.type == ValueType::Number || field.type == ValueType::Integer;
    return trackyard::typedValue(field, isNumber ? plainNumber(text, locale) : text.toStdString(),
                                 shownMeasure(field.parameter, shown), groupingIn(locale));
}

int latinKey(const QKeyEvent& event) {
    struct KeyRow {
        quint32 firstCode; ///< as X11 and Wayland number the keys
        std::string_view letters;
    };
    constexpr std::array<KeyRow, 3> kRows{{{24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    const bool otherScript = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
    for (const auto& [firstCode, letters] : kRows) {
        if (const quint32 place = event.nativeScanCode() - firstCode; otherScript && place < letters.size()) {
            return letters[place];
        }
    }
    return event.key();
}

} // namespace trackyard::ui
