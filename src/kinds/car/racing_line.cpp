// The line is an offset n from the centre line at each node. Between two nodes it makes the angle
//     ψ = atan(Δn / (Δs (1 − κ n)))
// with the road, whose own curvature is κ. So at a node it turns by θ = κ Δs + Δψ, and its curvature there is
// c = θ / Δl. The line makes Σ (c₀² + c²)^(3/2) Δl least, with |n| ≤ room. That weighs a gentle curve by its
// square, as is usual, and a tight one by its cube, because a turn's tightest place sets the speed for all
// that follows. The lengths Δl are held fixed within each step, so the line gains nothing by going the long
// way round.

#include "kinds/car/racing_line.h"

#include <Eigen/SparseCholesky>

namespace trackyard::car {
namespace {

constexpr double kNodeSpacing = 2;             ///< m
constexpr double kGentleCurvature = 1 / 300.0; ///< 1/m: c₀

using Node = RacingLine::Node;

/// The straight piece of the line from one node to the next.
struct Leg {
    double angle = 0;  ///< rad to the right of the road's own direction
    double length = 0; ///< m
    double byFrom = 0; ///< rad/m: the angle's change with the first node's offset
    double byTo = 0;
};

Leg legOf(const Node& from, const Node& to, double spacing) {
    const double curvature = (from.grade.sideCurvature + to.grade.sideCurvature) / 2;
    const double along = spacing * std::max(0.2, 1 - curvature * (from.offset + to.offset) / 2);
    const double across = to.offset - from.offset;
    const double square = along * along + across * across;
    const double shrinking = across * spacing * curvature / 2;
    return {std::atan2(across, along), std::sqrt(square), (shrinking - along) / square,
            (shrinking + along) / square};
}

/// A primal-dual interior-point method. Each node's offset is kept off both of its bounds by a push z that
/// goes as μ over the distance, and μ falls with each step.
class LineSolver {
public:
    LineSolver(std::vector<Node>& nodes, double spacing, bool closed)
        : nodes_(nodes), count_(static_cast<int>(nodes.size())), spacing_(spacing), closed_(closed),
          least_(count_), most_(count_), offsets_(Eigen::ArrayXd::Zero(count_)) {
        for (int i = 0; i < count_; ++i) {
            // It keeps well short of the centre of a tight turn.
            const double inside = 0.7 / node(i).grade.sideCurvature;
            least_[i] = inside < 0 ? std::max(-node(i).room, inside) : -node(i).room;
            most_[i] = inside > 0 ? std::min(node(i).room, inside) : node(i).room;
        }
        constexpr double kFirstBarrier = 1e-4;
        fromLeft_ = kFirstBarrier / -least_;
        fromRight_ = kFirstBarrier / most_;
    }

    void solve() {
        constexpr double kLastBarrier = 1e-12;
        for (int i = 0; i < 60 && barrier() > kLastBarrier; ++i) {
            linearise();
            if (!advance(0.25 * barrier(), i == 0)) {
                return;
            }
        }
    }

private:
    Node& node(int index) const { return nodes_[static_cast<std::size_t>((index + count_) % count_)]; }
    double barrier() const {
        return (fromLeft_ * (offsets_ - least_) + fromRight_ * (most_ - offsets_)).mean() / 2;
    }

    /// The gradient, and the Gauss-Newton matrix. An open line arrives and leaves along the road.
    void linearise() {
        constexpr double kInFlight = 300; // times the cost of a turn on the road
        entries_.clear();
        gradient_.setZero(count_);
        const Leg straightOn{.length = spacing_};
        Leg before = closed_ ? legOf(node(-1), node(0), spacing_) : straightOn;
        for (int i = 0; i < count_; ++i) {
            const Leg after = closed_ || i + 1 < count_ ? legOf(node(i), node(i + 1), spacing_) : straightOn;
            const double turn = node(i).grade.sideCurvature * spacing_ + after.angle - before.angle;
            const bool steers = node(i).solid && (closed_ || i + 1 < count_);
            const double length = (before.length + after.length) / 2;
            const double relative = turn / (length * kGentleCurvature);
            const double tightness = relative * relative; // std::pow rounds this by how it is compiled
            const double weight = (steers ? 1 : kInFlight) * std::sqrt(1 + tightness) / length;
            const double stiffness =
                weight * (1 + 2 * tightness) / (1 + tightness); // the cost's second derivative
            const std::array slopes{-before.byFrom, after.byFrom - before.byTo, after.byTo};
            const std::array columns{(i + count_ - 1) % count_, i, (i + 1) % count_};
            for (std::size_t a = 0; a < 3; ++a) {
                gradient_[columns.at(a)] += weight * turn * slopes.at(a);
                for (std::size_t b = 0; b < 3; ++b) {
                    if (columns.at(a) >= columns.at(b)) {
                        entries_.emplace_back(columns.at(a), columns.at(b),
                                              stiffness * slopes.at(a) * slopes.at(b));
                    }
                }
            }
            before = after;
        }
    }

