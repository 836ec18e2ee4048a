#pragma once

// The points on a drawing that can be dragged. Each sets one number.

#include "edit/draft.h"
#include "edit/drawing.h"
#include "edit/sections.h"

namespace trackyard::edit {

enum class Grip : std::uint8_t {
    Length,
    Radius,
    Angle,       ///< of one bend or turn
    Steepness,   ///< the angle of a section's first bend, which its other bends follow so that it still ends
                 ///< level
    Drop,        ///< across a gap
    StartHeight, ///< above y = 0; a starting ramp grows to reach it, and otherwise the whole track rises
    StartSide,   ///< z
    StartLine,   ///< the s of the track's riders
    FinishLine,
    Switch, ///< the s, on the other track, at which this one leaves it
};

struct Handle {
    Grip grip = Grip::Length;
    std::size_t piece = 0;
    PieceRange section;  ///< the pieces that its value moves it through
    bool onRamp = false; ///< they are the starting ramp, whose foot stays where it is

    friend bool operator==(const Handle&, const Handle&) = default;
};

enum class Snap : std::uint8_t {
    Coarse, ///< 5°, and 1 cm on toy track
    Fine,   ///< a tenth of that
};

/// Those of the selected pieces, if there are few enough, and then the track's own.
std::vector<Handle> handlesOf(const Draft& draft, const Drawing& drawing);

Unit unitOf(Grip grip);
double stepOf(Grip grip, SurfaceKind surface, Snap snap);

double valueOf(const Draft& draft, const Drawing& drawing, const Handle& handle);
Vec2 placeOf(const Draft& draft, const Drawing& drawing, const Handle& handle);
/// A value out of range is taken to the nearest that is not.
void setValue(Draft& draft, const Handle& handle, double value);

/// The snapped value that brings the handle nearest to `pointer`. The search sets out `from` the last one, so
/// that an angle can be wound past half a turn.
double valueAt(const Draft& draft, const Drawing& drawing, const Handle& handle, Vec2 pointer, double from,
               Snap snap);

} // namespace trackyard::edit
