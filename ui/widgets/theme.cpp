#include "ui/widgets/theme.h"

#include "world/scene.h"

#include <QApplication>
#include <QPalette>
#include <QPointer>
#include <QProxyStyle>
#include <QWidget>

#include <array>

namespace trackyard::ui {
namespace {

constexpr Theme kLight{.kind = ThemeKind::Light,
                       .window = {0xf1, 0xf4, 0xf8},
                       .panel = {0xff, 0xff, 0xff},
                       .border = {0xd3, 0xda, 0xe3},
                       .text = {0x1b, 0x24, 0x30},
                       .mutedText = {0x56, 0x63, 0x74},
                       .accent = {0x16, 0x6f, 0xd0},
                       .good = {0x0b, 0x7d, 0x4f},
                       .bad = {0xc2, 0x3b, 0x0e},
                       .skyTop = {0xcf, 0xe6, 0xf9},
                       .skyBottom = {0xf6, 0xfb, 0xff},
                       .floor = {0xcf, 0xe5, 0xc8},
                       .shadow = {0xb4, 0xce, 0xaf},
                       .grid = {0x2a, 0x4a, 0x66, 0x26}};

constexpr Theme kDark{.kind = ThemeKind::Dark,
                      .window = {0x1a, 0x20, 0x2a},
                      .panel = {0x23, 0x2b, 0x38},
                      .border = {0x3a, 0x45, 0x57},
                      .text = {0xe9, 0xee, 0xf5},
                      .mutedText = {0xa3, 0xaf, 0xc0},
                      .accent = {0x3d, 0x8f, 0xe8},
                      .good = {0x5c, 0xd6, 0x9c},
                      .bad = {0xff, 0x94, 0x6b},
                      .skyTop = {0x10, 0x18, 0x28},
                      .skyBottom = {0x27, 0x35, 0x4d},
                      .floor = {0x25, 0x3a, 0x36},
                      .shadow = {0x1b, 0x2b, 0x28},
                      .grid = {0xcf, 0xe3, 0xff, 0x20}};

const Theme* current = &kLight;

/// Fusion, in which a click on a slider's groove goes straight to that value.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.panel, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.mutedText, 150));
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    return QStringLiteral(R"(
        QToolButton[bar="true"] { border: 1px solid %1; border-radius: 6px; padding: 4px 7px; background: %2; color: %5; }
        QToolButton[bar="true"]:hover, QToolButton[bar="true"]:focus { border-color: %3; }
        QToolButton[bar="true"]:checked, QToolButton[bar="true"]:pressed { background: %4; border-color: %3; }
        QToolButton[floating="true"]:checked, QToolButton[floating="true"]:pressed { background: %9; }
        QToolButton[tile="true"] { padding: 2px 0; }
        QToolButton[bar="true"]:disabled { color: %8; }
        QToolButton[bar="true"]::menu-indicator { image: none; }
        QToolButton[bar="true"][popupMode="1"] { padding-right: 14px; }
        QToolButton[bar="true"]::menu-button { border: none; border-left: 1px solid %1; width: 16px; }
        QPushButton#race { border: 2px solid #0b8450; border-radius: 8px; padding: 7px 12px; background: #0b8450; color: white;
                           font-weight: bold; outline: none; }
        QPushButton#race:hover { background: #0e9c5f; }
        QPushButton#race:focus { border-color: %5; }
        QPushButton#runExperiment { border: 2px solid #0b8450; border-radius: 6px; padding: 3px 14px; background: #0b8450;
                                    color: white; font-weight: bold; outline: none; }
        QPushButton#runExperiment:focus { border-color: %5; }
        QPushButton#runExperiment:disabled { border-color: %1; background: %1; }
        QCheckBox::indicator:unchecked { border: 1px solid %6; border-radius: 2px; background: %2; width: 12px; height: 12px; }
        QFrame[card="true"] { border: 1px solid %1; border-radius: 8px; background: %2; }
        QLabel[tone="1"] { color: %6; }
        QLabel[tone="2"] { color: %7; }
        QLabel#notice { border: 1px solid %7; border-radius: 8px; padding: 8px 12px; background: %2; color: %5; }
        QToolButton[workspace="true"] { border: 2px solid transparent; border-radius: 8px; padding: 4px 10px; color: %5; }
        QToolButton[workspace="true"]:hover, QToolButton[workspace="true"]:focus { border-color: %3; }
        QToolButton[workspace="true"]:checked { border-color: %3; background: %4; }
        QTabBar[shelf="true"]::tab { border-bottom: 2px solid %1; padding: 5px 6px; background: transparent; color: %6; }
        QTabBar[shelf="true"]::tab:selected { border-bottom-color: %3; color: %5; }
        QTabBar[shelf="true"]::tab:only-one { border-bottom-color: %1; }
        QTabBar[shelf="true"]::tab:hover, QTabBar[shelf="true"]::tab:selected:focus { color: %3; }
    )")
        .arg(colours.border.name(), colours.panel.name(), colours.accent.name(),
             withAlpha(colours.accent, 48).name(QColor::HexArgb), colours.text.name(),
             colours.mutedText.name(), colours.bad.name(),
             withAlpha(colours.mutedText, 150).name(QColor::HexArgb),
             colours.kind == ThemeKind::Light ? QStringLiteral("#cfe2f7") : QStringLiteral("#2a4263"));
}

} // namespace

