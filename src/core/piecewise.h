#pragma once

#include "core/vec3.h"

#include <span>

namespace trackyard {

/// A curve that is straight between its points, which are in order of x, and level beyond them.
inline double valueAt(std::span<const Vec2> curve, double x) {
    const auto next = std::ranges::find_if(curve, [x](Vec2 point) { return point.x > x; });
    if (next == curve.begin() || next == curve.end()) {
        return (next == curve.begin() ? curve.front() : curve.back()).y;
    }
    const Vec2 last = *(next - 1);
    return mix(last.y, next->y, (x - last.x) / (next->x - last.x));
}

} // namespace trackyard
