// Which forms Properties shows for a selection.
#pragma once

#include "ui/viewport/kind_ui.h"

namespace trackyard::ui {

/// Ids, and the single pieces of a hill or a ramp, are of use to few.
enum class Detail : std::uint8_t { Usual, All };

std::vector<FormGroup> propertyGroups(const edit::Draft& draft, Detail detail);
/// What goes under them.
QString propertyNote(const edit::Draft& draft);
/// The selected pieces, if there are few enough to show their values.
std::span<const std::size_t> shownPieces(const edit::Selection& selection);

} // namespace trackyard::ui
