#pragma once

#include "kinds/car/car.h"
#include "ui/render/canvas.h"
#include "ui/viewport/rider_drawable.h"

namespace trackyard::ui {

std::unique_ptr<RiderDrawable> drawableOf(const car::Spec& spec, const Track& track, const QColor& paint,
                                          Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const car::Spec& spec, const QColor& paint);

} // namespace trackyard::ui
