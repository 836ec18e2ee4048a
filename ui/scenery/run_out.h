#pragma once

// The engine holds a toy car or a ball on the line. Its run-out is only drawn.

#include "track/track.h"

namespace trackyard::ui {

/// So many metres past the finish, or short of it if negative. It eases to the level, and stays over the
/// floor.
Frame runOutAt(const Track& track, double floor, double distance);
/// How far (m) one that crossed the line at `speed` (m/s) has gone after `elapsed` seconds of even braking.
double distanceRunOut(const Track& track, double speed, double elapsed);

} // namespace trackyard::ui
