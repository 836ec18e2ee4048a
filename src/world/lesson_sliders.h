#pragma once

// What the sliders of a lesson do to its scene.

#include "world/scene.h"

namespace trackyard {

/// These throw an InputError if the path leads to no number of the scene.
/// The paths that it stands for.
std::vector<std::string> pathsOf(const Scene& scene, const LessonSlider& slider);
/// Of the first of them. It is bound to the scene.
Field fieldOf(Scene& scene, const LessonSlider& slider);
void slide(Scene& scene, const LessonSlider& slider, double value);

/// Also refuses a range that is empty, or that the parameter cannot take.
void checkSlider(Scene scene, const LessonSlider& slider);

} // namespace trackyard
