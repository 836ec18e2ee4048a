#pragma once

#include "kinds/train/train.h"
#include "ui/render/canvas.h"
#include "ui/viewport/rider_drawable.h"

namespace trackyard::ui {

std::unique_ptr<RiderDrawable> drawableOf(const train::Spec& spec, const Track& track, const QColor& paint,
                                          Solidity solidity);
void addPortrait(Canvas& canvas, QSize size, const train::Spec& spec, const QColor& paint);

/// The axes of a wheelframe at its anchor: along the track while it is on the rails, and else along the body.
Frame anchorPose(const Surfaces& surfaces, const train::State& own, std::size_t vehicle, std::size_t anchor);

inline constexpr double kPictureHeight = 5.4; ///< m
/// One vehicle from its right, at so many pixels to the metre. `paint` is that of its train.
QPixmap sidePicture(const train::Build& build, const QColor& paint, double scale, double pixelRatio);

} // namespace trackyard::ui
