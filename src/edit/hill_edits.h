// A hill or a dip, by the measures that people take of a real one.
#pragma once

#include "edit/draft.h"
#include "edit/sections.h"

namespace trackyard::edit {

/// Whether a section is a hill or a dip whose two sides mirror each other.
bool isEvenHill(const TrackSpec& track, PieceRange section);
/// Its height and its span, as they are now. Setting one of these fields changes nothing.
Fields hillFields(const TrackSpec& track, PieceRange hill);
/// The other of the two stays as it is.
void setInHill(Draft& draft, PieceRange hill, std::string_view key, double value);

} // namespace trackyard::edit
