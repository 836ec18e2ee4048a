#pragma once

#include "ui/document/telemetry_sink.h"
#include "ui/view/draw_list.h"

#include <deque>

namespace trackyard::ui {

/// Where each rider has been in its last few seconds of motion, and where it left and met the track.
class Trails : public TelemetrySink {
public:
    std::vector<Channel> subscribe(const Model& model) override;
    void take(const Samples& samples) override;

    /// Leaves out what the scenery conceals, and what lies within any of `bodies` on the screen.
    void addTo(Canvas& canvas, const DrawList& scenery, const Scene& scene,
               std::span<const QRectF> bodies) const;

private:
    struct Trail {
        std::deque<Vec3> points;
        std::deque<Event> marks;
    };

    std::vector<Trail> trails_;
};

} // namespace trackyard::ui
