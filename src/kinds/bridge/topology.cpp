#include "kinds/bridge/topology.h"

#include "core/ids.h"
#include "core/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace trackyard::bridge {
namespace {

using IndexById = std::unordered_map<std::string_view, std::size_t>;

template <class Item>
IndexById indexOf(const std::vector<Item>& items, std::string_view key) {
    IndexById index(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!index.emplace(items[i].id, i).second) {
            throw InputError(fmt::format("the id {} is used for two {}", inQuotes(items[i].id), key),
                             fmt::format("{}.{}.id", key, i));
        }
    }
    return index;
}

InputError memberFault(std::size_t member, const std::string& problem) {
    return InputError(problem, fmt::format("members.{}", member));
}

void checkMembers(const Spec& bridge, const std::vector<Ends>& ends) {
    std::unordered_map<std::size_t, std::size_t> pairs(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const auto [from, to] = ends[i];
        if (const double length = norm(bridge.nodes[to].at - bridge.nodes[from].at);
            length < kShortestMember) {
            throw memberFault(
                i, fmt::format("the member {} has {}; the least is {} m", inQuotes(bridge.members[i].id),
                               length == 0 ? "zero length" : fmt::format("a length of {:.2g} m", length),
                               kShortestMember));
        }
        if (const auto [first, fresh] =
                pairs.emplace(std::min(from, to) * bridge.nodes.size() + std::max(from, to), i);
            !fresh) {
            throw memberFault(
                i,
                fmt::format("the member {} doubles {}: both join {} and {}; keep one, with their areas added",
                            inQuotes(bridge.members[i].id), inQuotes(bridge.members[first->second].id),
                            inQuotes(bridge.nodes[from].id), inQuotes(bridge.nodes[to].id)));
        }
    }
}

} // namespace

std::vector<Ends> endsOf(const Spec& bridge) {
    const IndexById nodes = indexOf(bridge.nodes, "nodes");
    indexOf(bridge.members, "members");
    const auto find = [&](const std::string& id) {
        const auto exact = nodes.find(id);
        return exact != nodes.end()
                   ? exact->second
                   : under("nodes", [&] { return findId(id, idsOf(bridge.nodes), "joint"); });
    };
    std::vector<Ends> ends;
    ends.reserve(bridge.members.size());
    for (const Member& member : bridge.members) {
        ends.push_back(under("members", ends.size(),
                             [&] { return Ends{find(member.nodes[0]), find(member.nodes[1])}; }));
    }
    return ends;
}

void checkParts(const Spec& bridge, const std::vector<Ends>& ends) {
    if (bridge.members.empty()) {
        throw InputError(fmt::format("the bridge {} has no members", inQuotes(bridge.id)));
    }
    checkMembers(bridge, ends);
    std::vector<bool> joined(bridge.nodes.size());
    for (const auto [from, to] : ends) {
        joined[from] = joined[to] = true;
    }
    bool supported = false;
    for (std::size_t i = 0; i < bridge.nodes.size(); ++i) {
        if (!joined[i]) {
            throw InputError(
                fmt::format("the joint {} is loose: no member ends at it", inQuotes(bridge.nodes[i].id)),
                fmt::format("nodes.{}", i));
        }
        supported = supported || bridge.nodes[i].support != Support::None;
    }
    if (!supported) {
        throw InputError(
            fmt::format("the bridge {} has no supports; make a joint a pin", inQuotes(bridge.id)), "nodes");
    }
}

Road roadOf(const Spec& bridge, const std::vector<Ends>& ends) {
    const auto place = [&](std::size_t node) { return bridge.nodes[node].at; };
    const auto forwards = [&](std::size_t member) {
        const auto [from, to] = ends[member];
        return place(from).x <= place(to).x ? Ends{from, to} : Ends{to, from};
    };
    Road road;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (bridge.members[i].road) {
            road.members.push_back(i);
        }
    }
    if (road.members.empty()) {
        throw InputError(
            fmt::format("the bridge {} has no road members for the track to follow", inQuotes(bridge.id)),
            "members");
    }
    std::ranges::stable_sort(road.members, {},
                             [&](std::size_t member) { return place(forwards(member).from).x; });
    road.nodes.push_back(forwards(road.members.front()).from);
    if (const Node& first = bridge.nodes[road.nodes.front()]; norm(first.at) > 1e-9) {
        throw InputError(fmt::format("the road has a hole: the track arrives at [0, 0], and the road starts "
                                     "at the joint {}, at [{:g}, {:g}]",
                                     inQuotes(first.id), first.at.x, first.at.y),
                         fmt::format("nodes.{}", road.nodes.front()));
    }
    for (const std::size_t member : road.members) {
        const auto [from, to] = forwards(member);
        const Node& last = bridge.nodes[road.nodes.back()];
        if (from != road.nodes.back() && place(from).x >= last.at.x) {
            throw memberFault(
                member,
                fmt::format("the road has a hole between the joints {} and {}; join them with a road member",
                            inQuotes(last.id), inQuotes(bridge.nodes[from].id)));
        }
        if (from != road.nodes.back() || place(to).x - place(from).x < 1e-9) {
            throw memberFault(member,
                              fmt::format("the road member {} {}; a road is one line, from end to end",
                                          inQuotes(bridge.members[member].id),
                                          from == road.nodes.back() ? "is vertical or has no length"
                                                                    : "lies over or under another"));
        }
        road.nodes.push_back(to);
    }
    return road;
}

void checkAboveFloor(const Spec& spec, double floor) {
    for (std::size_t i = 0; i < spec.nodes.size(); ++i) {
        if (const Node& node = spec.nodes[i]; node.at.y < floor - 1e-9 && node.support == Support::None) {
            throw InputError(
                fmt::format(
                    "the joint {} is {:.3g} m under the floor; raise the bridge, or lower world.floor",
                    inQuotes(node.id), floor - node.at.y),
                fmt::format("nodes.{}", i));
        }
    }
}

} // namespace trackyard::bridge