    /// One step of Newton's method, as far as stays inside the bounds. Returns false if there is none.
    bool advance(double target, bool first) {
        const Eigen::ArrayXd left = offsets_ - least_;
        const Eigen::ArrayXd right = most_ - offsets_;
        for (int i = 0; i < count_; ++i) {
            entries_.emplace_back(i, i, fromLeft_[i] / left[i] + fromRight_[i] / right[i] + 1e-11);
        }
        Eigen::SparseMatrix<double> matrix(count_, count_);
        matrix.setFromTriplets(entries_.begin(), entries_.end());
        if (first) {
            factors_.analyzePattern(matrix);
        }
        factors_.factorize(matrix);
        const Eigen::VectorXd solution =
            factors_.solve(Eigen::VectorXd(target / left - target / right - gradient_));
        const Eigen::ArrayXd move = solution.array();
        if (factors_.info() != Eigen::Success || !move.allFinite()) {
            return false;
        }
        const Eigen::ArrayXd leftChange = (target - fromLeft_ * move) / left - fromLeft_;
        const Eigen::ArrayXd rightChange = (target + fromRight_ * move) / right - fromRight_;
        const auto shareFor = [](double reach) { return 1 / std::max(1.0, reach / 0.99); };
        offsets_ += shareFor(std::max((-move / left).maxCoeff(), (move / right).maxCoeff())) * move;
        const double share =
            shareFor(std::max((-leftChange / fromLeft_).maxCoeff(), (-rightChange / fromRight_).maxCoeff()));
        fromLeft_ += share * leftChange;
        fromRight_ += share * rightChange;
        for (int i = 0; i < count_; ++i) {
            node(i).offset = offsets_[i];
        }
        return true;
    }

    std::vector<Node>& nodes_;
    int count_;
    double spacing_;
    bool closed_;
    Eigen::ArrayXd least_;
    Eigen::ArrayXd most_;
    Eigen::ArrayXd offsets_;
    Eigen::ArrayXd fromLeft_; ///< the pushes
    Eigen::ArrayXd fromRight_;
    Eigen::ArrayXd gradient_;
    std::vector<Eigen::Triplet<double>> entries_;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Lower, Eigen::NaturalOrdering<int>> factors_;
};

} // namespace

RacingLine::RacingLine(const Track& track, double margin) : margin_(margin), closed_(track.closed()) {
    const double legs = std::max(5.0, std::round(track.length() / kNodeSpacing));
    spacing_ = track.length() / legs;
    nodes_.resize(static_cast<std::size_t>(legs) + (closed_ ? 0 : 1));
    survey(track);
    LineSolver(nodes_, spacing_, closed_).solve();
    finish(track);
}

void RacingLine::survey(const Track& track) {
    constexpr int kLooks = 8;             // at each node's own stretch of road
    constexpr std::ptrdiff_t kEasing = 6; // nodes to either side, over which a change of width is smoothed
    const auto stationAt = [&](double s) {
        return track.stationAt(closed_ ? std::fmod(s + track.length(), track.length()) : s);
    };
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        Node& node = nodes_[i] = {
            .room = std::max(0.01, track.halfWidthAt(spacing_ * static_cast<double>(i)) - margin_),
            .grip = kInfinity};
        for (int look = 0; look < kLooks; ++look) {
            const Station at = stationAt(spacing_ * (static_cast<double>(i) + (look + 0.5) / kLooks - 0.5));
            const Span& span = track.spans()[at.span];
            const Grade grade = track.stretch(at.span).gradeAt(at.s);
            node.grade = {node.grade.up + 1.0 / kLooks * grade.up,
                          node.grade.normalCurvature + grade.normalCurvature / kLooks,
                          node.grade.sideCurvature + grade.sideCurvature / kLooks};
            node.grip = std::min({node.grip, span.grip.x, span.grip.y});
            node.speedLimit = std::min(node.speedLimit, span.speedLimit);
            node.solid = node.solid && span.solid();
        }
        leastGrip_ = std::min(leastGrip_, node.grip);
    }
    // First the least room nearby and then the mean of that, which is smooth and nowhere too wide.
    const auto spread = [&](double start, const auto& combine) {
        std::vector<double> rooms(nodes_.size(), start);
        for (std::ptrdiff_t i = 0; i < std::ssize(nodes_); ++i) {
            for (std::ptrdiff_t other = i - kEasing; other <= i + kEasing; ++other) {
                combine(rooms[static_cast<std::size_t>(i)], (*this)[other].room);
            }
        }
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            nodes_[i].room = rooms[i];
        }
    };
    spread(kInfinity, [](double& least, double room) { least = std::min(least, room); });
    spread(0, [](double& mean, double room) { mean += room / (2 * kEasing + 1); });
}

void RacingLine::finish(const Track& track) {
    for (std::ptrdiff_t i = 0; i < std::ssize(nodes_); ++i) {
        Node& node = nodes_[static_cast<std::size_t>(i)];
        const Leg before = legOf((*this)[i - 1], node, spacing_);
        const Leg after = legOf(node, (*this)[i + 1], spacing_);
        const double turn = node.grade.sideCurvature * spacing_ + after.angle - before.angle;
        node.bend = 2 * turn / (before.length + after.length) * node.stretchOf({}) - node.grade.sideCurvature;
        node.widening = ((*this)[i + 1].room - (*this)[i - 1].room) / (2 * spacing_);
    }
    const auto pointAt = [&](std::ptrdiff_t index) {
        const Node& node = (*this)[index];
        return track.pointAt(track.stationAt(spacing_ * static_cast<double>(&node - nodes_.data())))
            .frame.point({0, 0, node.offset});
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(nodes_); ++i) {
        nodes_[static_cast<std::size_t>(i)].course = normalised(pointAt(i + 1) - pointAt(i - 1));
    }
    if (!closed_) { // the last node stands for the run-off too, which is straight
        Node& last = nodes_.back();
        last.grade.sideCurvature = last.bend = last.widening = 0;
        last.course = track.pointAt(track.stationAt(track.length())).frame.tangent;
    }
}

} // namespace trackyard::car
