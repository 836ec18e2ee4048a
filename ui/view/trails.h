#pragma once

#include "ui/document/telemetry_sink.h"
#include "ui/view/camera.h"
#include "ui/view/canvas.h"

#include <deque>

namespace trackyard::ui {

/// Where each rider has been in its last few seconds of motion, and where it left and met the track.
class Trails : public TelemetrySink {
public:
    std::vector<Channel> subscribe(const Model& model) override;
    void take(const Samples& samples) override;

    /// Leaves out what lies within any of `bodies` on the screen, so that no trail crosses a car.
    void addTo(Canvas& canvas, const Projection& projection, const Scene& scene,
               std::span<const QRectF> bodies) const;

private:
    struct Trail {
        std::deque<Vec3> points;
        std::deque<Event> marks;
    };

    std::vector<Trail> trails_;
};

} // namespace trackyard::ui