const Theme& theme() {
    return *current;
}

PlanetSky::PlanetSky(const Environment& environment) : usual_(current), own_(*current) {
    const auto paint = [this](const std::array<QRgb, 4>& light, const std::array<QRgb, 4>& dark) {
        const auto& [top, bottom, floor, shadow] = own_.kind == ThemeKind::Light ? light : dark;
        std::tie(own_.skyTop, own_.skyBottom, own_.floor, own_.shadow) =
            std::tuple(QColor(top), QColor(bottom), QColor(floor), QColor(shadow));
    };
    switch (planetOf(environment).value_or(Planet::Earth)) {
    case Planet::Earth: break;
    case Planet::Moon: // without air, the sky is black even by day
        own_ = kDark;
        paint({}, {0x04050a, 0x171a24, 0x4b4e57, 0x35373e});
        break;
    case Planet::Mars:
        paint({0xeec39c, 0xfbeadb, 0xe0a583, 0xc98e6e}, {0x2a1710, 0x4d2e20, 0x54301f, 0x3e2317});
        break;
    case Planet::Jupiter:
        paint({0xe6cf9f, 0xfdf6e4, 0xdcc7ae, 0xc5af96}, {0x241c10, 0x473a22, 0x453729, 0x33281e});
        break;
    }
    current = &own_;
}

PlanetSky::~PlanetSky() {
    current = usual_;
}

void applyTheme(ThemeKind kind) {
    current = kind == ThemeKind::Dark ? &kDark : &kLight;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
    }
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
}

QColor paintOf(const Scene& scene, std::size_t rider) {
    if (rider >= scene.riders.size()) {
        return theme().bad;
    }
    // Okabe and Ito's set, less its two oranges, which would vanish on the track.
    constexpr std::array<QRgb, 8> kPaints{0x0072b2, 0xf0e442, 0x009e73, 0xcc79a7,
                                          0x56b4e9, 0x30343c, 0xeef1f4, 0xb3122e};
    const std::optional<Colour>& own = scene.riders[rider].vehicle.paint;
    return {own ? own->rgb : kPaints.at(rider % kPaints.size())};
}

QColor asInk(const QColor& paint, ThemeKind background) {
    QColor ink = paint;
    if (background == ThemeKind::Light) {
        while (qGray(ink.rgb()) > 165) {
            ink = ink.darker(105);
        }
    } else if (qGray(ink.rgb()) < 110) {
        ink = QColor::fromHslF(ink.hslHueF(), ink.hslSaturationF(), 0.62F);
    }
    return ink;
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor pinnedPaint(std::size_t look) {
    constexpr std::array<QRgb, 4> kPaints{0x7a5cc4, 0x00879e, 0xb06b00, 0x5f6b7a};
    return kPaints.at(look % kPaints.size());
}

void setLargeText(bool large) {
    constexpr double kFactor = 1.4;
    static bool isLarge = false;
    if (std::exchange(isLarge, large) == large) {
        return;
    }
    const auto scaled = [factor = large ? kFactor : 1 / kFactor](QFont font) {
        font.setPointSizeF(factor * font.pointSizeF());
        return font;
    };
    // Neither a widget with a font of its own nor one under a style sheet follows the application's.
    std::vector<std::pair<QPointer<QWidget>, QFont>> fonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        fonts.emplace_back(widget, scaled(widget->font()));
    }
    QApplication::setFont(scaled(QApplication::font()));
    for (const auto& [widget, font] : fonts) {
        if (widget) {
            widget->setFont(font);
        }
    }
}

} // namespace trackyard::ui
