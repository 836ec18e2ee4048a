#pragma once

#include "ui/viewport/renderer.h"

namespace trackyard::ui {

/// All that a camera which places itself goes by. It has no memory, so a replay or a clip shows the same.
struct Filming {
    const Renderer& renderer;
    const Snapshot& snapshot;
    QSizeF viewport;
    double closeness = 1; ///< the user's zoom
};

Camera chaseCamera(const Filming& filming, std::size_t rider);
Camera onBoardCamera(const Filming& filming, std::size_t rider);

/// One rider's strip of the Lanes camera.
struct LaneStrip {
    std::size_t rider = 0;
    QRect area;
    Camera camera;
};

/// From the top, for the first six riders at most. They have one scale, and show the same stretch of track as
/// long as the riders are close enough for that.
std::vector<LaneStrip> laneStrips(const Filming& filming);

/// The heading (rad) of the track about a place, smoothed over `reach` metres each way. A loop does not
/// change it.
double headingAbout(const Surfaces& surfaces, const Location& at, double reach);
/// The length (m) of a car of the rider's size.
double lengthOf(const RiderDrawable& drawable);

} // namespace trackyard::ui
