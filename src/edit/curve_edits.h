#pragma once

// Edits to tracks that are curves, and to balls.

#include "edit/draft.h"

namespace trackyard::edit {

/// Makes the selected track this curve, in place of any pieces. Throws an InputError if it cannot be ridden.
void setCurve(Draft& draft, const CurveSpec& curve);

/// The same with the curve of another scene's first track. The riders go to the start of its first, and their
/// anchors to that one's. A track without riders gets the example's surface and ball too.
void takeShape(Draft& draft, const Scene& example);

/// Replaces the selected curve's formulas by points that give much the same shape, seen from the side.
void convertToPoints(Draft& draft);

/// These three are for a curve of points. Positions are in the world.
void movePoint(Draft& draft, std::size_t index, Vec2 to);
/// Between the two points that it is nearest to the line of, or at an end.
void insertPoint(Draft& draft, Vec2 at);
void removePoint(Draft& draft, std::size_t index);

/// On the selected track, like the last ball there and a little further on, and selects it.
void addBall(Draft& draft);

/// An anchor and a rest length that suit the place where a rider starts.
ball::Spring usualSpring(const Draft& draft, std::size_t rider);

} // namespace trackyard::edit
