#pragma once

#include "ui/render/camera.h"
#include "ui/render/canvas.h"
#include "ui/render/tags.h"
#include "ui/viewport/rider_drawable.h"

#include <array>
#include <bitset>

namespace trackyard::ui {

enum class Arrow : std::uint8_t {
    Weight,
    Push,
    Rolling,
    Drag,
    Wall,
    Booster,
    Net,
    Velocity,
    Spring,
    Damping,
    Tires,
    Traction,
    Couplings
};
inline constexpr std::size_t kArrowCount = 13;

/// Both are indexed by Arrow. The vectors are in N, or in m/s for the velocity.
using ArrowSet = std::bitset<kArrowCount>;
using ArrowVectors = std::array<Vec3, kArrowCount>;

struct ArrowForce {
    Arrow arrow;
    Vec3 force; ///< N
};

struct ArrowStyle {
    const char* key; ///< in the user's settings
    QString label;
    QString help;
    QColor colour;
    Unit unit = Unit::Newton;
};

ArrowStyle styleOf(Arrow arrow);
/// Those that some rider of the model can have.
ArrowSet arrowsIn(const Model& model);
ArrowVectors arrowsOf(const Model& model, const State& state, std::size_t rider);

/// One scale serves every force on every car, so that their lengths can be compared.
struct ArrowScale {
    double pixelsPerNewton = 1;
    double pixelsPerMetrePerSecond = 1;
};

/// In px/m, from which a car is large enough for bold arrows and labels.
inline constexpr double kCloseScale = 600;

inline constexpr double kShortestArrow = 1.5; ///< px

void addArrow(Canvas& canvas, const QLineF& line, const QColor& colour, double boldness = 1);

struct ForceArrow {
    Vec3 tail;
    Vec3 pixels; ///< its direction in the world, and its length if it were seen square on
    QColor colour;
    double boldness = 1;
};

/// One that would leave the view ends at the edge, with a break in its shaft. Returns what was drawn, which
/// may be nothing.
QLineF addForceArrow(Canvas& canvas, const Projection& projection, const ForceArrow& arrow);

/// Each arrow starts where its line leaves the car's body, so that they do not bury a small car. Returns a
/// label for each that is long enough for one.
std::vector<Tag> addArrows(Canvas& canvas, const Projection& projection, const RiderDrawable& drawable,
                           const Frame& pose, const ArrowVectors& vectors, ArrowSet shown,
                           const ArrowScale& scale);

/// An arrow of a round size for each scale in use, in the top right corner. Returns their labels.
std::vector<Tag> addArrowKey(Canvas& canvas, const QRectF& viewport, ArrowSet shown, const ArrowScale& scale);

} // namespace trackyard::ui
