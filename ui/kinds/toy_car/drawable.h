#pragma once

#include "kinds/toy_car/toy_car.h"
#include "ui/kinds/toy_car/mesh.h"
#include "ui/render/camera.h"
#include "ui/render/canvas.h"
#include "ui/viewport/rider_drawable.h"

namespace trackyard::ui {

std::unique_ptr<RiderDrawable> drawableOf(const toy_car::Spec& spec, const Track& track, const QColor& paint,
                                          Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const toy_car::Spec& spec, const QColor& paint);

/// Standing on the origin.
void addCarSeenBy(Canvas& canvas, const Projection& projection, const CarMesh& mesh);

} // namespace trackyard::ui
