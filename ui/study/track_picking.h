#pragma once

#include "ui/render/camera.h"
#include "world/model.h"

namespace trackyard::ui {

/// A place on a track's centre line.
struct TrackPick {
    std::size_t track = 0;
    double s = 0; ///< m
    Vec3 position;
    double pixels = 0; ///< from the pointer
};

/// The one that is drawn nearest to a pixel. Nothing if no track is in front of the eye.
std::optional<TrackPick> pickTrack(const Model& model, const Projection& projection, QPointF pixel);

/// Where the pointer is, in the plane through a point that the view shows best: upright, or level from above.
Vec3 pointInPicture(const Projection& projection, QPointF pixel, Vec3 through);

/// To a round number of the measure that is shown, about as fine as a pixel is there.
double roundedToPixel(double metres, const Projection& projection, Vec3 place);

} // namespace trackyard::ui
