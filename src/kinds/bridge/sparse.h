// The linear algebra that the plane and the space frame share.
#pragma once

#include <Eigen/SparseCholesky>
#include <span>
#include <vector>

namespace trackyard::bridge {

using Vector = Eigen::VectorXd;
/// Only its lower triangle is stored.
using SparseMatrix = Eigen::SparseMatrix<double>;

/// Gathers a symmetric matrix from those of its elements.
class Assembly {
public:
    /// A row of −1 is one that a support holds.
    template <class Matrix>
    void add(std::span<const int> rows, const Matrix& matrix) {
        for (int i = 0; i < std::ssize(rows); ++i) {
            for (int k = 0; k < std::ssize(rows); ++k) {
                const int row = rows[static_cast<std::size_t>(i)];
                if (const int column = rows[static_cast<std::size_t>(k)]; column >= 0 && row >= column) {
                    entries_.emplace_back(row, column, matrix(i, k));
                }
            }
        }
    }
    void addToDiagonal(int row, double value);
    SparseMatrix matrix(int size) const;

private:
    std::vector<Eigen::Triplet<double>> entries_;
};

/// An element's part of a vector.
template <std::size_t Size>
Eigen::Matrix<double, static_cast<int>(Size), 1> gather(const Vector& vector,
                                                        const std::array<int, Size>& rows) {
    Eigen::Matrix<double, static_cast<int>(Size), 1> part;
    std::ranges::transform(rows, part.data(), [&](int row) { return row < 0 ? 0 : vector[row]; });
    return part;
}

template <std::size_t Size>
void scatter(Vector& vector, const std::array<int, Size>& rows,
             const Eigen::Matrix<double, static_cast<int>(Size), 1>& part) {
    for (std::size_t i = 0; i < Size; ++i) {
        if (rows.at(i) >= 0) {
            vector[rows.at(i)] += part[static_cast<int>(i)];
        }
    }
}

/// Solves one matrix after another, which must all have their entries in the same places.
class Factors {
public:
    /// Returns whether the matrix is positive definite.
    bool factorise(const SparseMatrix& matrix);
    Vector solve(const Vector& forces) const { return solver_.solve(forces); }

private:
    Eigen::SimplicialLDLT<SparseMatrix> solver_;
    bool analysed_ = false;
};

/// From 0.5 to 1.5, so that a first guess is square to no mode.
double uneven(std::size_t seed);

struct BucklingMode {
    Vector shape;
    double nearness = 0; ///< the present compression over that at which it buckles
};

/// `tangent` has the stiffness that is left, and `softening` what compression has taken from it.
BucklingMode bucklingMode(const Factors& tangent, const SparseMatrix& softening);

} // namespace trackyard::bridge
