// The tables of exact values that the window shows. A form sets a value by its path, as the console and --set
// do. Like every edit in the window, it then mends what that has left off the track.

#pragma once

#include "edit/draft.h"
#include "edit/sections.h"

namespace trackyard::edit {

struct Form {
    std::string path; ///< what its keys follow, such as run.pieces.2.
    std::function<Fields(Draft&)> fields;
    std::function<void(Draft&, const std::string& key, const Value&)> set;
    std::string_view standIn; ///< the nearest key that a file has, if it has none of the form's own

    std::string pathOf(const std::string& key) const {
        return path + (standIn.empty() ? key : std::string(standIn));
    }
};

Fields without(Fields table, std::string_view key);
/// A field that shows a measure which is not stored anywhere.
Field measuredField(double value, const Parameter& parameter);
/// One that only sets.
Form plainForm(const std::string& path, std::function<Fields(Draft&)> fields);

Form sceneForm();
Form worldForm();

// These are of the selected track and the selected rider.
/// A new surface keeps the track's shape, and riders leave with their lane.
Form trackForm(const Draft& draft);
Form startForm(const Draft& draft);
Form switchForm(const Draft& draft, std::optional<SwitchSpec> TrackSpec::* end);
Form pieceForm(const Draft& draft, std::size_t piece);
Form rampForm(const Draft& draft);
Form hillForm(const Draft& draft, PieceRange hill);
Form placementForm(const Draft& draft);
Form vehicleForm(const Draft& draft);

} // namespace trackyard::edit
