#pragma once

#include "run/history.h"

namespace trackyard::ui {

/// A run in which a hand did something, as it was when an edit, a reset or a fresh attempt replaced it.
struct LostDrive {
    Recording recording;
    Tick shown = 0;
};

} // namespace trackyard::ui
