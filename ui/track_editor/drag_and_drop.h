#pragma once

// Dragging blocks from the palette, and vehicles from the garage or from lane to lane.

#include "edit/blocks.h"
#include "edit/lane_edits.h"
#include "edit/placing.h"
#include "ui/document/document.h"
#include "ui/track_editor/viewport.h"

#include <QPixmap>
#include <QWidget>

class QDropEvent;

namespace trackyard::ui {

/// Whoever is in a lane of the selected track.
struct Occupant {
    int lane = 1;
};

using Cargo = std::variant<edit::Block, GarageEntry, Occupant>;

/// Returns when the cargo has been dropped, or when Esc or undo has cancelled the drag.
void carry(QWidget* source, const Cargo& cargo, const QPixmap& picture);

/// What is being dragged, if that is from the garage.
std::optional<GarageEntry> entryIn(const QDropEvent& event);

/// The same edits without a drag: after the selected pieces, or in a lane.
void addBlock(Document& document, edit::Block block);
void placeVehicle(Document& document, const GarageEntry& entry, int lane);

/// Where a pixel of a widget points. Each may be empty, if that cargo has no place there.
struct Aim {
    /// For a block.
    std::function<edit::TrackSpot(QPointF)> landing;
    /// Of the selected track.
    std::function<int(QPointF)> lane;
    /// For rolling stock, which goes to any single line that is pointed at.
    std::function<std::optional<edit::TrackSpot>(QPointF)> rails;
};

/// At the tracks as they are drawn now, with the next lane for any car.
Aim aimAt(const edit::Draft& draft, std::vector<edit::Drawing> drawings, const Viewport& viewport);

/// Lets a widget take cargo, and previews it in place while it hovers.
class DropTarget : public QObject {
    Q_OBJECT

public:
    /// `takeAim` is called as a drag enters, so that the previews do not move what is being aimed at.
    DropTarget(Document& document, QWidget* widget, std::function<Aim()> takeAim);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool enter(const QDropEvent& event);
    void hover(QPointF pixel);

    Document& document_;
    std::function<Aim()> takeAim_;
    Aim aim_;
    std::optional<Cargo> cargo_;
    std::variant<std::monostate, edit::TrackSpot, int> place_; ///< of the present preview: a spot or a lane
};

} // namespace trackyard::ui
