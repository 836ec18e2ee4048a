// The workspaces, as data: each panel says where it goes in which of them, and which scenes need it.
#pragma once

#include "edit/draft.h"
#include "ui/shell/workspace.h"

#include <QKeySequence>

#include <algorithm>
#include <functional>
#include <vector>

namespace trackyard::ui {

enum class Region : std::uint8_t { UpperLeft, LowerLeft, Centre, Bottom, UpperRight, LowerRight };
inline constexpr std::size_t kRegionCount = 6;

/// How a panel is found, until the user arranges it otherwise.
enum class Opening : std::uint8_t {
    Listed,
    InFront, ///< of the others in its region, when a scene comes to need it
    Closed,
    Alone, ///< it is closed, and while it is open it has the centre and both sides
};

struct Placement {
    Workspace workspace = Workspace::Race;
    Region region = Region::Centre;
    Opening opening = Opening::Listed;
};

struct PanelSpec {
    const char* name = ""; ///< in the settings
    QString title;         ///< empty for one that has no tab while it is alone, and cannot be closed
    /// Its place in each workspace that has it. Whoever asks for it from another is taken to the first.
    std::vector<Placement> places;
    QKeySequence toggleKey;
    QKeySequence goToKey;
    /// Whether a scene has a use for it. Without this, every scene has.
    std::function<bool(const edit::Draft&)> needed;

    const Placement* placeIn(Workspace workspace) const {
        const auto found = std::ranges::find(places, workspace, &Placement::workspace);
        return found == places.end() ? nullptr : &*found;
    }
};

} // namespace trackyard::ui
