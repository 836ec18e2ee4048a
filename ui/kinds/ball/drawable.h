#pragma once

#include "kinds/ball/ball.h"
#include "ui/render/canvas.h"
#include "ui/viewport/rider_drawable.h"

namespace trackyard::ui {

std::unique_ptr<RiderDrawable> drawableOf(const ball::Spec& spec, const Track& track, const QColor& paint,
                                          Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const ball::Spec& spec, const QColor& paint);

} // namespace trackyard::ui
