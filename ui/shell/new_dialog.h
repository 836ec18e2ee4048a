#pragma once

#include "io/library.h"
#include "ui/widgets/controls.h"

namespace trackyard::ui {

/// Something that people can start to build.
struct NewScene {
    ActionSpec action; ///< which makes it at once
    QString title;
    const char* example = ""; ///< the id of the shipped scene that is its picture
    std::function<Scene()> make;
};

/// Shows a picture of each, and returns the index of the one that was chosen, if any was.
std::optional<std::size_t> chooseNewScene(QWidget* parent, const Library& library,
                                          std::span<const NewScene> offers);

} // namespace trackyard::ui
