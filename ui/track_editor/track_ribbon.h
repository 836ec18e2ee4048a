#pragma once

#include "edit/draft.h"
#include "edit/drawing.h"
#include "run/prediction.h"
#include "ui/render/canvas.h"
#include "ui/render/tags.h"
#include "ui/track_editor/viewport.h"

namespace trackyard::ui {

inline constexpr QRgb kTrackOrange = 0xffff8a1e;
inline constexpr QRgb kTrackEdge = 0xff7a3f0c;

/// One track as the editor draws it.
struct TrackRibbon {
    const TrackSpec& track;
    const edit::Drawing& drawing;
    const Viewport& viewport;

    /// In pixels: as wide as the track in a plan, and never too thin to hit.
    double width() const;

    /// A track that is not the one being built.
    void addFaintly(Canvas& canvas) const;
    /// The same for a railway's branch, which lies so near its line that it must go over it. Returns its
    /// name.
    Tag addAsBranch(Canvas& canvas) const;
    /// For a track that a camera has drawn already: a line along its middle, coloured by the push on a car.
    void addPushLine(Canvas& canvas, const PushMap& pushes) const;
    /// Coloured by the push on a car if there is a map, with its selected pieces and any that are under the
    /// floor marked. Returns tags for the pieces that this view cannot show.
    std::vector<Tag> add(Canvas& canvas, const edit::Draft& draft, const PushMap* pushes) const;
};

} // namespace trackyard::ui
