#include "ui/study/track_picking.h"

#include "ui/widgets/units.h"

namespace trackyard::ui {

std::optional<TrackPick> pickTrack(const Model& model, const Projection& projection, QPointF pixel) {
    constexpr int kSteps = 1000;
    constexpr double kUnderPointer = 8; // px
    // Of the places that are under the pointer, the one in front is meant.
    const auto inFront = [&](const TrackPick& own) {
        return std::pair(std::max(own.pixels, kUnderPointer), -projection.toView(own.position).z);
    };
    std::optional<TrackPick> best;
    for (std::size_t index = 0; index < model.surfaces.tracks().size(); ++index) {
        const Track& track = model.surfaces.tracks()[index];
        TrackPick own{.track = index, .pixels = kInfinity};
        const auto search = [&](double reach, const auto& rank) {
            const Interval stretch{std::max(0.0, own.s - reach), std::min(track.length(), own.s + reach)};
            for (int i = 0; i <= kSteps; ++i) {
                const Station station = track.stationAt(mix(stretch.least, stretch.most, 1.0 * i / kSteps));
                const Vec3 place = track.pointAt(station).frame.position;
                const TrackPick other{index, station.s, place,
                                      QLineF(projection.pixelOf(place), pixel).length()};
                if (rank(other) < rank(own) && track.spans()[station.span].solid() &&
                    projection.toView(place).z < projection.nearPlane()) {
                    own = other;
                }
            }
        };
        search(track.length(), inFront);
        const double reach =
            std::max(track.length() / kSteps, 2 * kUnderPointer / projection.scaleNear(own.position));
        for (const double share : {1.0, 2.0 / kSteps}) {
            search(share * reach, [](const TrackPick& each) { return each.pixels; });
        }
        best = std::isfinite(own.pixels) && (!best || inFront(own) < inFront(*best)) ? own : best;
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
