#include "kinds/bridge/member_edits.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "kinds/bridge/presets.h"
#include "kinds/bridge/topology.h"
#include "world/scene_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace trackyard::edit {
namespace {

using bridge::Member;
using bridge::Node;
using bridge::Spec;

constexpr double kSamePlace = bridge::kShortestMember / 2; ///< m

template <class Item>
std::string nextId(const std::vector<Item>& items, char letter) {
    const std::vector<std::string_view> ids = idsOf(items);
    std::size_t number = items.size();
    while (findWord(fmt::format("{}{}", letter, number), ids)) {
        ++number;
    }
    return fmt::format("{}{}", letter, number);
}

Vec2 tidiedPoint(Vec2 point) {
    const auto clean = [](double value) { return std::abs(value) < 1e-12 ? 0 : tidied(value); };
    return {clean(point.x), clean(point.y)};
}

/// How far along a line a point is, from 0 to 1, if it is on it.
std::optional<double> fractionOn(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 chord = to - from;
    const double fraction = std::clamp(dot(point - from, chord) / dot(chord, chord), 0.0, 1.0);
    return norm(mix(from, to, fraction) - point) < kSamePlace / 10 ? std::optional(fraction) : std::nullopt;
}

/// The node at a point. A new one splits the members that it lies on.
std::size_t nodeAt(Spec& spec, Vec2 point) {
    const auto found = std::ranges::find_if(
        spec.nodes, [&](const Node& node) { return norm(node.at - point) < kSamePlace; });
    if (found != spec.nodes.end()) {
        return static_cast<std::size_t>(found - spec.nodes.begin());
    }
    const std::vector<bridge::Ends> ends = endsOf(spec);
    spec.nodes.push_back({nextId(spec.nodes, 'n'), tidiedPoint(point)});
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (fractionOn(spec.nodes[ends[i].from].at, spec.nodes[ends[i].to].at, point)) {
            Member second = spec.members[i];
            second.id = nextId(spec.members, 'm');
            second.nodes[0] = spec.members[i].nodes[1] = spec.nodes.back().id;
            spec.members.push_back(second);
        }
    }
    return spec.nodes.size() - 1;
}

struct Joined {
    std::size_t member = 0;
    bool fresh = false;
};

Joined join(Spec& spec, std::size_t a, std::size_t b) {
    const std::vector<bridge::Ends> ends = endsOf(spec);
    const auto found = std::ranges::find_if(
        ends, [&](bridge::Ends own) { return std::minmax(own.from, own.to) == std::minmax(a, b); });
    if (found == ends.end()) {
        spec.members.push_back({nextId(spec.members, 'm'), {spec.nodes[a].id, spec.nodes[b].id}});
    }
    return {static_cast<std::size_t>(found - ends.begin()), found == ends.end()};
}

/// From one node's place to another's, by way of every node on the line.
std::vector<Joined> joinAlong(Spec& spec, Vec2 from, Vec2 to) {
    std::vector<std::pair<double, std::size_t>> stops;
    for (std::size_t i = 0; i < spec.nodes.size(); ++i) {
        if (const auto fraction = fractionOn(from, to, spec.nodes[i].at)) {
            stops.emplace_back(*fraction, i);
        }
    }
    std::ranges::sort(stops);
    std::vector<Joined> pieces;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        pieces.push_back(join(spec, stops[i - 1].second, stops[i].second));
    }
    return pieces;
}

template <class Item>
void eraseAt(std::vector<Item>& items, const std::vector<bool>& gone) {
    std::erase_if(items,
                  [&](const Item& item) { return gone[static_cast<std::size_t>(&item - items.data())]; });
}

