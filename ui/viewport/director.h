#pragma once

#include "ui/viewport/camera_rigs.h"

namespace trackyard::ui {

/// Something in a run that is worth a shot of its own.
struct Highlight {
    enum class Kind : std::uint8_t { Finish, Break, Crash, Fall, Drop }; ///< the most important first

    Kind kind = Kind::Finish;
    Event event;
    Interval shown; ///< s, the time for which its shot is held
};

/// The winner's finish, the first break of each bridge, crashes, falls to the floor and drops inside a loop,
/// in the order of Kind and then of time. The events may overlap or repeat.
std::vector<Highlight> highlightsOf(const Renderer& renderer, std::vector<Event> events);

/// A camera that stands still, where it sees the highlight and what leads to it.
Camera cameraOn(const Filming& filming, const Highlight& highlight);

/// It cuts to each highlight, unless a more important one overlaps it. Between them it travels with the pack.
Camera directorsCamera(const Filming& filming, std::span<const Highlight> highlights);

} // namespace trackyard::ui
