#include "ui/study/track_picking.h"

#include "ui/widgets/units.h"

namespace trackyard::ui {

std::optional<TrackPick> pickTrack(const Model& model, const Projection& projection, QPointF pixel) {
    constexpr int kSteps = 1000;
    std::optional<TrackPick> best;
    for (std::size_t index = 0; index < model.surfaces.tracks().size(); ++index) {
        const Track& track = model.surfaces.tracks()[index];
        TrackPick own{.track = index, .pixels = kInfinity};
        for (Interval stretch{0, track.length()}; stretch.most - stretch.least > 1e-3 * track.laneWidth();) {
            const double step = (stretch.most - stretch.least) / kSteps;
            for (int i = 0; i <= kSteps; ++i) {
                const Station station = track.stationAt(std::min(stretch.least + i * step, track.length()));
                const Vec3 place = track.pointAt(station).frame.position;
                const double pixels = QLineF(projection.pixelOf(place), pixel).length();
                if (pixels < own.pixels && track.spans()[station.span].solid() &&
                    projection.toView(place).z < projection.nearPlane()) {
                    own = {index, station.s, place, pixels};
                }
            }
            stretch = {std::max(0.0, own.s - step), std::min(track.length(), own.s + step)};
        }
        best = own.pixels < (best ? best->pixels : kInfinity) ? own : best;
    }
    return best;
}

Vec3 pointInPicture(const Projection& projection, QPointF pixel, Vec3 through) {
    const Vec3 back = projection.back();
    return projection.onPlane(pixel, through,
                              std::abs(back.y) > 0.8 ? kUp : normalised(Vec3{back.x, 0, back.z}));
}

double roundedToPixel(double metres, const Projection& projection, Vec3 place) {
    const double step = Graduation(2 / projection.scaleNear(place), Unit::Metre).step;
    return tidied(step * std::round(metres / step)) + 0.0;
}

} // namespace trackyard::ui
