#include "core/piecewise.h"

#include "core/input_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {

void checkCurve(std::span<const Vec2> curve, std::size_t most, std::string_view name,
                std::string_view across) {
    if (curve.empty() || curve.size() > most) {
        throw InputError(fmt::format("{} takes from 1 to {} points", name, most));
    }
    if (const auto fault = std::ranges::adjacent_find(curve, std::greater_equal(), &Vec2::x);
        fault != curve.end()) {
        throw InputError(fmt::format("{} must be sorted in order of rising {}, but {:g} follows {:g}", name,
                                     across, (fault + 1)->x, fault->x));
    }
}

} // namespace trackyard
