#pragma once

#include "ui/view/rider_look.h"

namespace trackyard::ui {

std::unique_ptr<RiderLook> lookOf(const ball::Spec& spec, const Track& track, const QColor& paint,
                                  Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const ball::Spec& spec, const QColor& paint);

} // namespace trackyard::ui
