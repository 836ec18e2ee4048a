#include "track/outline.h"

#include "core/input_error.h"

#include <fmt/format.h>

namespace trackyard {
namespace {

constexpr int kFirstParts = 1024;
constexpr int kDeepest = 60; ///< halvings, after which t has no digits left
constexpr std::size_t kMostNodes = 400'000;
constexpr double kMostBend = 0.005;   ///< rad between the halves of a part
constexpr double kLeastCorner = 0.05; ///< rad
constexpr double kMostGap = 2e-3;     ///< between a closed curve's ends, over its length

double angleBetween(Vec3 a, Vec3 b) {
    return std::atan2(norm(cross(a, b)), dot(a, b));
}

std::string whereIs(const CurveFunction& function, const OutlineNode& node) {
    const auto shown = [](double metres) { return std::round(100 * metres) / 100 + 0.0; };
    return fmt::format("{} (x = {:g} m, y = {:g} m)", function.placeOf(node.t), shown(node.at.x),
                       shown(node.at.y));
}

class Tracer {
public:
    Tracer(const CurveFunction& function, double finest) : function_(function), finest_(finest) {}

    std::vector<OutlineNode> trace() {
        std::vector<OutlineNode> coarse;
        const int parts = std::max(kFirstParts, 4 * function_.features);
        for (int i = 0; i <= parts; ++i) {
            coarse.push_back(nodeAt(i == parts
                                        ? function_.range.most
                                        : mix(function_.range.least, function_.range.most, 1.0 * i / parts)));
        }
        refuseStandstill(coarse);
        nodes_ = {coarse.front()};
        for (std::size_t i = 1; i < coarse.size(); ++i) {
            refine(coarse[i - 1], coarse[i], 0);
        }
        if (nodes_.size() < 3) {
            throw InputError("the curve is too short to ride");
        }
        nodes_.back() = coarse.back();
        return std::move(nodes_);
    }

private:
    OutlineNode nodeAt(double t) const { return {t, function_.at(t)}; }

    void refuseStandstill(const std::vector<OutlineNode>& coarse) const {
        for (auto first = coarse.begin(); first + 2 < coarse.end(); ++first) {
            const auto end = std::find_if(first, coarse.end(),
                                          [&](const OutlineNode& node) { return node.at != first->at; });
            if (end - first > 2) {
                throw InputError(fmt::format("the curve stands still from {} to {}",
                                             function_.placeOf(first->t), function_.placeOf((end - 1)->t)));
            }
        }
    }

    /// Adds the nodes after `from`, up to `to`.
    void refine(const OutlineNode& from, const OutlineNode& to, int depth) {
        const OutlineNode middle = nodeAt((from.t + to.t) / 2);
        const Vec3 first = middle.at - from.at;
        const Vec3 second = to.at - middle.at;
        const double length = norm(first) + norm(second);
        // A jump stays in one half however small they get, so uneven halves are never trusted.
        const bool even = std::min(norm(first), norm(second)) > 0.4 * length;
        if (length < finest_ || (even && angleBetween(first, second) < kMostBend)) {
            add(middle);
            add(to);
        } else if (depth == kDeepest) {
            throw InputError(
                fmt::format("the curve jumps by {:.3g} m at {}", length, function_.placeOf(middle.t)));
        } else {
            refine(from, middle, depth + 1);
            refine(middle, to, depth + 1);
        }
    }

    void add(const OutlineNode& node) {
        if (norm(node.at - nodes_.back().at) >= finest_ / 2) { // a shorter chord's direction is only rounding
            nodes_.push_back(node);
        }
        if (nodes_.size() > kMostNodes) {
            throw InputError(
                fmt::format("the curve has too many turns to follow by {}; shorten the range of t",
                            function_.placeOf(node.t)));
        }
    }

    const CurveFunction& function_;
    double finest_;
    std::vector<OutlineNode> nodes_;
};

void measure(Outline& outline) {
    std::vector<OutlineNode>& nodes = outline.nodes;
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        const Vec3 before = nodes[i].at - nodes[i - 1].at;
        const Vec3 after = nodes[i + 1].at - nodes[i].at;
        const double angle = angleBetween(before, after);
        if (angle > kLeastCorner) {
            throw InputError(fmt::format("the curve has a cusp or a sharp corner at {}",
                                         whereIs(outline.function, nodes[i])));
        }
        nodes[i].curvature = 2 * angle / (norm(before) + norm(after));
    }
    nodes.front().curvature = nodes[1].curvature;
    nodes.back().curvature = nodes[nodes.size() - 2].curvature;
    for (std::size_t i = 1; i < nodes.size(); ++i) { // an arc that turns by θ is 1 + θ²/24 times its chord
        const double chord = norm(nodes[i].at - nodes[i - 1].at);
        const double turn = chord * std::min(nodes[i - 1].curvature, nodes[i].curvature);
        nodes[i].s = nodes[i - 1].s + chord * (1 + turn * turn / 24);
    }
}

/// Ends that nearly meet, as with 6.283 for 2π, are drawn together evenly along the whole curve.
void close(Outline& outline) {
    std::vector<OutlineNode>& nodes = outline.nodes;
    const Vec3 gap = nodes.back().at - nodes.front().at;
    if (norm(gap) > kMostGap * outline.length()) {
        throw InputError(fmt::format("the curve cannot be closed: its ends are {:.3g} m apart", norm(gap)),
                         "closed");
    }
    if (angleBetween(nodes.back().at - nodes[nodes.size() - 2].at, nodes[1].at - nodes.front().at) >
        kLeastCorner) {
        throw InputError(fmt::format("the curve has a cusp or a sharp corner where its ends join, at {}",
                                     whereIs(outline.function, nodes.front())),
                         "closed");
    }
    const auto shift = [gap, range = outline.function.range](double t) {
        return (t - range.least) / (range.most - range.least) * gap;
    };
    outline.function.at = [shift, open = outline.function.at](double t) { return open(t) - shift(t); };
    for (OutlineNode& node : nodes) {
        node.at = node.at - shift(node.t);
    }
    measure(outline);
}

} // namespace

double Outline::distanceAt(double t) const {
    const auto to = std::ranges::upper_bound(nodes.begin() + 1, nodes.end() - 1, t, {}, &OutlineNode::t);
    const OutlineNode& from = *(to - 1);
    return mix(from.s, to->s, std::clamp((t - from.t) / (to->t - from.t), 0.0, 1.0));
}

Outline outlineOf(const CurveSpec& curve, double finest) {
    Outline outline{functionOf(curve)};
    outline.nodes = Tracer(outline.function, finest).trace();
    measure(outline);
    if (curve.closed) {
        close(outline);
    }
    return outline;
}

} // namespace trackyard
