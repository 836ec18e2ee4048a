#pragma once

#include "core/vec3.h"

#include <span>
#include <string_view>

namespace trackyard {

/// Throws an InputError unless it has from 1 to `most` points, in order of x. The message calls it `name`,
/// and x `across`.
void checkCurve(std::span<const Vec2> curve, std::size_t most, std::string_view name,
                std::string_view across);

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
