// The starting ramp, by the measures that people take of a real one.
#pragma once

#include "edit/draft.h"

namespace trackyard::edit {

/// Whether the selected pieces are the whole starting ramp, and that is a straight and the bend at its foot.
bool isRampSelected(const Draft& draft);

/// Its height, its length and its slope, as they are now. Setting one of these fields changes nothing.
Fields rampFields(const TrackSpec& track);

/// The foot stays where it is. A new height keeps the slope, and a new length or slope keeps the height.
/// Throws an InputError if no ramp has those measures.
void setInRamp(Draft& draft, std::string_view key, double value);

} // namespace trackyard::edit
