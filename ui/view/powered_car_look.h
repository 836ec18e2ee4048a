#pragma once

#include "ui/view/rider_look.h"

namespace trackyard::ui {

std::unique_ptr<RiderLook> lookOf(const car::Spec& spec, const Track& track, const QColor& paint,
                                  Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const car::Spec& spec, const QColor& paint);

} // namespace trackyard::ui
