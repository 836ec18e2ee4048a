#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace trackyard::ui {

/// The three things that people come to do, and a lesson's simple mode. Each has the whole window.
enum class Workspace : std::uint8_t { Build, Race, Study, Lesson };

/// In files, in the settings and on the command line.
inline constexpr std::array<std::string_view, 4> kWorkspaceWords{"build", "race", "study", "lesson"};

} // namespace trackyard::ui
