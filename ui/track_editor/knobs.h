#pragma once

#include "edit/handles.h"
#include "ui/render/canvas.h"
#include "ui/render/tags.h"
#include "ui/track_editor/viewport.h"

namespace trackyard::ui {

/// A handle on the screen.
struct Knob {
    edit::Handle handle;
    double value = 0;
    QPointF foot; ///< the point of the track that it moves
    QPointF grab; ///< the same, or the flag above it
};

std::vector<Knob> knobsOf(const edit::Draft& draft, const edit::Drawing& drawing, const Viewport& viewport);
/// The nearest that is within reach.
std::optional<Knob> knobAt(std::span<const Knob> knobs, QPointF pixel);
/// The lit one is larger, and gets the first of the tags for its value.
void addKnobs(Canvas& canvas, std::span<const Knob> knobs, const std::optional<edit::Handle>& lit,
              std::vector<Tag>& tags);

} // namespace trackyard::ui
