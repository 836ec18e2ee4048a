// The direct stiffness method in the plane, about a deflected shape.
#pragma once

#include "kinds/bridge/sparse.h"
#include "kinds/bridge/statics.h"

namespace trackyard::bridge {

/// A member's freedoms: x and y of its first joint and of its second, the turn of each, its belly and its
/// ripple.
using Freedoms = Eigen::Matrix<double, 8, 1>;
using MemberMatrix = Eigen::Matrix<double, 8, 8>;

/// How a member's measures change with each of its freedoms.
struct Gradients {
    Gradients(const Element& element, const Flexure& flexure);

    Freedoms chord;   ///< its length
    Freedoms stretch; ///< with the bowing
    Freedoms sway;
    std::array<Freedoms, kBendShapes> bend;
};

/// What an axial force of 1 N adds to a member's stiffness.
MemberMatrix geometricStiffness(const Element& element, const Flexure& flexure);

struct Tangent {
    double along = 0;    ///< N/m
    double force = 0;    ///< N
    double rigidity = 0; ///< N·m
};

MemberMatrix tangentStiffness(const Element& element, const Flexure& flexure, const Tangent& tangent);
/// With a slack cable all but gone.
Tangent tangentAt(const Element& element, double stretch);

/// The freedoms that no support holds, and the stiffness matrix over them.
class System {
public:
    /// The floor holds the nodes that were drawn on it.
    System(const Structure& structure, double floor);

    int size() const { return count_; }
    const std::array<int, 3>& rowsOfNode(std::size_t node) const { return nodeRows_[node]; }
    const std::array<int, 8>& rowsOf(std::size_t member) const { return memberRows_[member]; }
    Vec2 moveOf(const Vector& vector, std::size_t node) const;
    Freedoms partOf(const Vector& vector, std::size_t member) const { return gather(vector, rowsOf(member)); }

    /// A vector of what `of` gives for each node's x and y.
    template <class OfNode>
    Vector gathered(const OfNode& of) const {
        Vector vector = Vector::Zero(count_);
        for (std::size_t node = 0; node < nodeRows_.size(); ++node) {
            const Vec2 value = of(node);
            scatter(vector, nodeRows_[node], {value.x, value.y, 0});
        }
        return vector;
    }

    template <class OfMember>
    Assembly assembled(const OfMember& matrixOf) const {
        Assembly assembly;
        for (std::size_t i = 0; i < memberRows_.size(); ++i) {
            assembly.add(std::span(memberRows_[i]).first(structure_.elements[i].isRigid() ? 8 : 4),
                         MemberMatrix(matrixOf(i)));
        }
        return assembly;
    }

    /// Returns whether the matrix is positive definite.
    template <class OfMember>
    bool factorise(std::span<const Flexure> members, const OfMember& tangentOf) {
        return factors_.factorise(assembled([&](std::size_t i) {
                                      return tangentStiffness(structure_.elements[i], members[i],
                                                              tangentOf(i));
                                  }).matrix(count_));
    }

    /// The same, with each member at this stretch. If compression makes the true matrix indefinite, it is
    /// left out. Returns whether it could be kept.
    bool factoriseAt(std::span<const Flexure> members, std::span<const double> stretches);
    const Factors& factors() const { return factors_; }

private:
    const Structure& structure_;
    std::vector<std::array<int, 3>> nodeRows_; ///< x, y and the turn; −1 where it is held
    std::vector<std::array<int, 8>> memberRows_;
    int count_ = 0;
    Factors factors_;
};

std::vector<double> stretchesOf(std::span<const Flexure> members);

} // namespace trackyard::bridge
