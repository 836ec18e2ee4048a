#pragma once

#include <QColor>

#include <cstddef>
#include <cstdint>

namespace trackyard {
struct Environment;
struct Scene;
} // namespace trackyard

namespace trackyard::ui {

enum class ThemeKind : std::uint8_t { Light, Dark };

struct Theme {
    ThemeKind kind;
    QColor window;
    QColor panel;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor good;
    QColor bad;

    QColor skyTop;
    QColor skyBottom;
    QColor floor;
    QColor shadow;
    QColor grid;
};

const Theme& theme();

/// While one lives, `theme` has the sky and the ground of the planet with this gravity, and inks that show
/// against them.
class PlanetSky {
public:
    explicit PlanetSky(const Environment& environment);
    PlanetSky(const PlanetSky&) = delete;
    PlanetSky& operator=(const PlanetSky&) = delete;
    ~PlanetSky();

private:
    const Theme* usual_;
    Theme own_;
};

/// Restyles the whole application. Widgets learn of it through QEvent::PaletteChange.
void applyTheme(ThemeKind kind);

/// For a projector. It makes all text of the application larger, or as usual again.
void setLargeText(bool large);

/// A rider's own paint, or else one from a set that people with colour-blindness can tell apart. The bodies
/// after the riders are bridges, whose events are all bad news.
QColor paintOf(const Scene& scene, std::size_t rider);

/// For one of the pinned runs.
QColor pinnedPaint(std::size_t look);

/// The same hue, darkened or lightened until a thin line of it shows against the theme's background.
QColor asInk(const QColor& paint, ThemeKind background = theme().kind);

QColor withAlpha(QColor colour, int alpha);

} // namespace trackyard::ui
