// A second-order analysis, (K + K_G(N)) u = F, with six freedoms at each joint. Each stick stretches, twists,
// and bends in two planes as beam.cpp describes, with the same section in both. The frame buckles where that
// matrix stops being positive definite. A pin lets a member turn in the plane of its truss only.
//
// An Element stands for both sticks of a member. Here every stick has such doubled figures and every truss
// the whole load, which gives the true deflections.

#include "kinds/bridge/space_frame.h"

#include "kinds/bridge/sparse.h"

namespace trackyard::bridge {
namespace {

/// The move and the turn of a stick's first joint, and then those of its second.
using StickFreedoms = Eigen::Matrix<double, 12, 1>;
using StickMatrix = Eigen::Matrix<double, 12, 12>;

StickFreedoms freedomsOf(Vec3 firstMove, Vec3 firstTurn, Vec3 secondMove, Vec3 secondTurn) {
    StickFreedoms row;
    row << firstMove.x, firstMove.y, firstMove.z, firstTurn.x, firstTurn.y, firstTurn.z, secondMove.x,
        secondMove.y, secondMove.z, secondTurn.x, secondTurn.y, secondTurn.z;
    return row;
}

/// One of the two planes that a stick bends in.
struct BendingPlane {
    StickFreedoms sway;
    std::array<StickFreedoms, 2> bend; ///< the bow and the wave
    Flexure flexure;
    Joints joints = Joints::Rigid;

    /// `normal` is the direction of its offsets.
    BendingPlane(Vec3 along, Vec3 normal, const Element& element, Joints ends)
        : sway(freedomsOf(-normal, {}, normal, {}) / element.length),
          flexure{.length = element.length,
                  .rigidity = element.kind == MemberKind::Bar ? element.rigidity : 0},
          joints(element.kind == MemberKind::Bar ? ends : Joints::Pinned) {
        const Vec3 axis = 0.5 * cross(along, normal);
        bend = {freedomsOf({}, axis, {}, -axis), freedomsOf({}, axis, {}, axis) - sway};
    }

    /// What an axial force of 1 N adds to its stiffness.
    StickMatrix geometric() const {
        StickMatrix matrix = sway * sway.transpose();
        for (std::size_t k = 0; k < bend.size() && joints == Joints::Rigid; ++k) {
            matrix.noalias() += kGeometricStiffness.at(k) * bend.at(k) * bend.at(k).transpose();
        }
        return flexure.length * matrix;
    }

    void addTo(StickMatrix& stiffness, StickFreedoms& loads) const {
        stiffness.noalias() += flexure.force * flexure.length * sway * sway.transpose();
        for (const BendShape shape : {Bow, Wave}) {
            if (joints == Joints::Rigid) {
                const Flexure::Condensed own = flexure.condensed(shape);
                stiffness.noalias() += own.stiffness * bend.at(shape) * bend.at(shape).transpose();
                loads += own.load * bend.at(shape);
            }
        }
    }

    void follow(const StickFreedoms& moves) {
        flexure.sway = sway.dot(moves);
        if (joints == Joints::Rigid) {
            flexure.bend = {bend[Bow].dot(moves), bend[Wave].dot(moves)};
            flexure.relaxBetweenEnds();
        } else if (flexure.rigidity > 0) {
            flexure.releaseEnds();
        }
    }
};

struct Stick {
    Element element;
    std::size_t member = 0; ///< its own, or the one that it is beside
    std::array<int, 12> rows{};
    StickFreedoms stretch;
    StickFreedoms twist;
    std::array<BendingPlane, 2> planes; ///< that of the drawing, and the one across it
    bool slack = false;

    void setForce(double force) { planes[0].flexure.force = planes[1].flexure.force = slack ? 0 : force; }
    double compression() const { return std::max(0.0, -planes[0].flexure.force); }
};

class SpaceFrame {
public:
    SpaceFrame(const Structure& structure, std::span<const Flexure> plane) : structure_(structure) {
        for (const Node& node : structure.spec.nodes) {
            const auto next = [this](bool free) { return free ? count_++ : -1; };
            const bool loose = node.support == Support::None;
            const bool turns = node.support != Support::Fixed;
            for (int side = 0; side < 2; ++side) {
                rows_.push_back({next(!holdsStill(node.support)), next(loose), next(loose), next(turns),
                                 next(turns), next(turns)});
            }
        }
        loads_ = Vector::Zero(count_);
        for (std::size_t i = 0; i < 2 * plane.size(); ++i) {
            addMember(i / 2, i % 2, plane[i / 2]);
        }
        for (const CrossStick& across : structure.crossSticks) {
            const Element element = structure.elementOf(across);
            const Vec2 run =
                structure.spec.nodes[across.ends.to].at - structure.spec.nodes[across.ends.from].at;
            const Vec3 along = normalised({run.x, run.y, *structure.spec.width});
            addStick(element, across.beside, {2 * across.ends.from, 2 * across.ends.to + 1}, along,
                     normalised(kUp - along.y * along));
        }
    }

