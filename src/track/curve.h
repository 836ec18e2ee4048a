#pragma once

#include "core/parameter.h"

#include <functional>

namespace trackyard {

/// A whole track as one smooth curve: three formulas in t, or a spline through points, which are seen either
/// from the side or from above.
struct CurveSpec {
    std::string x;
    std::string y;
    std::string z; ///< 0 if it is empty
    double from = 0;
    double to = 1;
    bool closed = false;
    std::vector<Vec2> points;    ///< m, in place of the formulas
    std::vector<Vec2> plan;      ///< m: x and z, in place of either
    std::vector<double> heights; ///< m at each point of the plan, or none
    std::vector<double> widths;  ///< m, likewise

    bool hasFormulas() const { return points.empty() && plan.empty(); }
    Vec3 planPoint(std::size_t index) const {
        return {plan[index].x, heights.empty() ? 0 : heights[index], plan[index].y};
    }

    friend bool operator==(const CurveSpec&, const CurveSpec&) = default;
};

inline constexpr std::size_t kFewestCurvePoints = 3;
inline constexpr std::size_t kMostCurvePoints = 200;
inline constexpr std::size_t kMostPlanPoints = 5000;
inline constexpr Interval kWidthLimits{0, 60}; ///< m

/// A curve of points has no use for the formulas or their range, which then read as not set.
Fields fields(CurveSpec& curve);

/// A position for each t in a range. Use one from one thread only.
struct CurveFunction {
    std::function<Vec3(double)> at;
    Interval range;
    /// Where t is, in words for a message: "t = 1.5", or "point 3".
    std::function<std::string(double)> placeOf;
    int features = 0; ///< how many things, such as points, shape it along the range
};

/// Throws an InputError, under the key of the part at fault, if a formula does not parse or a part is
/// missing.
CurveFunction functionOf(const CurveSpec& curve);

/// The value of arithmetic without variables, such as 2*pi. Throws an InputError.
double constantIn(std::string_view formula);

} // namespace trackyard
