// Where a graph's dock is in the window, as a scene keeps it.
#pragma once

#include "world/graph_spec.h"

#include <QDockWidget>
#include <QMainWindow>

namespace trackyard::ui {

struct DockPlace {
    GraphPlace where = GraphPlace::Tab;
    std::vector<double> frame; ///< x, y, width and height against the window, if it floats

    friend bool operator==(const DockPlace&, const DockPlace&) = default;
};

/// `first` is the first graph's dock, whose tabs the others may share. `dock` must be out of the window's
/// layout.
void putDock(QMainWindow& window, QDockWidget* first, QDockWidget* dock, const DockPlace& place);
/// Gives the docks at the edges as much room as the first has. The window must be showing.
void shareRoom(QMainWindow& window, QDockWidget* first);
DockPlace placeOfDock(const QMainWindow& window, QDockWidget* first, QDockWidget* dock);

} // namespace trackyard::ui