    /// One solution, with the forces of the last. Returns whether it is stable under those.
    bool solve() {
        Assembly assembly;
        Vector loads = loads_;
        for (const Stick& stick : sticks_) {
            const Element& element = stick.element;
            StickMatrix matrix =
                (stick.slack ? 1e-6 : 1) * element.stiffness * stick.stretch * stick.stretch.transpose();
            matrix.noalias() += (element.kind == MemberKind::Bar ? element.torsion : 0) * stick.twist *
                                stick.twist.transpose();
            StickFreedoms own = StickFreedoms::Zero();
            for (const BendingPlane& plane : stick.planes) {
                plane.addTo(matrix, own);
            }
            matrix.diagonal().array() +=
                1e-11 * element.stiffness *
                std::min(1.0, element.length * element.length); // for a joint that nothing keeps from turning
            assembly.add(stick.rows, matrix);
            scatter(loads, stick.rows, own);
        }
        if (!factors_.factorise(assembly.matrix(count_))) {
            return false;
        }
        const Vector moves = factors_.solve(loads);
        for (Stick& stick : sticks_) {
            const StickFreedoms own = gather(moves, stick.rows);
            stick.setForce(stick.element.forceAt(stick.stretch.dot(own)));
            std::ranges::for_each(stick.planes, [&](BendingPlane& plane) { plane.follow(own); });
        }
        return true;
    }

    std::vector<Stress> stresses() const {
        std::vector<Stress> worst(structure_.elements.size());
        for (std::size_t i = 0; i < sticks_.size(); ++i) {
            const Stick& stick = sticks_[i];
            const Stress stress = stick.element.stressUnder(
                stick.planes[0].flexure,
                stick.element.kind == MemberKind::Bar ? &stick.planes[1].flexure : nullptr);
            if (Stress& own = worst[stick.member]; stress.utilisation > own.utilisation) {
                own = i < 2 * worst.size()
                          ? stress
                          : Stress{own.force, own.moment, stress.utilisation, Failure::Sideways};
            }
        }
        return worst;
    }

    void findBuckling(SpaceSolution& solution) const {
        Assembly softening;
        for (const Stick& stick : sticks_) {
            if (stick.compression() > 0) {
                softening.add(stick.rows, StickMatrix(stick.compression() * (stick.planes[0].geometric() +
                                                                             stick.planes[1].geometric())));
            }
        }
        const BucklingMode mode = bucklingMode(factors_, softening.matrix(count_));
        solution.buckling = {mode.nearness, std::vector<double>(structure_.elements.size())};
        double inPlane = 0;
        for (std::size_t i = 0; i < sticks_.size(); ++i) {
            const StickFreedoms move = gather(mode.shape, sticks_[i].rows);
            const auto shareOf = [&](std::size_t plane) {
                return sticks_[i].compression() * move.dot(sticks_[i].planes.at(plane).geometric() * move);
            };
            solution.buckling.shares[sticks_[i].member] += shareOf(0) + shareOf(1);
            inPlane += (i < 2 * structure_.elements.size() ? shareOf(0) : -shareOf(0)) - shareOf(1);
        }
        solution.bucklesBy = inPlane > 0 ? Failure::Buckling : Failure::Sideways;
        double largest = 1e-100;
        const auto moveOf = [&](std::size_t joint) {
            const auto move = gather(mode.shape, rows_[joint]);
            return Vec3{move[0], move[1], move[2]};
        };
        for (std::size_t joint = 0; joint < rows_.size(); ++joint) {
            largest = std::max(largest, norm(moveOf(joint)));
        }
        for (std::size_t joint = 0; joint < rows_.size(); joint += 2) {
            solution.buckled.push_back({(1 / largest) * moveOf(joint), (1 / largest) * moveOf(joint + 1)});
        }
    }

private:
    Stick& addStick(const Element& element, std::size_t member, Ends joints, Vec3 along, Vec3 normal) {
        Stick stick{element,
                    member,
                    {},
                    freedomsOf(-along, {}, along, {}),
                    freedomsOf({}, -along, {}, along),
                    {BendingPlane(along, normal, element, element.joints),
                     BendingPlane(along, cross(along, normal), element, Joints::Rigid)}};
        std::ranges::copy(rows_[joints.to], std::ranges::copy(rows_[joints.from], stick.rows.begin()).out);
        return sticks_.emplace_back(std::move(stick));
    }

    void addMember(std::size_t member, std::size_t side, const Flexure& plane) {
        const Element& element = structure_.elements[member];
        const Vec3 along{element.direction.x, element.direction.y, 0};
        Stick& stick = addStick(element, member, {2 * element.ends.from + side, 2 * element.ends.to + side},
                                along, {-along.y, along.x, 0});
        stick.slack = element.kind == MemberKind::Cable && plane.force == 0;
        stick.setForce(plane.force);
        stick.planes[0].flexure.spread = plane.spread;
        stick.planes[0].flexure.points = plane.points;
        const Vec3 pull{plane.pull().x, plane.pull().y, 0};
        const Vec2 torques = element.isRigid() ? plane.endTorques() : Vec2{};
        scatter(loads_, stick.rows, freedomsOf(-pull, {0, 0, torques.x}, pull, {0, 0, torques.y}));
    }

    const Structure& structure_;
    std::vector<std::array<int, 6>> rows_; ///< for the left and the right joint of each node
    int count_ = 0;
    std::vector<Stick> sticks_; ///< two for each member, and then those across
    Vector loads_;
    Factors factors_;
};

} // namespace

SpaceSolution solveInSpace(const Structure& structure, std::span<const Flexure> plane) {
    SpaceFrame frame(structure, plane);
    SpaceSolution solution;
    for (int pass = 0; pass < 2 && solution.stable;
         ++pass) { // the second has the forces that the bracing adds
        solution.stable = frame.solve();
    }
    solution.stresses = frame.stresses();
    frame.findBuckling(solution);
    return solution;
}

} // namespace trackyard::bridge
