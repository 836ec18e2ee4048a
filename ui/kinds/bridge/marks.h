// What is drawn over a bridge, and the words for its forces.
#pragma once

#include "ui/kinds/bridge/drawable.h"
#include "ui/render/tags.h"
#include "ui/viewport/renderer.h"

class QPainter;

namespace trackyard::ui {

/// The node, or else the member, that is under a pixel, if the nodes are drawn at `pixels`. `ends` has each
/// member's.
std::optional<BridgePart> partNear(QPointF pixel, std::span<const QPointF> pixels,
                                   std::span<const bridge::Ends> ends);
std::optional<BridgePart> partAt(const BridgeDrawable& drawable, const Projection& projection, QPointF pixel);

/// To three digits, in a measure that suits their size.
QString forceText(double newtons);
QString massText(double kilograms);
QString deflectionText(double metres);
QString momentText(double newtonMetres);
QString scoreText(double score);
/// Such as "41 kN in compression, 85% of its Euler load".
QString stressText(const bridge::Element& element, const bridge::Stress& stress);
/// What a member does, such as "snaps".
QString failureText(Failure failure);
void addHungMass(Canvas& canvas, QPointF at);
/// An arrow for each support's force and each load, and a block for each hung mass. Returns their labels.
std::vector<Tag> addReactions(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable,
                              const Snapshot& snapshot);
/// A ring where the first member broke, if one has. Returns its label.
std::vector<Tag> addFirstBreak(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable);
/// Which member of any bridge broke first, and why. Empty if none has.
QString firstBreakText(const State& state);
/// Picks out a part, and returns its values.
Tag addPointedAt(Canvas& canvas, const Projection& projection, const BridgeDrawable& drawable,
                 const BridgePart& part);
/// What the members' colours mean. `at` is that end of its baseline.
void paintStressKey(QPainter& painter, QPointF at, Qt::AlignmentFlag end);

} // namespace trackyard::ui
