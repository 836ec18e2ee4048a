#include "world/lesson_sliders.h"

#include "core/input_error.h"
#include "world/scene_path.h"

#include <fmt/core.h>

namespace trackyard {
namespace {

bool fitsPattern(std::string_view path, std::string_view pattern) {
    return std::ranges::equal(
        split(path, '.'), split(pattern, '.'), [](std::string_view key, std::string_view wanted) {
            return wanted.ends_with('*') ? key.starts_with(wanted.substr(0, wanted.size() - 1))
                                         : key == wanted;
        });
}

} // namespace

std::vector<std::string> pathsOf(const Scene& scene, const LessonSlider& slider) {
    if (slider.path.find('*') == std::string::npos) {
        return {slider.path};
    }
    std::vector<std::string> paths = parameterPaths(scene);
    std::erase_if(paths, [&](const std::string& path) { return !fitsPattern(path, slider.path); });
    if (paths.empty()) {
        throw InputError(fmt::format("the scene has no parameter like {}", inQuotes(slider.path)));
    }
    return paths;
}

Field fieldOf(Scene& scene, const LessonSlider& slider) {
    Field field = fieldAt(scene, pathsOf(scene, slider).front());
    if (field.type != ValueType::Number && field.type != ValueType::Integer) {
        throw InputError(
            fmt::format("{} is not a number, so it cannot have a slider", inQuotes(slider.path)));
    }
    return field;
}

void slide(Scene& scene, const LessonSlider& slider, double value) {
    for (const std::string& path : pathsOf(scene, slider)) {
        setParameter(scene, path, value);
    }
}

void checkSlider(Scene scene, const LessonSlider& slider) {
    const Field field = under("path", [&] { return fieldOf(scene, slider); });
    under("from", [&] { field.checked(slider.from); });
    under("to", [&] { field.checked(slider.to); });
    if (slider.from >= slider.to) {
        throw InputError("a slider must go from a lower value to a higher one", "to");
    }
}

} // namespace trackyard
