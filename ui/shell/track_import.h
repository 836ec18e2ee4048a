#pragma once

#include "ui/shell/workbench.h"
#include "ui/widgets/controls.h"

namespace trackyard::ui {

/// One sort of track that can be made from a file.
struct TrackImport {
    ActionSpec action;
    QString filter;
    SurfaceKind surface = SurfaceKind::Road;
    QStringList suffixes; ///< of the files that it takes when they are dropped on the window
    std::function<Scene(Scene)> addRiders;
};

/// Adds it to the File menu.
void addTrackImport(const Workbench& bench, const TrackImport& sort);

} // namespace trackyard::ui
