#include "kinds/bridge/cut_list.h"

#include <map>

namespace trackyard::bridge {

CutList cutListOf(const Structure& structure) {
    struct Stock {
        int count = 0;
        std::size_t cut = 0;
    };
    std::map<std::tuple<std::string, double, double>, Stock> stocks; // the sizes are negated, for the order
    const auto add = [&](std::size_t like, double length, int count) {
        const Member& member = structure.spec.members[like];
        Stock& stock = stocks[{member.ownMaterial ? "" : member.material, -member.area,
                               -std::round(2000 * length) / 2000}];
        stock.count += count;
        return &stock;
    };
    std::vector<const Stock*> sticks;
    sticks.reserve(structure.elements.size() + structure.crossSticks.size());
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        sticks.push_back(add(i, structure.elements[i].length, structure.elements[i].sticks));
    }
    for (const CrossStick& stick : structure.crossSticks) {
        sticks.push_back(add(stick.like, stick.length, 1));
    }
    CutList list;
    for (auto& [key, stock] : stocks) {
        stock.cut = list.cuts.size();
        list.cuts.push_back({std::get<0>(key), -std::get<1>(key), -std::get<2>(key), stock.count});
    }
    for (std::size_t i = 0; i < sticks.size(); ++i) {
        (i < structure.elements.size() ? list.ofMembers : list.ofCrossSticks).push_back(sticks[i]->cut);
    }
    return list;
}

} // namespace trackyard::bridge