/// Returns whether any node was merged into another. Members that this leaves doubled, or without length, go.
bool mergeLanded(Spec& spec, const std::set<std::size_t>& moved) {
    std::vector<std::size_t> into(spec.nodes.size());
    std::iota(into.begin(), into.end(), 0);
    std::vector<bool> merged(spec.nodes.size());
    for (const std::size_t node : moved) {
        for (std::size_t other = 0; other < spec.nodes.size() && !merged[node]; ++other) {
            merged[node] =
                norm(spec.nodes[other].at - spec.nodes[node].at) < kSamePlace && !moved.contains(other);
            into[node] = merged[node] ? other : node;
        }
    }
    if (std::ranges::count(merged, true) == 0) {
        return false;
    }
    const std::vector<bridge::Ends> ends = endsOf(spec);
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<bool> gone(ends.size());
    for (const bool road : {true, false}) { // of two that are doubled, the road stays
        for (std::size_t i = 0; i < ends.size(); ++i) {
            if (const auto [a, b] = std::pair(into[ends[i].from], into[ends[i].to]);
                spec.members[i].road == road) {
                spec.members[i].nodes = {spec.nodes[a].id, spec.nodes[b].id};
                gone[i] = a == b || !pairs.insert(std::minmax(a, b)).second;
            }
        }
    }
    eraseAt(spec.members, gone);
    eraseAt(spec.nodes, merged);
    return true;
}

template <class Item>
Fields sharedFields(std::vector<Item>& items, const std::vector<std::size_t>& selected) {
    Fields table = selected.empty() ? Fields() : fields(items.at(selected.front()));
    std::erase_if(table, [&](const Field& field) {
        return selected.size() > 1 && (field.parameter.key == "id" || field.parameter.key == "at");
    });
    return table;
}

template <class Item>
Form partsForm(const Draft& draft, std::vector<Item> Spec::* items,
               std::vector<std::size_t> Parts::* selected, const char* list) {
    const std::string path = openBridge(draft).id + list;
    return {
        path + (openBridge(draft).*items).at(((*draft.selection.parts).*selected).at(0)).id + '.',
        [=](Draft& own) { return sharedFields(openBridge(own).*items, (*own.selection.parts).*selected); },
        [=](Draft& own, const std::string& key, const Value& value) {
            for (const std::size_t index : (*own.selection.parts).*selected) {
                assignParameter(own.scene,
                                fmt::format("{}{}.{}", path, (openBridge(own).*items).at(index).id, key),
                                value);
            }
            mendBridge(own);
        }};
}

} // namespace

double gridOf(const Scene& scene, std::size_t bridge) {
    const double most = spanOf(scene, bridge) / 30;
    const double power = std::pow(10, std::floor(std::log10(most)));
    return std::max(bridge::kShortestMember, tidied(power * (most < 5 * power ? 1 : 5)));
}

void drawMember(Draft& draft, Vec2 from, Vec2 to, const Pen& pen) {
    if (norm(to - from) < bridge::kShortestMember) {
        return;
    }
    Spec& spec = openBridge(draft);
    from = spec.nodes[nodeAt(spec, from)].at;
    to = spec.nodes[nodeAt(spec, to)].at;
    for (const Joined& piece : joinAlong(spec, from, to)) {
        makeOf(spec.members[piece.member], pen.section);
        spec.members[piece.member].road = spec.members[piece.member].road || pen.road;
    }
    draft.selection.parts = Parts{draft.selection.parts->bridge};
    mendBridge(draft);
}

void moveParts(Draft& draft, Vec2 by) {
    Spec& spec = openBridge(draft);
    Parts& parts = draft.selection.parts.value();
    const std::vector<bridge::Ends> ends = endsOf(spec);
    std::set<std::size_t> moved(parts.nodes.begin(), parts.nodes.end());
    for (const std::size_t member : parts.members) {
        moved.insert({ends[member].from, ends[member].to});
    }
    for (const std::size_t node : moved) {
        spec.nodes[node].at = tidiedPoint(spec.nodes[node].at + by);
    }
    if (mergeLanded(spec, moved)) {
        parts = {parts.bridge};
    }
    mendBridge(draft);
}

void removeParts(Draft& draft) {
    Spec& spec = openBridge(draft);
    Parts& parts = draft.selection.parts.value();
    const std::vector<bridge::Ends> ends = endsOf(spec);
    std::vector<bool> membersGone(ends.size());
    std::vector<bool> nodesGone(spec.nodes.size());
    for (std::size_t i = 0; i < spec.nodes.size(); ++i) {
        nodesGone[i] = spec.nodes[i].support == bridge::Support::None || parts.hasNode(i);
    }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        membersGone[i] = parts.hasMember(i) || parts.hasNode(ends[i].from) || parts.hasNode(ends[i].to);
        if (!membersGone[i]) {
            nodesGone[ends[i].from] = nodesGone[ends[i].to] = false;
        }
    }
    eraseAt(spec.members, membersGone);
    eraseAt(spec.nodes, nodesGone);
    parts = {parts.bridge};
    mendBridge(draft);
}

