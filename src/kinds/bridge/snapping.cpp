#include "kinds/bridge/snapping.h"

#include "kinds/bridge/edits.h"
#include "kinds/bridge/topology.h"

namespace trackyard::edit {

PenPlace snapOnBridge(const Draft& draft, Vec2 point, double reach, double grid) {
    const bridge::Spec& spec = openBridge(draft);
    const auto nearest = std::ranges::min_element(
        spec.nodes, {}, [&](const bridge::Node& node) { return norm(node.at - point); });
    if (nearest != spec.nodes.end() && norm(nearest->at - point) < reach) {
        return {nearest->at};
    }
    const auto take = [&](std::optional<double>& line, double offered, double wanted) {
        if (std::abs(offered - wanted) < (line ? std::abs(*line - wanted) : reach)) {
            line = offered;
        }
    };
    PenPlace snap;
    const double span = spanOf(draft.scene, draft.selection.parts.value().bridge);
    take(snap.plumb, span / 2, point.x);
    for (const bridge::Node& node : spec.nodes) {
        take(snap.plumb, node.at.x, point.x);
        take(snap.plumb, span - node.at.x, point.x); // its mirror image
        take(snap.level, node.at.y, point.y);
    }
    snap.at = {snap.plumb.value_or(grid * std::round(point.x / grid)),
               snap.level.value_or(grid * std::round(point.y / grid))};
    double least = 0.6 * reach;
    PenPlace onMember = snap;
    for (const auto [first, second] : endsOf(spec)) {
        const Vec2 from = spec.nodes[first].at;
        const Vec2 chord = spec.nodes[second].at - from;
        const bool upright = std::abs(chord.x) < 0.2 * std::abs(chord.y);
        const double fraction = upright ? (snap.at.y - from.y) / chord.y : (snap.at.x - from.x) / chord.x;
        if (const double distance = std::abs(dot(point - from, leftOf(chord))) / norm(chord);
            distance < least && fraction > 0 && fraction < 1) {
            least = distance;
            onMember = {from + fraction * chord, upright ? std::nullopt : snap.plumb,
                        upright ? snap.level : std::nullopt};
        }
    }
    return onMember;
}

} // namespace trackyard::edit
