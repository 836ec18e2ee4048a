// A member along the unit vector e, with stiffness k, force F and length L, resists a move d of one end
// against the other with k (e·d) e + (F/L) (d − (e·d) e). The first term is its stretch. The second is its
// turning, which is what holds up a taut cable, and what brings down a tall frame of struts. A rigid member
// is co-rotational: it bends about that chord, as beam.cpp describes.

#include "kinds/bridge/stiffness.h"

#include <algorithm>

namespace trackyard::bridge {

Gradients::Gradients(const Element& element, const Flexure& flexure) {
    const double distance = norm(flexure.chord);
    const Vec2 e = (1 / distance) * flexure.chord;
    chord << -e.x, -e.y, e.x, e.y, 0, 0, 0, 0;
    sway << e.y, -e.x, -e.y, e.x, 0, 0, 0, 0;
    sway /= distance;
    stretch = chord;
    bend.fill(Freedoms::Zero());
    if (element.isRigid()) {
        const Freedoms first = flexure.cosines.x * (Freedoms::Unit(4) - sway);
        const Freedoms second = flexure.cosines.y * (Freedoms::Unit(5) - sway);
        bend = {(first - second) / 2, (first + second) / 2, Freedoms::Unit(6), Freedoms::Unit(7)};
        const Bend slopes = bowingSlopes(flexure.bend);
        for (std::size_t k = 0; k < kBendShapes; ++k) {
            stretch += element.length * slopes.at(k) * bend.at(k);
        }
    }
}

namespace {

MemberMatrix geometricWith(const Element& element, const Flexure& flexure, const Gradients& by) {
    MemberMatrix matrix = norm(flexure.chord) * by.sway * by.sway.transpose();
    if (element.isRigid()) {
        const std::array<Freedoms, kBendShapes> slopes = bowingSlopes(by.bend);
        for (std::size_t k = 0; k < kBendShapes; ++k) {
            matrix.noalias() += element.length * by.bend.at(k) * slopes.at(k).transpose();
        }
    }
    return matrix;
}

} // namespace

MemberMatrix geometricStiffness(const Element& element, const Flexure& flexure) {
    return geometricWith(element, flexure, Gradients(element, flexure));
}

MemberMatrix tangentStiffness(const Element& element, const Flexure& flexure, const Tangent& tangent) {
    // Each member also holds its ends by this share of its stiffness in every direction, so that even a
    // mechanism's matrix can be solved. It slows Newton's method a little, and does not move the answer.
    constexpr double kSlackHold = 1e-11;
    const Gradients by(element, flexure);
    const double distance = norm(flexure.chord);
    MemberMatrix matrix = tangent.along * by.stretch * by.stretch.transpose() +
                          tangent.force * geometricWith(element, flexure, by);
    if (element.isRigid()) {
        for (std::size_t k = 0; k < kBendShapes; ++k) {
            matrix.noalias() +=
                tangent.rigidity * kBendStiffness.at(k) * by.bend.at(k) * by.bend.at(k).transpose();
        }
        const Vec2 torques = flexure.endTorques(); // their shear turns with the chord
        const MemberMatrix turning = (torques.x + torques.y) / distance * by.chord * by.sway.transpose();
        matrix += turning + turning.transpose();
    }
    matrix.diagonal().head<4>().array() +=
        kSlackHold * std::max(tangent.along, std::abs(tangent.force) / distance);
    return matrix;
}

Tangent tangentAt(const Element& element, double stretch) {
    const bool slack = element.kind == MemberKind::Cable && stretch < 0;
    return {(slack ? 1e-6 : 1) * element.stiffness, element.forceAt(stretch), element.rigidity};
}

System::System(const Structure& structure, double floor) : structure_(structure) {
    const auto next = [this](bool free) { return free ? count_++ : -1; };
    for (const Node& node : structure.spec.nodes) {
        nodeRows_.push_back(
            {next(!holdsStill(node.support)), next(node.support == Support::None && node.at.y > floor), -1});
    }
    for (const Element& element : structure.elements) {
        const bool rigid = element.isRigid();
        for (const std::size_t node : {element.ends.from, element.ends.to}) {
            if (int& turn = nodeRows_[node][2]; turn < 0) {
                turn = next(rigid && structure.spec.nodes[node].support != Support::Fixed);
            }
        }
        const std::array<int, 3>& from = nodeRows_[element.ends.from];
        const std::array<int, 3>& to = nodeRows_[element.ends.to];
        memberRows_.push_back({from[0], from[1], to[0], to[1], rigid ? from[2] : -1, rigid ? to[2] : -1,
                               next(rigid), next(rigid)});
    }
}

Vec2 System::moveOf(const Vector& vector, std::size_t node) const {
    const Eigen::Vector3d part = gather(vector, nodeRows_[node]);
    return {part.x(), part.y()};
}

bool System::factoriseAt(std::span<const Flexure> members, std::span<const double> stretches) {
    const auto tangentOf = [&](std::size_t i) { return tangentAt(structure_.elements[i], stretches[i]); };
    if (factorise(members, tangentOf)) {
        return true;
    }
    factorise(members, [&](std::size_t i) {
        Tangent tangent = tangentOf(i);
        tangent.force = std::max(0.0, tangent.force);
        return tangent;
    });
    return false;
}

std::vector<double> stretchesOf(std::span<const Flexure> members) {
    std::vector<double> stretches(members.size());
    std::ranges::transform(members, stretches.begin(), &Flexure::stretch);
    return stretches;
}

} // namespace trackyard::bridge
