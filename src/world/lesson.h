#pragma once

#include "core/event.h"
#include "core/parameter.h"

#include <algorithm>

namespace trackyard {

/// One number that students may change.
struct LessonSlider {
    std::string path; ///< A * in place of an id or a position stands for all that there are
    std::string label;
    double from = 0; ///< in the parameter's unit
    double to = 1;
    std::optional<double> start; ///< that Start Over goes back to

    friend bool operator==(const LessonSlider&, const LessonSlider&) = default;
};

enum class LessonTool : std::uint8_t { Tape, ReferenceHeight, Stopwatch, Gates, EnergyBars, Arrows, Pin };
inline constexpr std::array<std::string_view, 7> kLessonToolWords{
    "tape", "reference_height", "stopwatch", "gates", "energy_bars", "arrows", "pin"};

enum class When : std::uint8_t { Start, End, Always, Ever, Never };
inline constexpr std::array<std::string_view, 5> kWhenWords{"start", "end", "always", "ever", "never"};

/// One part of a goal: that a formula is within its bounds, or that an event happens.
struct Condition {
    std::string text;
    When when = When::Ever;
    std::string formula;
    std::optional<double> atLeast; ///< in SI units
    std::optional<double> atMost;
    std::optional<EventType> event;
    std::string
        body; ///< The condition is watched until this one has its result, and an event must be its own

    friend bool operator==(const Condition&, const Condition&) = default;
};

/// What a teacher gives to students with a scene. The graphs say themselves whether they are in it.
struct Lesson {
    std::string instructions; ///< plain text
    std::vector<LessonSlider> sliders;
    std::vector<LessonTool> tools;
    std::vector<Condition> goal; ///< all must be met in one run

    bool offers(LessonTool tool) const { return std::ranges::count(tools, tool) > 0; }

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

inline constexpr std::size_t kMostLessonSliders = 6;
inline constexpr std::size_t kMostLessonGraphs = 3;
inline constexpr std::size_t kMostConditions = 6;

Fields fields(Lesson& lesson);
Fields fields(LessonSlider& slider);
Fields fields(Condition& condition);

/// Throws an InputError unless it has either an event or a formula with a bound, and a time that suits it.
void validate(Condition& condition);
/// Makes every path and formula follow a body or a track to its new id.
void renameInLesson(Lesson& lesson, const std::string& from, const std::string& to);

} // namespace trackyard