void mirrorParts(Draft& draft) {
    Spec& spec = openBridge(draft);
    Parts& parts = draft.selection.parts.value();
    const double span = spanOf(draft.scene, parts.bridge);
    // A joint that is within a step of the grid from mid-span was meant to be on it, unless one is there.
    for (Node& node : spec.nodes) {
        const auto isBeside = [&](const Node& other) {
            return &other != &node &&
                   norm(other.at - Vec2{span / 2, node.at.y}) <= std::abs(node.at.x - span / 2) + kSamePlace;
        };
        if (std::abs(node.at.x - span / 2) < 0.6 * gridOf(draft.scene, parts.bridge) &&
            std::ranges::none_of(spec.nodes, isBeside)) {
            node.at.x = span / 2;
        }
    }
    const Spec before = spec;
    const std::vector<bridge::Ends> ends = endsOf(before);
    const auto opposite = [&](std::size_t node) {
        const std::size_t count = spec.nodes.size();
        const std::size_t twin = nodeAt(spec, {span - before.nodes[node].at.x, before.nodes[node].at.y});
        spec.nodes[twin].support = twin < count ? spec.nodes[twin].support : before.nodes[node].support;
        return spec.nodes[twin].at;
    };
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (parts.members.empty() || parts.hasMember(i)) {
            const Vec2 from = opposite(ends[i].from);
            for (const auto [index, fresh] : joinAlong(spec, from, opposite(ends[i].to))) {
                Member twin = fresh || !parts.members.empty() ? before.members[i] : spec.members[index];
                twin.id = spec.members[index].id;
                twin.nodes = spec.members[index].nodes;
                spec.members[index] = twin;
            }
        }
    }
    mendBridge(draft);
}

void setSection(Draft& draft, const bridge::Section& section) {
    for (const std::size_t member : draft.selection.parts.value().members) {
        makeOf(openBridge(draft).members.at(member), section);
    }
}

Form bridgeForm(const Draft& draft) {
    Form form = plainForm(openBridge(draft).id + '.', [](Draft& own) {
        Fields table = fields(openBridge(own));
        std::erase_if(table, [&](const Field& field) {
            const std::string_view key = field.parameter.key;
            return key.starts_with("rules.") ||
                   (key.starts_with("test.") && openBridge(own).test == bridge::RisingLoad()) ||
                   (key == "top_bracing" && !openBridge(own).width);
        });
        return table;
    });
    form.set = [set = form.set](Draft& own, const std::string& key, const Value& value) {
        if (key == "width" && std::holds_alternative<std::monostate>(value)) {
            openBridge(own).topBracing = bridge::TopBracing::None;
        }
        set(own, key, value);
    };
    return form;
}

Form rulesForm(const Draft& draft) {
    return plainForm(openBridge(draft).id + '.', [](Draft& own) { return fields(openBridge(own).rules); });
}

Form membersForm(const Draft& draft) {
    Form form = partsForm(draft, &Spec::members, &Parts::members, ".members.");
    // The section keeps its shape, so its second moment goes with the square of its area.
    form.set = [set = form.set](Draft& own, const std::string& key, const Value& value) {
        const std::vector<Member> before = openBridge(own).members;
        set(own, key, value);
        for (const std::size_t i : own.selection.parts->members) {
            Member& member = openBridge(own).members[i];
            if (const double ratio = member.area / before[i].area; ratio != 1 && member.secondMoment) {
                const Interval limits = findField(fields(member), "second_moment").parameter.limits;
                member.secondMoment =
                    std::clamp(tidied(ratio * ratio * *member.secondMoment), limits.least, limits.most);
            }
        }
    };
    return form;
}

Form nodesForm(const Draft& draft) {
    return partsForm(draft, &Spec::nodes, &Parts::nodes, ".nodes.");
}

} // namespace trackyard::edit
