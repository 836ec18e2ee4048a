#include "kinds/bridge/sparse.h"

#include "core/hash.h"
#include <utility>

namespace trackyard::bridge {

void Assembly::addToDiagonal(int row, double value) {
    if (row >= 0) {
        entries_.emplace_back(row, row, value);
    }
}

SparseMatrix Assembly::matrix(int size) const {
    SparseMatrix whole(size, size);
    whole.setFromTriplets(entries_.begin(), entries_.end());
    return whole;
}

bool Factors::factorise(const SparseMatrix& matrix) {
    if (!std::exchange(analysed_, true)) {
        solver_.analyzePattern(matrix);
    }
    solver_.factorize(matrix);
    return solver_.info() == Eigen::Success && (solver_.vectorD().array() > 0).all();
}

double uneven(std::size_t seed) {
    return 0.5 + Hasher().add(seed).fraction();
}

// Inverse iteration on K x = μ G x. The compression can grow by the share μ before K is singular.
BucklingMode bucklingMode(const Factors& tangent, const SparseMatrix& softening) {
    BucklingMode mode{Vector::NullaryExpr(
        softening.rows(), [](Eigen::Index row) { return uneven(static_cast<std::size_t>(row)) - 1; })};
    Vector push = softening.selfadjointView<Eigen::Lower>() * mode.shape;
    for (int i = 0; i < 25; ++i) {
        mode.shape = tangent.solve(push);
        const double resisted = mode.shape.dot(push);
        push = softening.selfadjointView<Eigen::Lower>() * mode.shape;
        const double softened = mode.shape.dot(push);
        if (!std::isnormal(softened)) {
            return {Vector::Zero(softening.rows())};
        }
        push /= std::sqrt(std::abs(softened));
        const double last = std::exchange(mode.nearness, 1 / std::max(0.1, 1 + resisted / softened));
        if (i > 2 && std::abs(mode.nearness - last) < 2e-4 * mode.nearness) {
            break;
        }
    }
    mode.shape /= mode.shape.lpNorm<Eigen::Infinity>();
    return mode;
}

} // namespace trackyard::bridge
