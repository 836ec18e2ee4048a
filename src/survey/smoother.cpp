// Whittaker's smoother. The curve z makes Σ (y − z)² + Σ λ (Δ³z)² least, where Δ³ is the third difference of
// its nodes. That leaves a steady curvature alone, so turns do not shrink. With λ = r⁶ it halves a wave that
// is 2 π r nodes long.

#include "survey/smoother.h"

#include <Eigen/SparseCholesky>

namespace trackyard::survey {

Smoother::Smoother(Values places, std::size_t nodes, bool ring)
    : places_(std::move(places)), nodes_(nodes), ring_(ring) {}

double Smoother::noiseIn(const Values& measured) const {
    constexpr double kMedianOfNormal = 0.6745; // of its size, in standard deviations
    Values misses;
    for (std::size_t i = 2; i + 2 < measured.size(); ++i) {
        double miss = measured[i];
        double variance = 1;
        const std::array others{i - 2, i - 1, i + 1, i + 2};
        for (const std::size_t own : others) { // Lagrange's cubic
            double weight = 1;
            for (const std::size_t other : others) {
                weight *= other == own ? 1 : (places_[i] - places_[other]) / (places_[own] - places_[other]);
            }
            miss -= weight * measured[own];
            variance += weight * weight;
        }
        misses.push_back(std::abs(miss) / std::sqrt(variance));
    }
    std::erase_if(misses, [](double miss) { return !std::isfinite(miss); });
    std::ranges::sort(misses);
    return misses.empty() ? 0 : misses[misses.size() / 2] / kMedianOfNormal;
}

Smoother::Values Smoother::fit(const Values& measured, const Values& reach) const {
    const auto count = static_cast<int>(nodes_);
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(count);
    const auto addRow = [&](int first, std::span<const double> factors, double weight, double value) {
        for (int a = 0; a < std::ssize(factors); ++a) {
            const double own = weight * factors[static_cast<std::size_t>(a)];
            sums[(first + a) % count] += own * value;
            for (int b = 0; b < std::ssize(factors); ++b) {
                entries.emplace_back((first + a) % count, (first + b) % count,
                                     own * factors[static_cast<std::size_t>(b)]);
            }
        }
    };
    const double weight = static_cast<double>(nodes_) / static_cast<double>(places_.size());
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const int node = std::min(static_cast<int>(places_[i]), count - (ring_ ? 1 : 2));
        addRow(node, std::array{node + 1 - places_[i], places_[i] - node}, weight, measured[i]);
    }
    for (int node = 0; node < count - (ring_ ? 0 : 3); ++node) {
        addRow(node, std::array{-1.0, 3.0, -3.0, 1.0},
               std::pow(reach[static_cast<std::size_t>((node + 1) % count)], 6), 0);
    }
    Eigen::SparseMatrix<double> matrix(count, count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::VectorXd curve =
        Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Lower, Eigen::NaturalOrdering<int>>(matrix)
            .solve(sums);
    return {curve.begin(), curve.end()};
}

double Smoother::reachFor(const Values& measured, double noise, Interval range) const {
    // The noise is itself an estimate, and a fit that is held to too little of it follows every wobble.
    const double tolerated = 1.3 * noise;
    for (int i = 0; i < 6; ++i) {
        const double middle = std::sqrt(range.least * range.most);
        const Values curve = fit(measured, Values(nodes_, middle));
        double squares = 0;
        for (std::size_t k = 0; k < measured.size(); ++k) {
            squares += std::pow(measured[k] - valueAt(curve, places_[k]), 2);
        }
        (squares < tolerated * tolerated * static_cast<double>(measured.size()) ? range.least : range.most) =
            middle;
    }
    return range.least;
}

double Smoother::valueAt(const Values& curve, double place) const {
    const std::size_t node = std::min(static_cast<std::size_t>(place), nodes_ - (ring_ ? 1 : 2));
    return mix(curve[node], curve[(node + 1) % nodes_], place - static_cast<double>(node));
}

} // namespace trackyard::survey
