// A member's offset from its chord, at the fraction t of its length L, is
//     v / L = bow t (1 − t) + wave t (1 − t) (1 − 2t) + belly √(5/2) t² (1 − t)² + ripple √(7/2) t² (1 − t)²
//     (1 − 2t)
// The first two are the usual cubic element. No two share any energy of bending, which is
//     U = (E I / L) (2 bow² + 6 wave² + belly² + ripple²).
// The curve is longer than its chord by ½ ∫ v′² dx, and the axial force N works on that: this is the
// second-order effect. The belly's and the ripple's own parts of it are set so that a strut with both ends
// clamped buckles at exactly 4 π² and 80.76 times E I / L². With any other ends, one member is then within
// 0.5% of Euler's load. Moments come from equilibrium, and not from the curvature: M = M_ends + M_loads − N
// v.

#include "kinds/bridge/beam.h"

#include <algorithm>
#include <numeric>

namespace trackyard::bridge {
namespace {

constexpr double kBellyScale = 1.581139;  ///< √(5/2)
constexpr double kRippleScale = 1.870829; ///< √(7/2)
/// Of the belly or the ripple, for the bow or the wave. It stays positive past the buckling load.
double innerStiffness(const Flexure& member, std::size_t outer) {
    return std::max(1e-6 * member.rigidity,
                    member.rigidity * kBendStiffness.at(outer + 2) +
                        member.force * member.length * kGeometricStiffness.at(outer + 2));
}

} // namespace

Bend shapesAt(double fraction) {
    const double bow = fraction * (1 - fraction);
    const double odd = 1 - 2 * fraction;
    return {bow, bow * odd, kBellyScale * bow * bow, kRippleScale * bow * bow * odd};
}

Bend Flexure::loads() const {
    Bend sum{length * spread / 6, 0,
             length * spread * kBellyScale / 30 + kBendStiffness[Belly] * rigidity * crookedness, 0};
    for (const PointLoad& point : points) {
        const Bend shapes = shapesAt(point.fraction);
        for (std::size_t k = 0; k < kBendShapes; ++k) {
            sum.at(k) += length * point.force * shapes.at(k);
        }
    }
    return sum;
}

Bend Flexure::resistance() const {
    const Bend slopes = bowingSlopes(bend);
    Bend moments = loads();
    for (std::size_t k = 0; k < kBendShapes; ++k) {
        moments.at(k) =
            rigidity * kBendStiffness.at(k) * bend.at(k) + force * length * slopes.at(k) - moments.at(k);
    }
    return moments;
}

Vec2 Flexure::endTorques() const {
    const Bend moments = resistance();
    return {cosines.x * (moments[Wave] + moments[Bow]) / 2, cosines.y * (moments[Wave] - moments[Bow]) / 2};
}

Vec2 Flexure::pull() const {
    const double distance = norm(chord) + 1e-100;
    const Vec2 torques = rigidity > 0 ? endTorques() : Vec2{};
    return (force / distance) * chord - ((torques.x + torques.y) / (distance * distance)) * leftOf(chord);
}

double Flexure::bendingEnergy() const {
    double sum = 0;
    for (std::size_t k = 0; k < kBendShapes; ++k) {
        sum += rigidity * kBendStiffness.at(k) * bend.at(k) * bend.at(k) / 2;
    }
    return sum;
}

double Flexure::offsetAt(double fraction) const {
    const Bend shapes = shapesAt(fraction);
    return length * std::inner_product(shapes.begin(), shapes.end(), bend.begin(), 0.0);
}

double Flexure::freeMomentAt(double fraction) const {
    double sum = spread * fraction * (1 - fraction) / 2;
    for (const PointLoad& point : points) {
        sum += point.force * std::min(fraction * (1 - point.fraction), point.fraction * (1 - fraction));
    }
    return length * sum;
}

double Flexure::momentAt(double fraction, Vec2 ends) const {
    return mix(ends.x, -ends.y, fraction) + freeMomentAt(fraction) - force * offsetAt(fraction);
}

Flexure::Condensed Flexure::condensed(BendShape shape) const {
    const Bend load = loads();
    const double coupling = force * length * kGeometricCoupling.at(shape);
    const double inner = innerStiffness(*this, shape);
    return {rigidity * kBendStiffness.at(shape) + force * length * kGeometricStiffness.at(shape) -
                coupling * coupling / inner,
            load.at(shape) - coupling * load.at(shape + 2U) / inner};
}

void Flexure::relaxBetweenEnds() {
    const Bend load = loads();
    for (const std::size_t outer : {Bow, Wave}) {
        bend.at(outer + 2) =
            (load.at(outer + 2) - force * length * kGeometricCoupling.at(outer) * bend.at(outer)) /
            innerStiffness(*this, outer);
    }
}

void Flexure::releaseEnds() {
    for (const BendShape shape : {Bow, Wave}) {
        const auto [stiffness, load] = condensed(shape);
        bend.at(shape) = load / std::max(stiffness, 1e-3 * rigidity);
    }
    relaxBetweenEnds();
}

} // namespace trackyard::bridge
