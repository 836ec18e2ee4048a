#pragma once

#include "core/parameter.h"
#include <span>
#include <vector>

namespace trackyard::survey {

/// Fits smooth curves to noisy values that were measured at places along a line. A curve is its values at
/// nodes that are evenly spaced. On a ring the last node leads to the first, and otherwise the two are the
/// line's ends.
class Smoother {
public:
    using Values = std::vector<double>;

    /// `places` are counted in nodes, from 0, and never fall.
    Smoother(Values places, std::size_t nodes, bool ring);

    /// The scatter of each value about the curve through its neighbours, as a standard deviation. A few sharp
    /// turns do not add to it.
    double noiseIn(const Values& measured) const;
    /// `reach` is for each node: about over how many nodes to either side it smooths.
    Values fit(const Values& measured, const Values& reach) const;
    /// The longest reach within `range` at which the fit keeps as near to the values as their noise is.
    double reachFor(const Values& measured, double noise, Interval range) const;
    /// Between the nodes.
    double valueAt(const Values& curve, double place) const;

private:
    Values places_;
    std::size_t nodes_;
    bool ring_;
};

} // namespace trackyard::survey
