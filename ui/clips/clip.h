#pragma once

#include "ui/viewport/race_view.h"

namespace trackyard::ui {

/// A stretch of a run, and how to show it.
struct ClipPlan {
    static constexpr Interval kSpeeds{0.001, 32};
    static constexpr Interval kSides{100, 4096}; ///< px

    Interval seconds; ///< of the run. If it ends sooner, the clip shows a little of its coda and ends
    double speed = 1; ///< seconds of the run for each second of the clip
    QSize size{1280, 720};
};

/// Plays the run of a window again by itself, with the camera and the overlays of its view, and saves that as
/// an MP4 or a GIF.
///
/// `goOn` is told the share that is done, and may cancel it, which leaves any old file as it was. Returns
/// whether it was saved. Throws an InputError.
bool saveClip(const RunController& run, const RaceView& view, const ClipPlan& plan, const QString& file,
              const std::function<bool(double)>& goOn);

} // namespace trackyard::ui
