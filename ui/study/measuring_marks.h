#pragma once

// How the measuring tools look.

#include "ui/render/camera.h"
#include "ui/render/tags.h"
#include "world/model.h"

namespace trackyard::ui {

inline constexpr double kLevelTagPlace = 0.22; ///< as a share of the way along the line

/// The corners of a gate's frame on the screen: foot, top, top and foot. Empty if it is on no track, or out
/// of sight.
QPolygonF gateOutline(const Model& model, const Gate& gate, const Projection& projection);
/// Across the view, at a height, in the upright plane through `anchor`. Nothing from above.
std::optional<QLineF> levelLine(double height, Vec3 anchor, const Projection& projection);

void paintGate(QPainter& painter, const QPolygonF& outline, bool broken);
/// These add their readings to `tags`.
void paintTape(QPainter& painter, const Tape& tape, const Projection& projection, std::vector<Tag>& tags);
/// `rider` is the place whose height over it is shown.
void paintReferenceHeight(QPainter& painter, const QLineF& line, double height, std::optional<Vec3> rider,
                          const Projection& projection, std::vector<Tag>& tags);

} // namespace trackyard::ui
