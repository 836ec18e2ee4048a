#pragma once

// What the mouse does between a press and its release. Each gesture is a small object that lives that long.

#include "ui/document/document.h"
#include "ui/track_editor/knobs.h"

#include <QMouseEvent>

namespace trackyard::ui {

class Gesture {
public:
    virtual ~Gesture() = default;

    /// Not called until the pointer has gone far enough to mean a drag.
    virtual void drag(const QMouseEvent& event) = 0;
    /// Ends a drag.
    virtual void drop() {}
    /// The pointer never moved.
    virtual void click() {}

    /// What the canvas shows of it.
    virtual std::optional<edit::Handle> handle() const { return std::nullopt; }
    virtual QRectF band() const { return {}; }
};

/// What a gesture starts from.
struct Press {
    Document& document;
    Viewport& viewport;
    const std::vector<edit::Drawing>& drawings; ///< of each track
    const QMouseEvent& event;
};

/// Decides by what is under the pointer, and which keys are down. Null if it is no handle and no piece.
std::unique_ptr<Gesture> gestureFor(const Press& press);
/// For any other press. A left click selects the piece of another track that it was on, or else nothing.
std::unique_ptr<Gesture> panFor(const Press& press);
/// Selects the section under the pointer, unless it is selected already, so that a menu is about it.
void selectForMenu(const Press& press);
/// Opens the bridge under the pointer for drawing. Returns whether there is one.
bool openBridgeAt(const Press& press);

/// The piece under a pixel, if it is one of the track's own.
std::optional<std::size_t> pieceAt(const TrackSpec& track, const edit::Drawing& drawing,
                                   const Viewport& viewport, QPointF pixel);

/// The same for a whole section, of any track. The selected track comes first.
std::optional<edit::Selection> sectionUnder(const edit::Draft& draft, std::span<const edit::Drawing> drawings,
                                            const Viewport& viewport, QPointF pixel);
/// With these pieces, in any order, and no others.
edit::Selection selecting(edit::Selection selection, std::vector<std::size_t> pieces);

} // namespace trackyard::ui
